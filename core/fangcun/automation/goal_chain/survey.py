"""What a plan has to work with: each recipe as its hall would run it, and the goods in hand."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import NamedTuple

from fangcun.content.production.crafts import BYPRODUCT_MAKERS, ITEMS, MAKERS, QUALITIES, RECIPES, Recipe
from fangcun.content.production.rates import MASTERY
from fangcun.kernel.numbers import ONE, ZERO
from fangcun.sect.flows.records import Job
from fangcun.sect.halls.layout import running
from fangcun.sect.production import job_rates, mastery, supply
from fangcun.sect.production.recipes import can_run, carried_input, goods_nearby
from fangcun.sect.sect import Sect

BYPRODUCTS = [item for item in ITEMS if not MAKERS[item]]
SOURCES = {
    item: MAKERS[item] or [each for each in BYPRODUCT_MAKERS[item] if item not in each.inputs]
    for item in ITEMS
}
"""The recipes that give each item, as their product or else as their by-product."""


class Craft(NamedTuple):
    """A recipe's speed, inputs and yield, as its hall would run it."""

    recipe: Recipe
    speed: Decimal | None
    """Batches a second with all of its hall's time; None if it cannot be run."""
    needs: tuple[tuple[str, Decimal], ...]
    gives: Decimal
    scrap: Decimal = ZERO
    by_porter: bool = False
    """True if porters, rather than the hall, limit its speed."""
    rises: tuple[tuple[Decimal, Decimal], ...] = ()
    """For each quality still to come: the batches until it is reached, and the yield of a batch after."""

    def batches_for(self, count: Decimal, with_mastery: bool) -> Decimal:
        done, gives = ZERO, self.gives
        for until, better in self.rises if with_mastery else ():
            if (stretch := (until - done) * gives) >= count:
                break
            count, done, gives = count - stretch, until, better
        return done + count / gives


class Survey:
    """A cached reading of the sect for planning. It stays valid as time passes, until the sect changes."""

    def __init__(self, sect: Sect, rotations: Mapping[str, Iterable[Recipe]] | None = None) -> None:
        """`rotations` supposes other recipes in the halls, which changes what porters must carry."""
        self.sect = sect
        halls = sect.state.halls
        self._near = goods_nearby(sect, rotations or {hall: running(state) for hall, state in halls.items()})
        self._costs = supply.costs(sect)
        self._crafts: dict[str, Craft] = {}

    def floor(self, item: str) -> Decimal:
        """The stock that the plan must not touch, being kept for the reserve or a leap."""
        return min(self._costs.get(item, ZERO), self.sect.held(item))

    def spare(self, item: str) -> Decimal:
        return self.sect.held(item) - self.floor(item)

    def owed(self, scrap: str) -> Decimal:
        """How much of a by-product has been made since the last lump, and is yet to be delivered."""
        practice, now = self.sect.state.practice, self.sect.now
        return sum(
            (
                max(ZERO, known.batches.at(now) - known.scrapped) * self.craft(recipe.id).scrap
                for recipe in BYPRODUCT_MAKERS[scrap]
                if (known := practice.get(recipe.id))
            ),
            ZERO,
        )

    def craft(self, recipe: str) -> Craft:
        if recipe not in self._crafts:
            self._crafts[recipe] = self._rate(RECIPES[recipe])
        return self._crafts[recipe]

    def _rate(self, recipe: Recipe) -> Craft:
        sect = self.sect
        if not can_run(sect, recipe):
            needs = tuple((item, Decimal(count)) for item, count in recipe.inputs.items())
            scrap = recipe.byproduct.count if recipe.byproduct else ZERO
            return Craft(recipe, None, needs, Decimal(recipe.count), scrap)
        rating = job_rates.rate(sect, Job(recipe, ONE, carried_input(sect, recipe, self._near)))
        scrap, by_porter = mastery.byproduct_per_batch(sect, recipe), rating.held_by_porters
        return Craft(
            recipe,
            rating.reach,
            rating.needs,
            rating.gives,
            scrap,
            by_porter,
            _rises(sect, recipe, rating.gives),
        )


def _rises(sect: Sect, recipe: Recipe, gives: Decimal) -> tuple[tuple[Decimal, Decimal], ...]:
    """When each yield will rise. This is exact, because mastery counts batches and not time."""
    goal = mastery.next_milestone(sect, recipe)
    if goal is None or not (sect.has("mastery") and sect.has("quality")):
        return ()
    practice, reached = sect.state.practice.get(recipe.id), mastery.milestones(sect, recipe.id)
    done = practice.batches.at(sect.now) if practice else ZERO
    steps = sect.modifiers.count("quality", sect.recipe_scopes(recipe), base=reached)
    plain = gives / (ONE + MASTERY.quality_yield * mastery.quality(sect, recipe))
    rises = []
    for step in range(steps + 1, steps + 1 + MASTERY.milestones - reached):
        quality, part = divmod(step, MASTERY.steps_a_quality)
        if not part and quality < len(QUALITIES):
            rises.append((max(ZERO, goal - done), plain * (ONE + MASTERY.quality_yield * quality)))
        goal *= MASTERY.growth
    return tuple(rises)
