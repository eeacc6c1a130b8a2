"""Keeps recipes from drawing on a stock that has run down, by marking it.

Each stock has a floor: what the player keeps back, plus what a waiting leap needs.

A stock that falls to its floor is marked `dry`, and recipes then use only what is being made. The mark is
cleared at a grid time, once the stock holds some minutes of demand, so that it cannot flicker.

A stock below its floor is marked `saving`. Recipes then get only part of what is made, so that no chain can
eat a leap's goods for ever.
"""

from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

from fangcun.content.production.crafts import ITEMS
from fangcun.content.production.rates import PRODUCTION
from fangcun.kernel.clock import on_grid
from fangcun.kernel.feature import Feature
from fangcun.kernel.numbers import ZERO
from fangcun.kernel.stock import Stock
from fangcun.sect.halls.levels import leap_items
from fangcun.sect.prices import summed, waits_to_leap
from fangcun.sect.sect import Sect
from fangcun.sect.state import Earmark

_DUST = Decimal("1e-12")

feature = Feature[Sect]()


class Claims(NamedTuple):
    """The items that recipes must leave in the storehouse, by what they are for."""

    reserve: dict[str, Decimal]
    leaps: dict[str, dict[str, Decimal]]
    """What each hall that is one level short of a leap needs for it."""


def claims(sect: Sect) -> Claims:
    leaps = {
        hall.id: leap_items(sect, hall.id, state.level, 1)
        for hall, state in sect.built()
        if waits_to_leap(state.level)
    }
    return Claims(sect.state.kept, leaps)


def floors(sect: Sect) -> dict[str, Decimal]:
    earmarks = sect.state.earmarks
    return {
        item: min(count, earmarks[item].floor) if item in earmarks else count
        for item, count in costs(sect).items()
    }


def costs(sect: Sect) -> dict[str, Decimal]:
    """What the reserve and the waiting leaps ask for together."""
    asked = claims(sect)
    return summed([asked.reserve, *asked.leaps.values()])


def reopens_at(sect: Sect, item: str) -> Decimal:
    """How much a dry stock must hold before recipes may draw on it again."""
    buffer = sect.flows.wanted.get(item, ZERO) * 60 * PRODUCTION.dry_buffer_minutes
    return sect.cache.floors.get(item, ZERO) + buffer


def keep(sect: Sect, items: dict[str, Decimal]) -> None:
    """Set the amounts that recipes must leave in the storehouse."""
    sect.state.kept = items
    sect.cache.stale_floors = True


def earmark(sect: Sect, earmarks: dict[str, Earmark], unmark: Iterable[str] = ()) -> None:
    """Set the goal chain's goods aside, and open the stocks in `unmark` however little they hold."""
    opened = [item for item in unmark if sect.state.marks.pop(item, None)]
    sect.cache.stale_items.update(opened)
    sect.cache.stale_flows |= bool(opened) or earmarks.keys() != sect.state.earmarks.keys()
    sect.state.earmarks, sect.cache.stale_floors = earmarks, True


def update_stock(sect: Sect, item: str) -> None:
    """Set the item's rate from the solved flows, and set the timer for its next change of mark."""
    flows = sect.cache.flows
    net = flows.made.get(item, ZERO) - flows.used.get(item, ZERO)
    if abs(net) < _DUST:
        net = ZERO
    stock = sect.state.items.get(item)
    if stock is None:
        if not net and item not in flows.wanted:
            return
        stock = sect.state.items[item] = Stock()
    stock.set_rate(sect.now, net)
    sect.world.agenda.set(f"mark:{item}", _next_change(sect, item, stock))


def _next_change(sect: Sect, item: str, stock: Stock) -> int | None:
    now, mark, floor = sect.now, sect.state.marks.get(item), sect.cache.floors.get(item, ZERO)
    if mark != "saving" and _must_save(sect, item):
        return now
    if mark is None:
        empty = stock.reaches(floor) if stock.rate < 0 else None
        # A millisecond early, so that the stock stops above its floor and not just under it.
        return None if empty is None else max(now, empty - 1)
    target = reopens_at(sect, item) if mark == "dry" else floor
    full = stock.since if stock.amount >= target else stock.reaches(target)
    return None if full is None else on_grid(max(now, full + 1))


def _must_save(sect: Sect, item: str) -> bool:
    return (
        item in sect.cache.floors and item in sect.flows.wanted and sect.held(item) < sect.cache.floors[item]
    )


@feature.timer("mark", subjects=lambda _: ITEMS)
def _change_mark(sect: Sect, item: str) -> None:
    marks = sect.state.marks
    if _must_save(sect, item):
        marks[item] = "saving"
    elif marks.get(item) == "dry":
        del marks[item]
    else:
        marks[item] = "dry"
    sect.cache.stale_flows = True
    sect.cache.stale_items.add(item)
