"""Notes how much time prizes have lately added to the two clocks, for the gate's estimates to allow for."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Literal

from fangcun.content.commissions.commissions import COMMISSION_RULES
from fangcun.content.visitors.visitors import VISITING
from fangcun.kernel.clock import DAY, SECOND
from fangcun.sect.sect import Sect
from fangcun.sect.state import Windfall

_DAYS_BACK = 2


def add_insight(sect: Sect, amount: Decimal) -> None:
    """Give insight as a prize."""
    insight = sect.state.insight
    insight.add(sect.now, amount)
    if insight.rate:
        _today(sect).insight += int(amount / insight.rate * SECOND)


def note_training(sect: Sect, ms: int) -> None:
    """One disciple was given this much training as a prize."""
    _today(sect).training += ms // max(1, len(sect.state.disciples))


def note_visitor(sect: Sect, ms: int) -> None:
    """This much of a prize of insight or training came from a visitor."""
    _today(sect).visitors += ms


def note_commission(sect: Sect, ms: int) -> None:
    """A commission paid this much to each clock."""
    _today(sect).commissions += ms


def speed(sect: Sect, clock: Literal["insight", "training"]) -> float:
    """How many times as fast as its rate the clock has run, today and on the two days before.

    Visitors and commissions pay differently in each realm, so earlier ones count at this realm's pay.
    """
    first, realm, gained = max(0, sect.now // DAY - _DAYS_BACK), sect.state.realm, 0.0
    for each in sect.state.windfalls:
        if each.day >= first:
            more = _rise(VISITING.minutes, each.realm, realm) * each.visitors / 2
            more += _rise(COMMISSION_RULES.clock_minutes, each.realm, realm) * each.commissions
            gained += max(0.0, getattr(each, clock) + more)
    return 1 + gained / max(DAY, sect.now - first * DAY)


def _rise(pay: Sequence[Decimal | int], then: int, now: int) -> float:
    """The share by which the pay has risen from one realm to another."""
    return float(pay[now - 1]) / float(pay[then - 1]) - 1


def _today(sect: Sect) -> Windfall:
    state, day = sect.state, sect.now // DAY
    if not state.windfalls or (state.windfalls[-1].day, state.windfalls[-1].realm) != (day, state.realm):
        kept = [each for each in state.windfalls if each.day >= day - _DAYS_BACK]
        state.windfalls = [*kept, Windfall(day, state.realm)]
    return state.windfalls[-1]
