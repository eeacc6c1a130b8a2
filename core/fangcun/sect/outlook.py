"""Forecasts of the two gates. They are estimates in floats, and nothing saved depends on them."""

import functools
from decimal import Decimal

from fangcun.content.disciples import STAGES
from fangcun.content.doctrine import TECHNIQUES, rank_effect
from fangcun.content.economy import LEVELS
from fangcun.content.halls import HALLS
from fangcun.content.realms import HEAVENS
from fangcun.kernel.clock import DAY, HOUR, SECOND
from fangcun.kernel.numbers import log10
from fangcun.sect.halls import multiplier
from fangcun.sect.sect import Sect
from fangcun.sect.techniques import knows
from fangcun.sect.training import wait_to_ascend

_STEP = 2 * HOUR
_FARTHEST = 90 * DAY
_GROWN_HALL_DECADES = 11
"""Level 50 with every node, which each hall of a realm is taken to reach along with its doctrine."""


def wait_for_echoes(sect: Sect, echoes: int) -> int | None:
    """If each seat in use is filled again at once, by one who trains as fast."""
    missing, seats = echoes - sect.state.echoes, _seats(sect)
    if missing <= 0:
        return 0
    if not seats:
        return None
    low, high = -1, max(first + life * missing for first, life in seats)
    while high - low > 1:
        middle = (low + high) // 2
        if sum(1 + (middle - first) // life for first, life in seats if first <= middle) >= missing:
            high = middle
        else:
            low = middle
    return high


def wait_for_cultivation(sect: Sect, target: Decimal) -> int | None:
    """If techniques are learned cheapest first, halls grow and echoes keep coming.

    The present rate alone would say "never" until a realm's last days.
    """
    stock = sect.state.cultivation
    steady = stock.wait_for(sect.now, target)
    if (steady is not None and steady <= _STEP) or stock.rate <= 0:
        return steady
    lessons, doctrine_price = _lessons_ahead(sect)
    insight, insight_rate = float(sect.insight), float(sect.state.insight.rate) / SECOND
    echo_decades = float(HEAVENS.echo_factor_decades) * sum(1 / life for _, life in _seats(sect))
    hall_decades = _foundation_ahead(sect)
    # In seconds of the present rate, which keeps the floats in range.
    missing, learned = float(min(Decimal("1e300"), (target - sect.cultivation) / stock.rate)), 0.0
    for time in range(0, _FARTHEST, _STEP):
        earned = insight + insight_rate * time
        while lessons and lessons[-1][0] <= earned:
            learned += lessons.pop()[1]
        grown = min(1.0, earned / doctrine_price) if doctrine_price else 0.0
        speed = 10 ** min(300.0, learned + echo_decades * time + hall_decades * grown) / SECOND
        if speed * _STEP >= missing:
            return time + max(1, int(missing / speed))
        missing -= speed * _STEP
    return steady


def _seats(sect: Sect) -> list[tuple[int, int]]:
    """For each disciple who will ascend: the wait for that, and how long their whole training takes."""
    return [
        (wait, max(1, int(STAGES[-1].ends_at / disciple.training.rate * SECOND)))
        for disciple in sect.state.disciples
        if not disciple.favourite and (wait := wait_to_ascend(sect, disciple)) is not None
    ]


def _lessons_ahead(sect: Sect) -> tuple[list[tuple[float, float]], float]:
    """(Insight spent by then, decades) for each unknown rank of cultivation, last first; and the total."""
    lessons, spent = [], 0.0
    for technique in TECHNIQUES.values():
        if technique.line.realm <= sect.state.realm and not knows(sect, technique):
            spent += float(technique.price)
            if technique.line.stat == "cultivation":
                lessons.append((spent, _decades(technique.id)))
    return lessons[::-1], spent


@functools.cache
def _decades(technique: str) -> float:
    return log10(rank_effect(TECHNIQUES[technique]).value)


def _foundation_ahead(sect: Sect) -> float:
    halls = [hall.id for hall in HALLS.values() if hall.realm == sect.state.realm]
    reached = [multiplier(sect, hall).adjusted() if sect.level(hall) else 0 for hall in halls]
    return float(LEVELS.foundation_exponent) * sum(max(0, _GROWN_HALL_DECADES - each) for each in reached)
