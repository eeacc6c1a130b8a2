"""Turns a plan into orders for the halls and earmarks on the goods that it needs, and withdraws them."""

from collections.abc import Mapping
from decimal import Decimal

from fangcun.automation.goal_chain.makers import better_makers, first_makers
from fangcun.automation.goal_chain.plan import Makers, Plan, Planner
from fangcun.automation.goal_chain.survey import Survey
from fangcun.content.production.crafts import RECIPES, Recipe
from fangcun.kernel.clock import GRID, HOUR, SECOND, SECONDS_A_DAY
from fangcun.kernel.numbers import ONE, ZERO
from fangcun.sect.production import supply
from fangcun.sect.production.recipes import give_orders, set_quotas
from fangcun.sect.sect import Sect
from fangcun.sect.state import Earmark

_LEAST_SHARE, _LEAST_LEFT = Decimal("1e-9"), Decimal("0.001")
_CLOSE_ENOUGH = Decimal("0.01")
_CLAIM_SECONDS = Decimal(SECONDS_A_DAY)
"""Other stewards leave alone only this many seconds' worth of the plan's needs.

If they left all of it, a goal that takes months would keep them idle.
"""
_AMPLE_SECONDS = 2 * HOUR // SECOND
"""A stock that would last this long with every recipe drawing on it outlasts the next review, so it needs no
earmark.
"""


def choose(sect: Sect, item: str, count: Decimal) -> tuple[Planner, Makers]:
    """Choose the recipes for a goal.

    It chooses twice, because the first choice changes which neighbours supply each other, and with that the
    halls' speeds.
    """
    planner, makers = Planner(Survey(sect), item, count), first_makers(sect)
    for _ in range(2):
        makers = better_makers(planner, makers)
        planner = Planner(as_ordered(sect, planner.plan(makers, with_mastery=False)), item, count)
    return planner, makers


def as_ordered(sect: Sect, plan: Plan) -> Survey:
    """A survey of the sect as it would be under the plan's orders."""
    orders = _orders(sect, quotas_of(plan))
    rotations: dict[str, list[Recipe]] = {
        hall: [RECIPES[each] for each in orders.get(hall) or state.recipes]
        for hall, state in sect.state.halls.items()
    }
    return Survey(sect, rotations)


def quotas_of(plan: Plan) -> dict[str, Decimal]:
    """The share of its hall's time that each recipe needs in order to finish together with the bottleneck."""
    span = max(plan.span, Decimal(GRID) / SECOND)
    return {recipe: max(_LEAST_SHARE, seconds / span) for recipe, seconds in plan.seconds.items()}


def apply_plan(survey: Survey, plan: Plan) -> None:
    sect, quotas = survey.sect, quotas_of(plan)
    old = sect.state.quotas
    if old.keys() == quotas.keys() and all(
        abs(old[r] - new) <= new * _CLOSE_ENOUGH for r, new in quotas.items()
    ):
        quotas = old
    _order(sect, quotas)
    soon = _CLAIM_SECONDS / max(plan.span, _CLAIM_SECONDS)
    earmarks = {
        item: Earmark(survey.floor(item), count if item == plan.item else count * soon)
        for item, count in plan.demand.items()
        if item == plan.item
        or survey.spare(item) - count <= sect.flows.wanted.get(item, ZERO) * _AMPLE_SECONDS
    }
    supply.earmark(sect, earmarks, unmark=[item for item in plan.demand if survey.spare(item)])


def withdraw(sect: Sect) -> None:
    _order(sect, {})
    supply.earmark(sect, {})


def _order(sect: Sect, quotas: dict[str, Decimal]) -> None:
    orders = _orders(sect, quotas)
    set_quotas(sect, quotas)
    for hall in sect.state.halls:
        give_orders(sect, hall, orders.get(hall, {}))


def _orders(sect: Sect, quotas: Mapping[str, Decimal]) -> dict[str, dict[str, Decimal]]:
    """Each hall's shares of time by recipe.

    Time that the plan does not need goes to the hall's own recipes.
    """
    orders: dict[str, dict[str, Decimal]] = {}
    for recipe, share in sorted(quotas.items()):
        orders.setdefault(RECIPES[recipe].hall, {})[recipe] = share
    for hall, shares in orders.items():
        own, left = sect.state.halls[hall].recipes, ONE - sum(shares.values())
        for recipe in own if left >= _LEAST_LEFT else ():
            shares[recipe] = min(ONE, shares.get(recipe, ZERO) + left / len(own))
    return orders
