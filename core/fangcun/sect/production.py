"""Rates each job, and solves every recipe's rate in one sweep, suppliers first."""

from collections.abc import Container, Iterable, Mapping
from decimal import Decimal

from fangcun.content.economy import MASTERY, PRODUCTION
from fangcun.kernel.numbers import ONE, ZERO
from fangcun.sect.flows import Flows, Job, Rating, Run
from fangcun.sect.mastery import quality
from fangcun.sect.sect import Sect
from fangcun.sect.state import Mark

STATS = frozenset({"craft_speed", "yield", "thrift", "porter", "recipe_qi", "quality", "mastery_speed"})
"""A change in any of these calls for a new rating."""


def rate(sect: Sect, job: Job) -> Rating:
    """Also a query: it rates a job that is not running."""
    recipe, value = job.recipe, sect.modifiers.value
    scopes = sect.recipe_scopes(recipe)
    plain = sect.state.halls[recipe.hall].level * job.share / (recipe.minutes * 60)
    reach = capacity = plain * value("craft_speed", scopes)
    if job.carried:
        reach = min(capacity, plain * value("porter", sect.hall_scopes(recipe.hall), PRODUCTION.porter_speed))
    thrift = value("thrift", scopes)
    needs = tuple((item, count / thrift) for item, count in recipe.inputs.items())
    return Rating(
        job=job,
        plain=plain,
        capacity=capacity,
        reach=reach,
        needs=needs,
        full_needs=tuple((item, reach * need) for item, need in needs),
        gives=value("yield", scopes, Decimal(recipe.count))
        * (ONE + MASTERY.quality_yield * quality(sect, recipe)),
        qi_bonus=value("recipe_qi", scopes, PRODUCTION.tier_bonus[recipe.tier]),
    )


def solve(ratings: Iterable[Rating], marks: Mapping[str, Mark], earmarks: Container[str] = ()) -> Flows:
    """An unmarked input is drawn freely from the storehouse; a marked one only as fast as it is made.

    Beyond its quota, a job gets only as much of an earmarked input as other jobs make beyond theirs.
    """
    flows = Flows()
    unclaimed: dict[str, Decimal] = {}
    made, used, wanted, runs = flows.made, flows.used, flows.wanted, flows.runs
    for rating in ratings:
        job, _, _, reach, needs, full_needs, gives, _ = rating
        recipe, batches, short_of = job.recipe, reach, None
        firm = reach * job.quota / job.share if job.quota else ZERO
        for item, need in needs:
            if item in marks:
                offered = made.get(item, ZERO)
                if marks[item] == "saving":
                    offered *= PRODUCTION.saving_share
                allowed = (offered - used.get(item, ZERO)) / need
                if allowed < batches:
                    batches, short_of = max(ZERO, allowed), item
            if item in earmarks and (allowed := firm + unclaimed.get(item, ZERO) / need) < batches:
                batches, short_of = max(ZERO, allowed), item
        for item, flow in full_needs:
            wanted[item] = wanted[item] + flow if item in wanted else flow
        for item, flow in [(item, batches * need) for item, need in needs] if short_of else full_needs:
            used[item] = used[item] + flow if item in used else flow
        made[recipe.output] = made.get(recipe.output, ZERO) + batches * gives
        if earmarks and (extra := batches - firm) > ZERO:
            if recipe.output in earmarks:
                unclaimed[recipe.output] = unclaimed.get(recipe.output, ZERO) + extra * gives
            for item, need in needs:
                if item in earmarks:
                    unclaimed[item] = unclaimed.get(item, ZERO) - extra * need
        runs.setdefault(recipe.hall, []).append(Run(rating, batches, short_of))
    return flows
