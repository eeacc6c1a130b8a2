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
    """One figure of the sect that a rule can test and a steward can wait for."""

    family: Family
    read: Callable[[Sect, str], Stock]
    """Reads the figure for a subject. One that changes only in jumps is a stock whose rate is zero."""
    menu: Menu | None = None
    """The menu from which its subject is chosen, if it takes one."""
    unit: int = 1
    """The size of the unit that the player types: 60 if the stock counts seconds and they type minutes."""
    figure: Callable[[Sect, str], Decimal | int] | None = None
    """A quicker way to read a figure that changes only in jumps, without building a `Stock`."""


class Watch(State, omit_defaults=True):
    """A condition: the gauge is at least `value` or, with `below`, less than `value`."""

    gauge: str
    value: Decimal
    subject: str = ""
    below: bool = False


Watches = Annotated[list[Watch], Meta(max_length=500)]
"""A saved list of watches. Its length is limited because each is read after every change to the sect."""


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
    # The subject is the time at which the rule last fired. `Slot.watches` fills it in.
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
    """The next grid time at which the watch will hold at present rates, or None if it never will.

    It works from the stock's anchor rather than its present amount, so that asking again later cannot give an
    earlier time.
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
    """True if a steward could have saved this watch."""
    gauge = GAUGES.get(watch.gauge)
    if gauge is None or gauge.family == "timer":
        return False
    return watch.subject in MENUS[gauge.menu] if gauge.menu else not watch.subject


def checked_amount(value: Decimal, *, signed: bool = False) -> Decimal:
    """Round a number that the player typed to the game's precision, or refuse it if it is out of range."""
    if not is_sound(value) or (value and not _LEAST <= abs(value) <= _MOST) or (value < 0 and not signed):
        raise Refused("refused.bad_amount", text=str(value)[:40], most=Amount(_MOST))
    return +value
