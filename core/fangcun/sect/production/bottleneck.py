"""The one item that holds production back the most, and why."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Literal, NamedTuple

from fangcun.content.production.crafts import MAKERS
from fangcun.kernel.clock import DAY, HOUR
from fangcun.kernel.numbers import ONE, ZERO
from fangcun.sect.flows.records import Run
from fangcun.sect.production.item_flows import byproduct_rate, net_rate, wait_to_run_dry
from fangcun.sect.sect import Sect

Cause = Literal["unmade", "scrap", "next_lump", "saving", "earmarked", "porters", "slow", "draining"]

FARTHEST_WARNING = 30 * DAY
"""A stock that lasts longer than this is no bottleneck."""
_LUCK_EVENS_OUT = 6 * HOUR
"""A stock that runs dry sooner than this cannot count on average luck."""


class Bottleneck(NamedTuple):
    item: str
    cause: Cause
    halls: list[str]
    """The halls that it slows, directly or down the chain, or will slow if it is only draining."""


def bottleneck(sect: Sect, luck: Mapping[str, Decimal]) -> Bottleneck | None:
    """The shortage that costs the most hall time; with none, the stock that will run dry first.

    `luck` is what chance adds to each item on average, a second.
    """
    runs = sect.flows.every_run()
    makers: dict[str, list[Run]] = {}
    for run in runs:
        makers.setdefault(run.recipe.output, []).append(run)
    slowed: dict[str, list[Run]] = {}
    for run in runs:
        if run.short_of:
            slowed.setdefault(_source(sect, run.short_of, makers), []).append(run)
    if slowed:
        item = max(slowed, key=lambda item: sum(map(_time_lost, slowed[item])))
        return Bottleneck(item, _cause(sect, item, makers.get(item, [])), _halls(slowed[item]))
    waits = {
        item: wait
        for item in sect.flows.wanted
        if (wait := draining_for(sect, item, luck)) is not None and wait <= FARTHEST_WARNING
    }
    if not waits:
        return None
    item = min(waits, key=waits.__getitem__)
    return Bottleneck(item, "draining", _halls([run for run in runs if item in run.recipe.inputs]))


def draining_for(sect: Sect, item: str, luck: Mapping[str, Decimal]) -> int | None:
    """Milliseconds until a falling stock runs dry with no luck; None if it rises, or luck will keep it up."""
    rate = net_rate(sect, item)
    wait = wait_to_run_dry(sect, item) if rate < 0 else None
    if wait is not None and wait > _LUCK_EVENS_OUT and rate + luck.get(item, ZERO) >= 0:
        return None
    return wait


def _source(sect: Sect, item: str, makers: dict[str, list[Run]]) -> str:
    """Follow a shortage up the chain, for as long as its makers are themselves short of something."""
    while not _only_earmarked(sect, item) and (
        starved := [run for run in makers.get(item, ()) if run.short_of]
    ):
        item = max(starved, key=_time_lost).short_of or item
    return item


def _only_earmarked(sect: Sect, item: str) -> bool:
    """Whether recipes would have all that they want of it, but for the goal chain's claim."""
    if item not in sect.state.earmarks:
        return False
    mark, flows = sect.state.marks.get(item), sect.flows
    return mark is None or (mark == "dry" and flows.made.get(item, ZERO) >= flows.wanted.get(item, ZERO))


def _cause(sect: Sect, item: str, makers: list[Run]) -> Cause:
    if _only_earmarked(sect, item):
        return "earmarked"
    scrap = byproduct_rate(sect, item)
    if sect.state.marks.get(item) == "saving" and (makers or scrap):
        return "saving"
    if not makers:
        if MAKERS[item]:
            return "unmade"
        return "next_lump" if scrap >= sect.flows.wanted[item] else "scrap"
    return "porters" if any(run.rating.held_by_porters for run in makers) else "slow"


def _time_lost(run: Run) -> Decimal:
    return run.share * (ONE - run.rate / run.rating.reach)


def _halls(runs: list[Run]) -> list[str]:
    return list(dict.fromkeys(run.recipe.hall for run in runs))
