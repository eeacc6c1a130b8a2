"""What running a recipe builds up: mastery, quality and by-products."""

from decimal import Decimal

from fangcun.content.halls.halls import HALL_RECIPES
from fangcun.content.production.crafts import QUALITIES, RECIPES, Recipe
from fangcun.content.production.rates import MASTERY, PRODUCTION
from fangcun.kernel.clock import MINUTE, next_multiple
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, message
from fangcun.kernel.modifiers import Modifier
from fangcun.kernel.numbers import ONE, ZERO, power
from fangcun.kernel.records import Event
from fangcun.sect.sect import Sect
from fangcun.sect.state import Practice

_BYPRODUCTS = [(recipe, recipe.byproduct) for recipe in RECIPES.values() if recipe.byproduct]

feature = Feature[Sect]()


class MasteryGained(Event, tag="mastery_gained"):
    recipe: str
    milestones: int

    def headline(self) -> Message | None:
        if self.milestones % MASTERY.steps_a_quality:
            return None
        return message("event.mastery", recipe=Message(f"recipe.{self.recipe}"), count=self.milestones)


def milestones(sect: Sect, recipe: str) -> int:
    practice = sect.state.practice.get(recipe)
    return practice.milestones if practice else 0


def next_milestone(sect: Sect, recipe: Recipe) -> Decimal | None:
    """The total number of batches at which the next milestone comes, or None after the last."""
    reached = milestones(sect, recipe.id)
    if reached >= MASTERY.milestones:
        return None
    speed = sect.modifiers.value("mastery_speed", sect.recipe_scopes(recipe))
    return MASTERY.first_minutes * power(MASTERY.growth, reached) / (recipe.minutes * speed)


def quality(sect: Sect, recipe: Recipe) -> int:
    """The quality at which a recipe is made, as an index into QUALITIES."""
    if not sect.has("quality"):
        return 0
    steps = sect.modifiers.count("quality", sect.recipe_scopes(recipe), base=milestones(sect, recipe.id))
    return min(len(QUALITIES) - 1, steps // MASTERY.steps_a_quality)


def set_pace(sect: Sect, recipe: Recipe, rate: Decimal) -> None:
    """Count batches at this rate from now on, and time the next milestone."""
    practice = sect.state.practice.get(recipe.id)
    if practice is None:
        if not rate:
            return
        practice = sect.state.practice[recipe.id] = Practice()
    practice.batches.set_rate(sect.now, rate)
    goal = next_milestone(sect, recipe) if sect.has("mastery") else None
    due = None if goal is None else practice.batches.reaches(goal)
    sect.world.agenda.set(f"mastery:{recipe.id}", None if due is None else max(sect.now, due))


def publish(sect: Sect, hall: str) -> None:
    """Publish a hall's bonus from mastery.

    Its most practised recipe counts, so trying another never costs qi.
    """
    best = max(milestones(sect, recipe.id) for recipe in HALL_RECIPES[hall])
    factor = sect.modifiers.value("mastery_qi", sect.hall_scopes(hall), power(MASTERY.factor, best))
    bonus = Modifier(Message("source.mastery"), "qi", f"hall:{hall}", "multiply", factor)
    sect.modifiers.replace(f"mastery/{hall}", [bonus] if factor != ONE else ())


def byproduct_per_batch(sect: Sect, recipe: Recipe) -> Decimal:
    if recipe.byproduct is None or not sect.has("byproducts"):
        return ZERO
    return sect.modifiers.value("byproduct", sect.recipe_scopes(recipe), recipe.byproduct.count)


def byproduct_owed(sect: Sect, recipe: Recipe) -> Decimal:
    """The by-product that has been earned since the last payment."""
    practice = sect.state.practice.get(recipe.id)
    unpaid = practice.batches.at(sect.now) - practice.scrapped if practice else ZERO
    return unpaid * byproduct_per_batch(sect, recipe) if unpaid > 0 else ZERO


@feature.timer("mastery", subjects=lambda sect: sect.state.practice)
def _reach_milestone(sect: Sect, recipe_id: str) -> None:
    practice, hall = sect.state.practice[recipe_id], RECIPES[recipe_id].hall
    practice.milestones += 1
    set_pace(sect, RECIPES[recipe_id], practice.batches.rate)
    publish(sect, hall)
    sect.cache.stale_ratings.add(hall)
    sect.world.report(MasteryGained(recipe_id, practice.milestones))


@feature.timer("byproducts")
def _pay_byproducts(sect: Sect, _: str) -> None:
    """Pay them in lumps, so that a chain fed by its own by-product is not a cycle for the solver."""
    for recipe, scrap in _BYPRODUCTS:
        if practice := sect.state.practice.get(recipe.id):
            batches = practice.batches.at(sect.now)
            if batches > practice.scrapped:
                if count := byproduct_owed(sect, recipe):
                    sect.add_items({scrap.item: count})
                practice.scrapped = batches
    _schedule(sect)


@feature.opener
def _schedule(sect: Sect) -> None:
    sect.world.agenda.set("byproducts", next_multiple(sect.now, PRODUCTION.byproduct_minutes * MINUTE))
