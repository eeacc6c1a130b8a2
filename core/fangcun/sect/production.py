"""Solves every recipe's rate in one sweep, suppliers first."""

from decimal import Decimal

from fangcun.content.economy import PRODUCTION
from fangcun.content.halls import RECIPE_SCOPES
from fangcun.kernel.messages import Message
from fangcun.kernel.modifiers import Modifier
from fangcun.kernel.numbers import ONE, ZERO
from fangcun.sect.flows import Flows, Job, Run
from fangcun.sect.sect import Sect

STATS = frozenset({"craft_speed"})
"""A change in any of these calls for a new sweep."""

_RECIPE = Message("source.recipe")


def capacity(sect: Sect, job: Job) -> Decimal:
    """Batches a second, if nothing is short."""
    recipe = job.recipe
    speed = sect.modifiers.value("craft_speed", RECIPE_SCOPES[recipe.id])
    return sect.state.halls[recipe.hall].level * speed * job.share / (recipe.minutes * 60)


def solve(sect: Sect, jobs: list[Job]) -> Flows:
    """An unmarked input is drawn freely from the storehouse; a marked one only as fast as it is made."""
    flows = Flows()
    marks, made, used, wanted = sect.state.marks, flows.made, flows.used, flows.wanted
    for job in jobs:
        recipe = job.recipe
        rate = most = capacity(sect, job)
        short_of = None
        for item, need in recipe.inputs.items():
            wanted[item] = wanted.get(item, ZERO) + most * need
            if mark := marks.get(item):
                offered = made.get(item, ZERO) * (PRODUCTION.saving_share if mark == "saving" else ONE)
                allowed = max(ZERO, offered - used.get(item, ZERO)) / need
                if allowed < rate:
                    rate, short_of = allowed, item
        for item, need in recipe.inputs.items():
            used[item] = used.get(item, ZERO) + rate * need
        made[recipe.output] = made.get(recipe.output, ZERO) + rate * recipe.count
        flows.runs.setdefault(recipe.hall, []).append(Run(recipe, job.share, most, rate, short_of))
    return flows


def publish_supply(sect: Sect, hall: str, runs: list[Run]) -> None:
    """A higher-tier, well-supplied recipe raises its hall's qi; a starved hall keeps ×1."""
    factor = ONE
    for run in runs:
        factor += PRODUCTION.tier_bonus[run.recipe.tier] * run.share * run.supply
    sect.modifiers.replace(f"supply/{hall}", [Modifier(_RECIPE, "qi", f"hall:{hall}", "multiply", factor)])
