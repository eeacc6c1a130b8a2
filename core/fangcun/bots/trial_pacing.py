"""Measures the trials: how long each takes with a plan, and how well the others' plans would serve."""

from decimal import Decimal

from fangcun.bots.trial_planning import Planner
from fangcun.bots.trials import FITTED_PLANS, follow
from fangcun.content.trials.trials import TRIALS, Plan, law_of
from fangcun.game.game import Game
from fangcun.game.trials.harmony import harmony
from fangcun.game.trials.running import EnterTrial
from fangcun.kernel.clock import DAY

LEAST_DAYS, MOST_DAYS = 3, 10
LEAST_SAVED = 0.25
_GIVE_UP_DAYS = 30


def is_well_paced(usual: float, fitted: float) -> bool:
    """Whether a trial that takes so many days with the usual plan, and with its own, meets the targets."""
    return LEAST_DAYS <= fitted <= (1 - LEAST_SAVED) * usual and usual <= MOST_DAYS


def days_to_finish(trial: str, plan: Plan) -> float:
    """For a player who enters the trial, sets the plan and never comes back."""
    game = Game.new(seed=1)
    game.state.trials.opened[trial] = 0
    game.apply(EnterTrial(trial))
    follow(game, trial, plan)
    for _ in range(_GIVE_UP_DAYS):
        game.advance(DAY)
        if (finished := game.state.trials.records[trial].finished) is not None:
            return finished / DAY
    return float("inf")


def changes_to_top_grade(trial: str, most: int) -> int | None:
    """For a player who always makes the best single change. None if `most` of them are not enough."""
    law = law_of(trial)
    plan, planner = law.usual, Planner(law, law.usual)
    for changes in range(1, most + 1):
        plan = planner.improved(plan, most_changes=1)
        if harmony(law, plan) >= law.grades[-1]:
            return changes
    return None


def best_borrowed(trial: str) -> Decimal:
    """The best harmony that a plan made for another law on the same mountain has here."""
    law = law_of(trial)
    others = (each.id for each in TRIALS.values() if each.id != trial and each.mountain == law.mountain)
    return max(harmony(law, FITTED_PLANS[other]) for other in others)
