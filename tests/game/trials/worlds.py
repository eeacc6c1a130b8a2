"""Sects with trials open."""

from fangcun import Game
from fangcun.bots.trials import FITTED_PLANS, follow
from fangcun.content.trials.trials import TRIAL_RULES, TRIALS
from fangcun.game.trials.running import EnterTrial, LeaveTrial
from tests.playing import opened, reloaded, unguided


def with_trials(*trials, game=None):
    """Every trial of the table is open, and any combined ones that are named."""
    game = opened(game or unguided(Game.new(1)), "trials")
    for trial in (*TRIALS, *trials):
        game.state.trials.opened.setdefault(trial, game.now)
    return game


def inside(trial, *, fitted=False, game=None):
    game = with_trials(trial, game=game)
    game.apply(EnterTrial(trial))
    if fitted:
        follow(game, trial, FITTED_PLANS[trial])
    return game


def nearly_finished(game):
    """The same sect, with its current world a moment short of the goal."""
    trial = game.state.trials.current
    game.apply(LeaveTrial())
    world = game.state.trials.pockets[trial]
    world.gathered.put(world.world.now, TRIAL_RULES.goal - world.gathered.rate)
    game.apply(EnterTrial(trial))
    return reloaded(game)
