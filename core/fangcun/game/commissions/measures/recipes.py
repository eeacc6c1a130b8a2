"""The measures that are met by choosing recipes."""

from collections.abc import Callable, Iterator
from decimal import Decimal

from fangcun.content.commissions.commissions import RecipeMeasure
from fangcun.content.halls.halls import HALL_RECIPES, HALLS
from fangcun.content.production.crafts import BYPRODUCT_MAKERS, MAKERS, RECIPES, USERS, Recipe
from fangcun.game.commissions.measures.measure import Ask, Measure, Reading
from fangcun.game.commissions.setups import Change, Move, Setup
from fangcun.kernel.numbers import ZERO
from fangcun.sect.production.recipes import SetArray, SetRecipes, arrays, can_run, recipe_slots

_DUST = Decimal("1e-12")
_DEEPEST = 2
"""How many steps up a chain a move goes to start a recipe's suppliers."""


def is_running(setup: Setup, recipe: Recipe) -> bool:
    return recipe.hall in setup.sect.state.halls and recipe.id in setup.slots(recipe.hall)


def runnable(setup: Setup, recipes: list[Recipe]) -> list[Recipe]:
    return [each for each in recipes if can_run(setup.sect, each)]


def _with(setup: Setup, recipe: Recipe) -> SetRecipes:
    """The recipe beside those that its hall runs, or in place of the last if no slot is free."""
    kept = [each.id for each in setup.running(recipe.hall) if each.id != recipe.id]
    return SetRecipes(recipe.hall, [*kept[: recipe_slots(setup.sect, recipe.hall) - 1], recipe.id])


def _suppliers(setup: Setup, recipe: Recipe, depth: int = _DEEPEST) -> Move:
    move: list[Change] = []
    for item in recipe.inputs if depth else ():
        makers = [each for each in runnable(setup, MAKERS[item]) if each.hall != recipe.hall]
        if makers and not setup.flows.made.get(item):
            move += [*_suppliers(setup, makers[0], depth - 1), _with(setup, makers[0])]
    return move


def _starts(setup: Setup, recipes: list[Recipe]) -> Iterator[Move]:
    """Ways to make more by these recipes: start one, start its suppliers too, or give it the whole hall."""
    recipes = runnable(setup, recipes)
    yield from ([_with(setup, each)] for each in recipes if not is_running(setup, each))
    yield from ([*more, _with(setup, each)] for each in recipes if (more := _suppliers(setup, each)))
    yield from ([SetRecipes(each.hall, [each.id])] for each in recipes if setup.slots(each.hall) != [each.id])


def _stops(setup: Setup, recipes: list[Recipe]) -> Iterator[Move]:
    banned = {each.id for each in recipes}
    for hall in dict.fromkeys(each.hall for each in recipes if is_running(setup, each)):
        others = [each.id for each in runnable(setup, HALL_RECIPES[hall]) if each.id not in banned]
        if others:
            yield [SetRecipes(hall, [each for each in setup.slots(hall) if each in others] or others[:1])]


def _ban(recipes: Callable[[Ask], list[Recipe]]) -> Measure:
    return Measure(
        lambda setup, ask: Reading(sum(is_running(setup, each) for each in recipes(ask)), 0),
        lambda setup, ask: _stops(setup, recipes(ask)),
    )


def _making(setup: Setup, ask: Ask) -> Reading:
    return Reading(int(setup.flows.made.get(ask.subject.item, ZERO) > 0), 1)


def _output(setup: Setup, ask: Ask) -> Reading:
    return Reading(setup.flows.made.get(ask.subject.item, ZERO), ask.need)


def _make_more(setup: Setup, ask: Ask) -> Iterator[Move]:
    return _starts(setup, MAKERS[ask.subject.item])


def _supplied(setup: Setup, ask: Ask) -> Reading:
    runs = setup.flows.runs.get(ask.hall, ())
    return Reading(next((run.supply for run in runs if run.recipe.id == ask.recipe), ZERO), 1)


def _supply(setup: Setup, ask: Ask) -> Iterator[Move]:
    recipe = RECIPES[ask.recipe]
    yield from _starts(setup, [recipe])
    if is_running(setup, recipe):
        yield from _balance(setup, ask)


def drained(setup: Setup, ask: Ask) -> list[str]:
    """The recipe's ingredients that are wanted faster than they are made. By-products come in lumps, and are
    left out.
    """
    wanted, made = setup.flows.wanted, setup.flows.made
    inputs = [item for item in RECIPES[ask.recipe].inputs if MAKERS[item]]
    return [item for item in inputs if wanted.get(item, ZERO) - made.get(item, ZERO) > _DUST]


def _balance(setup: Setup, ask: Ask) -> Iterator[Move]:
    for item in drained(setup, ask):
        stops = list(_stops(setup, [each for each in USERS[item] if each.id != ask.recipe]))
        starts = list(_starts(setup, MAKERS[item]))
        all_stops = [change for move in stops for change in move]
        yield from (*starts, *stops, all_stops, *([*all_stops, *start] for start in starts))


def _scrap_makers(ask: Ask) -> list[Recipe]:
    return [each for each in BYPRODUCT_MAKERS[ask.subject.item] if each.id != ask.recipe]


def _scrap_left(setup: Setup, ask: Ask) -> Reading:
    return Reading(sum(is_running(setup, each) for each in _scrap_makers(ask)), ask.need)


def _variety(setup: Setup, ask: Ask) -> Reading:
    return Reading(sum(rate > 0 for rate in setup.flows.made.values()), ask.need)


def _vary(setup: Setup, _: Ask) -> Iterator[Move]:
    unmade = [each for each in RECIPES.values() if not setup.flows.made.get(each.output)]
    return ([_with(setup, each)] for each in runnable(setup, unmade) if not is_running(setup, each))


def _rotation(setup: Setup, ask: Ask) -> Reading:
    return Reading(sum(run.rate > 0 for run in setup.flows.runs.get(ask.hall, ())), ask.need)


def _fancy_halls(setup: Setup, ask: Ask) -> list[str]:
    """The halls of the subject's element that run anything but their first recipe."""
    kin = [hall for hall in setup.plots if HALLS[hall].element == HALLS[ask.hall].element]
    return [hall for hall in kin if set(setup.slots(hall)) != {HALL_RECIPES[hall][0].id}]


def _array_moves(setup: Setup, ask: Ask) -> Iterator[Move]:
    holders = [hall for hall in setup.plots if setup.array(hall)]
    if ask.hall in holders or len(holders) < arrays(setup.sect):
        yield [SetArray(ask.hall, "first")]
    else:
        yield from ([SetArray(hall, None), SetArray(ask.hall, "first")] for hall in holders)


MEASURES: dict[RecipeMeasure, Measure] = {
    "making": Measure(_making, _make_more, reads_flows=True),
    "output": Measure(_output, _make_more, reads_flows=True),
    "supplied": Measure(_supplied, _supply, reads_flows=True),
    "balanced": Measure(lambda setup, ask: Reading(len(drained(setup, ask)), 0), _balance, reads_flows=True),
    "variety": Measure(_variety, _vary, reads_flows=True),
    "rotation": Measure(_rotation, lambda setup, ask: _starts(setup, HALL_RECIPES[ask.hall]), True),
    "scrap_left": Measure(_scrap_left, lambda setup, ask: _starts(setup, _scrap_makers(ask))),
    "stopped": _ban(lambda ask: [RECIPES[ask.recipe]]),
    "unused": _ban(lambda ask: USERS[ask.subject.item]),
    "no_scrap": _ban(_scrap_makers),
    "basics": Measure(
        lambda setup, ask: Reading(len(_fancy_halls(setup, ask)), 0),
        lambda setup, ask: ([SetRecipes(h, [HALL_RECIPES[h][0].id])] for h in _fancy_halls(setup, ask)),
    ),
    "array_first": Measure(
        lambda setup, ask: Reading(int(setup.array(ask.hall) == "first"), 1), _array_moves
    ),
}
