"""The features of the trials, for game/features.py."""

from fangcun.game.trials import checks, opening, rewards, running

TRIAL_FEATURES = (checks.feature, opening.feature, running.feature, rewards.feature)
