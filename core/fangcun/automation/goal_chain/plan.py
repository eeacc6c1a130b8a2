"""Works back from a goal to the batches of every recipe, net of stock and by-products.

Goods flow without delay, so all steps can run side by side and end together. The plan then takes as long as
its busiest hall, which is the bottleneck.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from graphlib import TopologicalSorter

from fangcun.automation.goal_chain.survey import BYPRODUCTS, Survey
from fangcun.content.production.crafts import ITEMS, MAKERS, RECIPES, Recipe
from fangcun.content.production.rates import PRODUCTION
from fangcun.kernel.clock import GRID, HORIZON, MINUTE, SECOND, next_multiple
from fangcun.kernel.numbers import ONE, ZERO

Makers = Mapping[str, Mapping[str, Decimal]]
"""For each item, the recipes that are to give it and the share of it that each gives."""

LUMP = PRODUCTION.byproduct_minutes * MINUTE
"""By-products are delivered in lumps, this many milliseconds apart."""
_LUMP_SECONDS = Decimal(LUMP) / SECOND
_DUST = Decimal("1e-9")
_BYPRODUCT_ROUNDS, _BYPRODUCT_SLACK = 8, Decimal("0.005")
_INPUTS = {item: [each for recipe in MAKERS[item] for each in recipe.inputs] for item in ITEMS}
MADE_FIRST = [item for item in TopologicalSorter(_INPUTS).static_order() if MAKERS[item]]
"""Every item except the by-products, sorted so that ingredients come before what is made from them."""


@dataclass
class Plan:
    item: str
    demand: dict[str, Decimal] = field(default_factory=dict)
    """How much of each item the goal needs in all."""
    lacking: dict[str, Decimal] = field(default_factory=dict)
    """How much of each item is still to be made."""
    batches: dict[str, Decimal] = field(default_factory=dict)
    seconds: dict[str, Decimal] = field(default_factory=dict)
    """The time that each recipe takes in its hall."""
    loads: dict[str, Decimal] = field(default_factory=dict)
    """The seconds of work for each hall."""
    delays: dict[str, Decimal] = field(default_factory=dict)
    """The seconds that each hall stands waiting for its first by-products."""
    blocked: list[Recipe] = field(default_factory=list)
    """The recipes that are needed but cannot be run yet."""
    unmet: list[str] = field(default_factory=list)
    """The by-products that the chosen recipes cannot give enough of."""

    @property
    def feasible(self) -> bool:
        return not self.blocked and not self.unmet

    @property
    def span(self) -> Decimal:
        """The seconds of work in the busiest hall."""
        return max(self.loads.values(), default=ZERO)

    @property
    def waits_for_byproducts(self) -> bool:
        return any(scrap in self.lacking for scrap in BYPRODUCTS)

    def bottleneck(self) -> Recipe | None:
        """The longest step of the busiest hall."""
        steps = (RECIPES[each] for each in self.seconds)
        return max(steps, key=lambda each: (self.loads[each.hall], self.seconds[each.id]), default=None)

    def finish(self, now: int) -> int:
        end = now + int(min(max(self.ends(), default=ZERO) * SECOND, Decimal(HORIZON)))
        return next_multiple(end, LUMP if self.item in BYPRODUCTS else GRID)

    def ends(self) -> list[Decimal]:
        """When each hall can be done, in seconds."""
        return [load + self.delays.get(hall, ZERO) for hall, load in self.loads.items()]


class Planner:
    """Plans one goal with any choice of makers, from the stock of one moment."""

    def __init__(self, survey: Survey, item: str, count: Decimal) -> None:
        self.survey, self.item, self.count = survey, item, count
        self._spare = {each: survey.spare(each) for each in ITEMS} | {item: survey.sect.held(item)}
        self._owed: dict[str, Decimal] = {}

    def plan(self, makers: Makers, with_mastery: bool = True) -> Plan:
        """With `with_mastery`, count on the yields rising as mastery grows. Otherwise use today's yields."""
        least: dict[str, Decimal] = {}
        for _ in range(_BYPRODUCT_ROUNDS):
            plan = self._work_back(makers, least, with_mastery)
            short = self._byproducts_short(plan)
            if not short:
                break
            plan.unmet = list(short)
            # Run the recipes that leave the missing by-products. They may need more by-products themselves,
            # hence the loop.
            for scrap, count in short.items():
                for recipe, share in makers[scrap].items():
                    if each := self.survey.craft(recipe).scrap:
                        least[recipe] = plan.batches.get(recipe, ZERO) + count * share / each
        if plan.waits_for_byproducts and plan.span:
            self._delay(plan, makers)
        return plan

    def _delay(self, plan: Plan, makers: Makers) -> None:
        """Add the time lost waiting for by-products.

        They arrive in lumps, so a recipe that runs out between two lumps falls behind, and so do the recipes
        that it supplies.
        """
        now, lags = self.survey.sect.now, {}
        first_lump = Decimal(next_multiple(now, LUMP) - now) / SECOND
        for scrap in BYPRODUCTS:
            if scrap in plan.lacking and scrap != self.item:
                lasts, spare = plan.span / plan.demand[scrap], self._spare[scrap]
                lags[scrap] = max(
                    first_lump - spare * lasts, _LUMP_SECONDS - (spare + self._owed[scrap]) * lasts
                )
        for recipe in (RECIPES[each] for each in reversed(plan.seconds)):
            if (lag := max((lags.get(each, ZERO) for each in recipe.inputs), default=ZERO)) > ZERO:
                plan.delays[recipe.hall] = max(lag, plan.delays.get(recipe.hall, ZERO))
                share = makers[recipe.output].get(recipe.id, ZERO)
                fresh = plan.lacking.get(recipe.output, ZERO) / plan.demand.get(recipe.output, ONE)
                lags[recipe.output] = lags.get(recipe.output, ZERO) + lag * share * fresh

    def _work_back(self, makers: Makers, least: Mapping[str, Decimal], with_mastery: bool) -> Plan:
        plan, craft_of = Plan(self.item, {self.item: self.count}), self.survey.craft
        demand, loads = plan.demand, plan.loads
        for item in reversed(MADE_FIRST):
            runs: dict[str, Decimal] = {}
            if item in demand and (lack := demand[item] - self._spare[item]) > _DUST:
                plan.lacking[item] = lack
                runs = {
                    r: craft_of(r).batches_for(lack * share, with_mastery)
                    for r, share in makers[item].items()
                }
            for maker in MAKERS[item] if least else ():
                if maker.id in least:
                    runs[maker.id] = max(least[maker.id], runs.get(maker.id, ZERO))
            for recipe, batches in runs.items():
                craft = craft_of(recipe)
                plan.batches[recipe] = batches
                for needed, count in craft.needs:
                    demand[needed] = demand.get(needed, ZERO) + batches * count
                if craft.speed is None:
                    plan.blocked.append(craft.recipe)
                else:
                    plan.seconds[recipe] = seconds = batches / craft.speed
                    loads[craft.recipe.hall] = loads.get(craft.recipe.hall, ZERO) + seconds
        return plan

    def _byproducts_short(self, plan: Plan) -> dict[str, Decimal]:
        short = {}
        for scrap in BYPRODUCTS:
            if scrap in plan.demand and (lack := plan.demand[scrap] - self._spare[scrap]) > _DUST:
                plan.lacking[scrap] = lack
                if scrap not in self._owed:
                    self._owed[scrap] = self.survey.owed(scrap)
                left = self._owed[scrap]
                if left < lack and scrap != self.item:
                    # The last lump would arrive too late to be used, so make one lump more.
                    lack += plan.demand[scrap] * _LUMP_SECONDS / max(plan.span, _LUMP_SECONDS)
                for recipe, batches in plan.batches.items():
                    if (byproduct := RECIPES[recipe].byproduct) and byproduct.item == scrap:
                        left += batches * self.survey.craft(recipe).scrap
                if left < lack:
                    short[scrap] = lack * (1 + _BYPRODUCT_SLACK) - left
        return short
