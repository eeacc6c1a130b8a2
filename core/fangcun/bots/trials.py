"""How bots play the trials. Each function returns the number of decisions that it made."""

import msgspec

from fangcun.content.trials.trials import Plan
from fangcun.game.game import Game
from fangcun.game.trials.plans import assignment, plan_of
from fangcun.game.trials.running import EnterTrial, OrderInTrial, waiting_trials
from fangcun.kernel.content_files import documents
from fangcun.sect.halls.layout import MoveHall
from fangcun.sect.production.recipes import SetRecipes

FITTED_PLANS = {
    trial: msgspec.convert(plan, Plan)
    for document in documents("plans").values()
    for trial, plan in document.items()
}
"""A plan made for each trial's law. build/refit_trials.py finds them."""


def play_as_usual(game: Game) -> int:
    """Enter the oldest trial that waits, and leave it to the usual plan and the caretaker."""
    waiting = waiting_trials(game)
    if waiting:
        game.apply(EnterTrial(min(waiting, key=game.state.trials.opened.__getitem__)))
    return int(bool(waiting))


def play_to_the_law(game: Game) -> int:
    if not play_as_usual(game) or (trial := game.state.trials.current) is None:
        return 0
    follow(game, trial, FITTED_PLANS[trial])
    return 2


def follow(game: Game, trial: str, plan: Plan) -> None:
    """Give the orders that turn the current world's plan into this one."""

    def now() -> Plan:
        return plan_of(game.state.trials.pockets[trial].sect)

    for hall in plan.plots:
        if now().plots[hall] != plan.plots[hall]:
            game.apply(OrderInTrial(MoveHall(hall, plan.plots[hall])))
        if now().recipes[hall] != plan.recipes[hall]:
            game.apply(OrderInTrial(SetRecipes(hall, plan.recipes[hall])))
    disciples = game.state.trials.pockets[trial].sect.disciples
    moving = [each for each in disciples if now().posts[each.element] != plan.posts[each.element]]
    for each in moving:  # They all step out first, so that no hall is full.
        game.apply(OrderInTrial(assignment(each.id, "study")))
    for each in moving:
        game.apply(OrderInTrial(assignment(each.id, plan.posts[each.element])))
