"""How fast each item comes and goes, with by-products counted.

`Sect.flows` and the rate of a `Stock` hold only what moves steadily. By-products arrive in lumps, on fixed
game times. Read the flow of an item from here wherever it is shown or forecast.
"""

from decimal import ROUND_CEILING, Decimal

from fangcun.content.production.crafts import BYPRODUCT_MAKERS
from fangcun.content.production.rates import PRODUCTION
from fangcun.kernel.clock import HORIZON, MINUTE, SECOND, next_multiple
from fangcun.kernel.numbers import ZERO
from fangcun.sect.production.mastery import byproduct_owed, byproduct_per_batch
from fangcun.sect.sect import Sect

BYPRODUCT_PERIOD = PRODUCTION.byproduct_minutes * MINUTE


def byproduct_rate(sect: Sect, item: str) -> Decimal:
    """How much of an item arrives per second as a by-product, averaged over the time between payments."""
    practice, rate = sect.state.practice, ZERO
    for recipe in BYPRODUCT_MAKERS[item]:
        if recipe.id in practice:
            rate += practice[recipe.id].batches.rate * byproduct_per_batch(sect, recipe)
    return rate


def made_rate(sect: Sect, item: str) -> Decimal:
    """How much of an item is made per second, as an output and as a by-product together."""
    return sect.flows.made.get(item, ZERO) + byproduct_rate(sect, item)


def net_rate(sect: Sect, item: str) -> Decimal:
    """How much the stock changes per second, leaving out luck and purchases."""
    scrap = byproduct_rate(sect, item)
    if scrap and sect.state.marks.get(item) == "dry":
        # Recipes start again once a lump has come, and use as much of it as they can.
        return max(ZERO, scrap - sect.flows.wanted.get(item, ZERO))
    return sect.stock(item).rate + scrap


def wait_to_run_dry(sect: Sect, item: str) -> int | None:
    """Milliseconds until the stock first falls to its floor, at present rates; None if it never does."""
    stock, floor = sect.stock(item), sect.cache.floors.get(item, ZERO)
    empty = stock.reaches(floor) if stock.rate < 0 else None
    if empty is None:
        return None
    wait, first_lump = max(0, empty - sect.now), next_multiple(sect.now, BYPRODUCT_PERIOD) - sect.now
    if wait < first_lump or not BYPRODUCT_MAKERS[item]:
        return wait
    scrap, use = byproduct_rate(sect, item) / SECOND, -stock.rate / SECOND
    owed = sum((byproduct_owed(sect, recipe) for recipe in BYPRODUCT_MAKERS[item]), ZERO)
    # `spare` is the stock above the floor: first just after the next lump, then after the last one in time.
    spare = sect.held(item) - floor + owed + (scrap - use) * first_lump
    periods = ZERO
    if spare > use * BYPRODUCT_PERIOD:
        if scrap >= use:
            return None
        loss = (use - scrap) * BYPRODUCT_PERIOD
        periods = ((spare - use * BYPRODUCT_PERIOD) / loss).to_integral_value(ROUND_CEILING)
        spare -= periods * loss
    exact = first_lump + periods * BYPRODUCT_PERIOD + spare / use
    return None if exact > HORIZON else int(exact)
