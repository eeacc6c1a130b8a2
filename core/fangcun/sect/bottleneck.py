"""The one item that holds production back the most, and why."""

from decimal import Decimal
from typing import Literal, NamedTuple

from fangcun.content.crafts import MAKERS
from fangcun.kernel.numbers import ONE, ZERO
from fangcun.sect.flows import Run
from fangcun.sect.sect import Sect

Cause = Literal["unmade", "scrap", "saving", "porters", "slow", "draining"]


class Bottleneck(NamedTuple):
    item: str
    cause: Cause
    halls: list[str]
    """That it slows, directly or down the chain; when it is only draining, that it will."""


def bottleneck(sect: Sect) -> Bottleneck | None:
    """The shortage that costs the most hall time; with none, the stock that will run dry first."""
    runs = sect.flows.every_run()
    makers: dict[str, list[Run]] = {}
    for run in runs:
        makers.setdefault(run.recipe.output, []).append(run)
    slowed: dict[str, list[Run]] = {}
    for run in runs:
        if run.short_of:
            slowed.setdefault(_source(run.short_of, makers), []).append(run)
    if slowed:
        item = max(slowed, key=lambda item: sum(map(_time_lost, slowed[item])))
        return Bottleneck(item, _cause(sect, item, makers.get(item, [])), _halls(slowed[item]))
    waits = {item: wait for item in sect.flows.wanted if (wait := wait_to_run_dry(sect, item)) is not None}
    if not waits:
        return None
    item = min(waits, key=waits.__getitem__)
    return Bottleneck(item, "draining", _halls([run for run in runs if item in run.recipe.inputs]))


def wait_to_run_dry(sect: Sect, item: str) -> int | None:
    stock = sect.stock(item)
    empty = stock.reaches(sect.cache.floors.get(item, ZERO)) if stock.rate < 0 else None
    return None if empty is None else max(0, empty - sect.now)


def _source(item: str, makers: dict[str, list[Run]]) -> str:
    """Follow a shortage up the chain, for as long as its makers are themselves short of something."""
    while starved := [run for run in makers.get(item, ()) if run.short_of]:
        item = max(starved, key=_time_lost).short_of or item
    return item


def _cause(sect: Sect, item: str, makers: list[Run]) -> Cause:
    if not makers:
        return "unmade" if MAKERS[item] else "scrap"
    if sect.state.marks.get(item) == "saving":
        return "saving"
    return "porters" if any(run.rating.held_by_porters for run in makers) else "slow"


def _time_lost(run: Run) -> Decimal:
    return run.share * (ONE - run.rate / run.rating.reach)


def _halls(runs: list[Run]) -> list[str]:
    return list(dict.fromkeys(run.recipe.hall for run in runs))
