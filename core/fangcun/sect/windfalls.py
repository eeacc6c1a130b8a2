"""Notes how much time prizes have lately added to the two clocks, for the gate's estimates to allow for."""

from decimal import Decimal
from typing import Literal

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


def speed(sect: Sect, clock: Literal["insight", "training"]) -> float:
    """How many times as fast as its rate the clock has run, today and on the two days before."""
    first = max(0, sect.now // DAY - _DAYS_BACK)
    gained: int = sum(getattr(each, clock) for each in sect.state.windfalls if each.day >= first)
    return 1 + gained / max(DAY, sect.now - first * DAY)


def _today(sect: Sect) -> Windfall:
    state, day = sect.state, sect.now // DAY
    if not state.windfalls or state.windfalls[-1].day != day:
        state.windfalls = [*state.windfalls[-_DAYS_BACK:], Windfall(day)]
    return state.windfalls[-1]
