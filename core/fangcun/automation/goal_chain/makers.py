"""Chooses which recipes make each item, by moving work off the busiest halls while that saves time."""

from collections.abc import Iterator
from decimal import Decimal

from fangcun.automation.goal_chain.plan import MADE_FIRST, Makers, Plan, Planner
from fangcun.automation.goal_chain.survey import BYPRODUCTS, SOURCES
from fangcun.content.halls.halls import HALLS
from fangcun.content.production.crafts import ITEMS, RECIPES, Recipe
from fangcun.kernel.numbers import ONE, ZERO
from fangcun.sect.production.recipes import can_run
from fangcun.sect.sect import Sect

_ROUNDS = 6
_SHIFTS = [Decimal(each) for each in ("0.04", "0.1", "0.2", "0.3", "0.4", "0.5", "0.65", "0.8", "1")]
_SHARPNESS = 12
"""A plan is scored by the sum of its halls' times, each raised to this power.

Unlike the longest time alone, that score improves when one of two equally busy halls is relieved.
"""
_WORTHWHILE = Decimal("0.85")
_BUSY = Decimal("0.85")
_LEAST_SHARE = Decimal("0.01")


def first_makers(sect: Sect) -> Makers:
    """The starting choice: for each item, a recipe whose inputs the sect can also make.

    If there is no such recipe, take the one that is closest to being possible.
    """
    found: dict[str, Recipe] = {}
    for items in (MADE_FIRST, BYPRODUCTS, MADE_FIRST, BYPRODUCTS):
        for item in items:
            for recipe in SOURCES[item]:
                if (
                    item not in found
                    and can_run(sect, recipe)
                    and all(each in found for each in recipe.inputs)
                ):
                    found[item] = recipe

    def distance(recipe: Recipe) -> tuple[int, bool, int, int]:
        realms = max(0, HALLS[recipe.hall].realm - sect.state.realm)
        return (
            realms,
            not can_run(sect, recipe),
            sum(each not in found for each in recipe.inputs),
            recipe.level,
        )

    return {item: {(found.get(item) or min(SOURCES[item], key=distance)).id: ONE} for item in ITEMS}


def better_makers(planner: Planner, makers: Makers) -> Makers:
    plan = planner.plan(makers)
    for _ in range(_ROUNDS):
        before = makers
        for item in list(_worth_moving(plan)):
            for recipe in SOURCES[item]:
                if makers[item].get(recipe.id) != ONE and can_run(planner.survey.sect, recipe):
                    makers, plan = _shift(planner, makers, plan, item, recipe.id)
        if makers is before:
            break
    return makers


def _shift(planner: Planner, makers: Makers, plan: Plan, item: str, recipe: str) -> tuple[Makers, Plan]:
    """Give a recipe a larger and larger share of making an item, for as long as the plan improves."""
    best, best_plan, least = makers, plan, _cost(plan)
    for shift in _SHIFTS if plan.feasible else _SHIFTS[-1:]:
        shares = {each.id: makers[item].get(each.id, ZERO) * (1 - shift) for each in SOURCES[item]}
        shares = {each: share for each, share in shares.items() if share >= _LEAST_SHARE and each != recipe}
        shares[recipe] = ONE - sum(shares[each] for each in sorted(shares))
        trial = {**makers, item: dict(sorted(shares.items()))}
        tried = planner.plan(trial)
        if (cost := _cost(tried)) >= least:
            break
        best, best_plan, least = trial, tried, cost
    faults, time = _cost(plan)
    return (best, best_plan) if least < (faults, time * _WORTHWHILE) else (makers, plan)


def _cost(plan: Plan) -> tuple[int, Decimal]:
    time = sum((end**_SHARPNESS for end in plan.ends()), ZERO)
    return len(plan.blocked) + len(plan.unmet), time


def _worth_moving(plan: Plan) -> Iterator[str]:
    """The items for which to try other recipes: those that a busy hall makes, and what is made of them."""
    if not plan.feasible:
        yield from plan.lacking
        return
    busy, pressed = plan.span * _BUSY, {scrap for scrap in BYPRODUCTS if scrap in plan.lacking}
    yield from sorted(pressed)
    for recipe in (RECIPES[each] for each in reversed(plan.batches)):
        slow = plan.loads[recipe.hall] >= busy or not pressed.isdisjoint(recipe.inputs)
        if slow and recipe.output in plan.lacking and recipe.output not in pressed:
            pressed.add(recipe.output)
            yield recipe.output
