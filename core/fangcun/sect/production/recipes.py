"""Choosing what a hall makes, its teleport array, and the order in which halls draw on scarce goods."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import get_args

from fangcun.content.production.crafts import RECIPES, Recipe
from fangcun.content.production.rates import PRODUCTION
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused
from fangcun.kernel.numbers import ZERO
from fangcun.kernel.records import Command, Event
from fangcun.sect.flows.records import Job
from fangcun.sect.halls.layout import neighbours, running
from fangcun.sect.sect import Sect, hall_name
from fangcun.sect.state import Priority

FIRST_SLOTS = 2
FIRST_ARRAYS = 2
_PRIORITIES: tuple[Priority, ...] = get_args(Priority)

feature = Feature[Sect]()


class SetRecipes(Command, tag="set_recipes"):
    """Choose a hall's recipes.

    Each slot gets an equal share of its time, and a recipe may fill several slots.
    """

    hall: str
    recipes: list[str]


class SetArray(Command, tag="set_array"):
    """Give a hall a teleport array with this priority for scarce goods. None removes the array."""

    hall: str
    priority: Priority | None


class RecipesSet(Event, tag="recipes_set"):
    hall: str


class ArraySet(Event, tag="array_set"):
    hall: str


def recipe_slots(sect: Sect, hall: str) -> int:
    if not sect.has("recipe_queue"):
        return 1
    return min(
        PRODUCTION.most_recipes,
        sect.modifiers.count("recipe_slots", sect.hall_scopes(hall), base=FIRST_SLOTS),
    )


def can_run(sect: Sect, recipe: Recipe) -> bool:
    return sect.level(recipe.hall) >= recipe.level or sect.has("open_recipes")


def arrays(sect: Sect) -> int:
    return int(sect.stat("arrays", Decimal(FIRST_ARRAYS))) if sect.has("teleport_arrays") else 0


def free_arrays(sect: Sect) -> int:
    return arrays(sect) - sum(hall.array is not None for hall in sect.state.halls.values())


@feature.command(SetRecipes)
def set_recipes(sect: Sect, command: SetRecipes) -> None:
    hall, name = sect.built_hall(command.hall), hall_name(command.hall)
    slots = recipe_slots(sect, command.hall)
    if not 1 <= len(command.recipes) <= slots:
        raise Refused("refused.recipe_count", hall=name, limit=slots)
    for recipe_id in command.recipes:
        recipe = RECIPES.get(recipe_id)
        if recipe is None or recipe.hall != command.hall:
            raise Refused("refused.no_such_recipe", hall=name, id=recipe_id[:80])
        if not can_run(sect, recipe):
            raise Refused(
                "refused.recipe_locked", hall=name, recipe=Message(f"recipe.{recipe_id}"), level=recipe.level
            )
    if hall.recipes != command.recipes:
        hall.recipes = list(command.recipes)
        sect.cache.jobs = None
        sect.world.report(RecipesSet(command.hall))


@feature.command(SetArray)
def set_array(sect: Sect, command: SetArray) -> None:
    hall = sect.built_hall(command.hall)
    if hall.array == command.priority:
        return
    if hall.array is None and free_arrays(sect) <= 0:
        raise Refused("refused.no_array", count=arrays(sect))
    hall.array = command.priority
    sect.cache.jobs = None
    sect.world.report(ArraySet(command.hall))


def give_orders(sect: Sect, hall: str, orders: dict[str, Decimal]) -> None:
    """Make a hall give these shares of its time to these recipes, not its own. Empty orders undo it."""
    state = sect.state.halls[hall]
    if state.orders != orders:
        if state.orders.keys() != orders.keys():
            sect.cache.jobs = None
        sect.cache.stale_shares.add(hall)
        state.orders = orders


def set_quotas(sect: Sect, quotas: dict[str, Decimal]) -> None:
    if sect.state.quotas != quotas:
        sect.cache.stale_shares.update(RECIPES[recipe].hall for recipe in (*sect.state.quotas, *quotas))
        sect.state.quotas = quotas


def goods_nearby(sect: Sect, rotations: Mapping[str, Iterable[Recipe]]) -> dict[str, set[str]]:
    """What each hall and its neighbours make, if halls run these recipes."""
    near = {hall: {recipe.output for recipe in recipes} for hall, recipes in rotations.items()}
    made = {hall: frozenset(items) for hall, items in near.items()}
    for first, second, _ in neighbours(sect):
        near[first] |= made[second]
        near[second] |= made[first]
    return near


def carried_input(sect: Sect, recipe: Recipe, near: Mapping[str, set[str]]) -> str | None:
    if sect.state.halls[recipe.hall].array:
        return None
    return next((item for item in recipe.inputs if item not in near[recipe.hall]), None)


def ordered_jobs(sect: Sect) -> list[Job]:
    """Every job, each after all that supply it, and otherwise by priority and then the order of the halls."""
    near = goods_nearby(sect, {hall: running(state) for hall, state in sect.state.halls.items()})
    jobs: list[Job] = []
    for _, state in sorted(sect.built(), key=lambda pair: _PRIORITIES.index(pair[1].array or "normal")):
        jobs += [job_for(sect, recipe, carried_input(sect, recipe, near)) for recipe in running(state)]
    return suppliers_first(jobs)


def job_for(sect: Sect, recipe: Recipe, carried: str | None) -> Job:
    state = sect.state.halls[recipe.hall]
    share = state.orders.get(recipe.id) or Decimal(state.recipes.count(recipe.id)) / len(state.recipes)
    return Job(recipe, share, carried, min(share, sect.state.quotas.get(recipe.id, ZERO)))


def suppliers_first(jobs: list[Job]) -> list[Job]:
    makers: dict[str, list[Job]] = {}
    for job in jobs:
        makers.setdefault(job.recipe.output, []).append(job)
    ordered: dict[str, Job] = {}

    def place(job: Job) -> None:
        if job.recipe.id not in ordered:
            for item in job.recipe.inputs:
                for supplier in makers.get(item, ()):
                    place(supplier)
            ordered[job.recipe.id] = job

    for job in jobs:
        place(job)
    return list(ordered.values())
