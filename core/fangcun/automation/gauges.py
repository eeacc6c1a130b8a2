"""The figures that automation can watch, and when one of them will cross a value."""

from collections.abc import Callable
from decimal import Decimal
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from fangcun.automation.menus import MENUS, Menu
from fangcun.content.disciples.disciples import STAGES
from fangcun.kernel.clock import GRID, next_multiple, on_grid
from fangcun.kernel.messages import Amount, Refused
from fangcun.kernel.numbers import MAX_EXPONENT, ONE, ZERO, is_sound
from fangcun.kernel.records import State
from fangcun.kernel.stock import Stock
from fangcun.sect.disciples.roster import free_seats
from fangcun.sect.production.item_flows import net_rate
from fangcun.sect.sect import Sect

_LEAST, _MOST = Decimal("1e-9"), Decimal(f"1e{MAX_EXPONENT}")
_STAGE_NUMBERS = {stage.id: number for number, stage in enumerate(STAGES)}

Family = Literal["stock", "rate", "level", "stage", "timer"]


class Gauge(NamedTuple):
    family: Family
    read: Callable[[Sect, str], Stock]
    """A figure that changes only in steps is a stock with no rate."""
    menu: Menu | None = None
    unit: int = 1
    """How much of the stock makes one of what the player types."""
    figure: Callable[[Sect, str], Decimal | int] | None = None
    """The bare figure of one that changes in steps, which is quicker to read."""


class Watch(State, omit_defaults=True):
    """Holds while the gauge is at least `value`, or with `below` while it is under it."""

    gauge: str
    value: Decimal
    subject: str = ""
    below: bool = False


Watches = Annotated[list[Watch], Meta(max_length=500)]
"""As saved. Each is read after every change to the sect, so a save may not hold any number of them."""


def _step(family: Family, read: Callable[[Sect, str], Decimal | int], menu: Menu | None = None) -> Gauge:
    return Gauge(family, lambda sect, subject: Stock(Decimal(read(sect, subject))), menu, figure=read)


def _seconds_of_income(sect: Sect, _: str) -> Stock:
    qi, income = sect.state.qi, sect.cache.income
    return Stock(qi.amount / income, qi.rate / income, qi.since)


def _at_stage(sect: Sect, stage: str) -> int:
    least = _STAGE_NUMBERS[stage]
    return sum([each.stage >= least for each in sect.state.disciples])


SINCE_FIRED = "since_fired"
GAUGES: dict[str, Gauge] = {
    "qi": Gauge("stock", lambda sect, _: sect.state.qi),
    "qi_minutes": Gauge("stock", _seconds_of_income, unit=60),
    "insight": Gauge("stock", lambda sect, _: sect.state.insight),
    "cultivation": Gauge("stock", lambda sect, _: sect.state.cultivation),
    "stock": Gauge("stock", Sect.stock, "item"),
    "qi_rate": _step("rate", lambda sect, _: sect.state.qi.rate),
    "insight_rate": _step("rate", lambda sect, _: sect.state.insight.rate),
    "flow": _step("rate", lambda sect, item: net_rate(sect, item) * 60, "item"),
    "level": _step("level", Sect.level, "hall"),
    "realm": _step("level", lambda sect, _: sect.state.realm),
    "echoes": _step("level", lambda sect, _: sect.state.echoes),
    "lessons": _step("level", lambda sect, _: len(sect.state.lessons)),
    "at_stage": _step("stage", _at_stage, "stage"),
    "ready": _step("stage", lambda sect, _: sum([each.ready for each in sect.state.disciples])),
    "on_duty": _step("stage", lambda sect, duty: sum([d.duty == duty for d in sect.state.disciples]), "duty"),
    "disciples": _step("stage", lambda sect, _: len(sect.roster)),
    "free_seats": _step("stage", lambda sect, _: free_seats(sect)),
    # Its subject is a time, which a rule fills in with that of its own last firing.
    SINCE_FIRED: Gauge("timer", lambda _, time: Stock(ZERO, ONE, int(time or 0)), unit=60),
    "age": Gauge("timer", lambda _, __: Stock(ZERO, ONE), unit=3600),
}


def reading(sect: Sect, watch: Watch) -> Decimal:
    gauge = GAUGES[watch.gauge]
    return gauge.read(sect, watch.subject).at(sect.now) / gauge.unit


def holds(sect: Sect, watch: Watch) -> bool:
    gauge = GAUGES[watch.gauge]
    return (gauge.read(sect, watch.subject).at(sect.now) < watch.value * gauge.unit) == watch.below


def first_holds(sect: Sect, watch: Watch) -> int | None:
    """The first grid time to come at which it holds at present rates; None for never.

    It reads anchors and never the present amount, so asking again later cannot give an earlier time.
    """
    gauge = GAUGES[watch.gauge]
    stock, value = gauge.read(sect, watch.subject), watch.value * gauge.unit
    soonest = next_multiple(sect.now, GRID)
    if stock.rate and (stock.rate < 0) == watch.below:
        crossing = stock.reaches(value)
        return None if crossing is None else max(soonest, on_grid(crossing + watch.below))
    if (stock.amount < value) != watch.below:
        return None
    end = stock.reaches(value)
    return soonest if end is None or end > soonest else None


def is_watchable(watch: Watch) -> bool:
    gauge = GAUGES.get(watch.gauge)
    if gauge is None or gauge.family == "timer":
        return False
    return watch.subject in MENUS[gauge.menu] if gauge.menu else not watch.subject


def checked_amount(value: Decimal, *, signed: bool = False) -> Decimal:
    """A number that the player typed, at the game's precision."""
    if not is_sound(value) or (value and not _LEAST <= abs(value) <= _MOST) or (value < 0 and not signed):
        raise Refused("refused.bad_amount", text=str(value)[:40], most=Amount(_MOST))
    return +value
