"""Choosing what a hall makes, and the order in which halls draw on scarce goods."""

from fangcun.content.crafts import RECIPES, Recipe
from fangcun.content.halls import HALL_RECIPES, HALL_SCOPES
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused
from fangcun.kernel.numbers import ONE
from fangcun.kernel.records import Command, Event
from fangcun.sect.flows import Job
from fangcun.sect.sect import Sect, hall_name

feature = Feature[Sect]()


class SetRecipes(Command, tag="set_recipes"):
    """Several recipes share the hall's time equally."""

    hall: str
    recipes: list[str]


class RecipesSet(Event, tag="recipes_set"):
    hall: str


def recipe_slots(sect: Sect, hall: str) -> int:
    return sect.modifiers.count("recipe_slots", HALL_SCOPES[hall], base=1)


def can_run(sect: Sect, recipe: Recipe) -> bool:
    return sect.level(recipe.hall) >= recipe.level


@feature.command(SetRecipes)
def set_recipes(sect: Sect, command: SetRecipes) -> None:
    hall, name = sect.built_hall(command.hall), hall_name(command.hall)
    slots = recipe_slots(sect, command.hall)
    if not 1 <= len(command.recipes) <= slots or len(set(command.recipes)) < len(command.recipes):
        raise Refused("refused.recipe_count", hall=name, limit=slots)
    for recipe_id in command.recipes:
        recipe = RECIPES.get(recipe_id)
        if recipe is None or recipe not in HALL_RECIPES[command.hall]:
            raise Refused("refused.no_such_recipe", hall=name, id=recipe_id[:80])
        if not can_run(sect, recipe):
            raise Refused(
                "refused.recipe_locked", hall=name, recipe=Message(f"recipe.{recipe_id}"), level=recipe.level
            )
    if hall.recipes != command.recipes:
        hall.recipes = list(command.recipes)
        sect.jobs = None
        sect.world.report(RecipesSet(command.hall))


def ordered_jobs(sect: Sect) -> list[Job]:
    """Every job, each after all that supply it, and otherwise in the order of the halls."""
    jobs = [
        Job(RECIPES[recipe], ONE / len(hall.recipes)) for _, hall in sect.built() for recipe in hall.recipes
    ]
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
