"""A thoughtful player's recipes: the highest tiers whose ingredients the sect can really supply."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import combinations

from fangcun.bots.bot import attempt
from fangcun.bots.heavens import decree_aim, offering_aim
from fangcun.content.halls.halls import HALL_RECIPES, HALLS
from fangcun.content.production.crafts import MAKERS, RECIPES, Recipe
from fangcun.game.game import Game
from fangcun.sect.prices import level_items, summed
from fangcun.sect.production.artisanry import artisanry, offerings, tier_bonus
from fangcun.sect.production.forecast import Forecaster
from fangcun.sect.production.recipes import SetArray, SetRecipes, can_run, free_arrays, recipe_slots
from fangcun.sect.sect import Sect

_LEVELS_AHEAD = 10


def choose_recipes(game: Game) -> None:
    """Try each hall's other rotations in turn, and keep what gains most without starving a leap."""
    sect, forecaster = game.sect, Forecaster(game.sect)
    chosen = {hall.id: [RECIPES[each] for each in state.recipes] for hall, state in sect.built()}
    stalled, needed = _behind_stalled_leaps(sect), _needed_soon(sect)
    in_time, aim = offering_aim(sect), decree_aim(sect)

    def score() -> tuple[int, int, int, Decimal]:
        flows = forecaster.flows(chosen)
        achieved = {hall: tier_bonus(runs) for hall, runs in flows.runs.items()}
        fed = {run.recipe.output for run in flows.every_run() if 3 * run.supply >= 1}
        attempted = {run.recipe.output for run in flows.every_run()}
        gain = artisanry(sect, achieved, offerings(sect, flows)) + aim(chosen)
        return len(stalled & attempted), in_time(flows), len(needed & fed), gain

    best = score()
    for hall, kept in chosen.items():
        for rotation in _rotations(sect, hall):
            chosen[hall] = rotation
            if rotation != kept and (tried := score()) > best:
                best, kept = tried, rotation
        chosen[hall] = kept
    for hall, rotation in chosen.items():
        if (ids := [recipe.id for recipe in rotation]) != sect.state.halls[hall].recipes:
            game.apply(SetRecipes(hall, ids))


def place_arrays(game: Game) -> None:
    """Give the free teleport arrays to the highest-tier halls that porters are slowing down."""
    held_back = [run for run in game.sect.flows.every_run() if run.rating.held_by_porters]
    for run in sorted(held_back, key=lambda run: -run.recipe.tier)[: max(0, free_arrays(game.sect))]:
        attempt(game, SetArray(run.recipe.hall, "normal"))


def _rotations(sect: Sect, hall: str) -> Iterator[list[Recipe]]:
    runnable = [recipe for recipe in HALL_RECIPES[hall] if can_run(sect, recipe)]
    for size in range(1, recipe_slots(sect, hall) + 1):
        yield from map(list, combinations(runnable, size))


def _needed_soon(sect: Sect) -> set[str]:
    """The items that the coming leaps will lack."""
    costs = [
        level_items(hall.id, sect.level(hall.id), _LEVELS_AHEAD)
        for hall in HALLS.values()
        if hall.realm <= sect.state.realm
    ]
    total = summed(costs)
    return {item for item, count in total.items() if sect.held(item) < count}


def _behind_stalled_leaps(sect: Sect) -> set[str]:
    """The goods that a hall waits for and that nothing is making, with their missing ingredients.

    Recipes are changed one hall at a time, so a chain that is broken in two places is mended only if each
    link counts by itself.
    """

    def is_missing(item: str, count: Decimal | int) -> bool:
        stock = sect.state.items.get(item)
        return (sect.held(item) < count or item in sect.state.marks) and (stock is None or stock.rate <= 0)

    leaps = summed(level_items(hall.id, state.level, 1) for hall, state in sect.built())
    missing = [item for item, count in leaps.items() if is_missing(item, count)]
    for item in missing:  # The list grows as it is read. Recipes form no cycle, so it ends.
        for recipe in MAKERS[item]:
            if recipe.hall in sect.state.halls and can_run(sect, recipe):
                missing += [each for each, count in recipe.inputs.items() if is_missing(each, count)]
    return set(missing)
