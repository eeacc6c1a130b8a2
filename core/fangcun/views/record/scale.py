"""A logarithmic scale for numbers far beyond a float, with round figures to label it."""

import itertools
import math
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

_MOST_STEPS = 7
_NARROWEST = 0.01
"""The narrowest scale, in powers of ten. On a narrower one, four-digit labels would look the same."""


class Scale(NamedTuple):
    low: float
    high: float
    ticks: list[Decimal]


def magnitude(value: Decimal) -> float | None:
    """The log10 of a value, or None for zero. It is as exact as a float, and much quicker than Decimal's."""
    if value <= 0:
        return None
    exponent = value.adjusted()
    return exponent + math.log10(float(value.scaleb(-exponent)))


def scale_for(logs: Sequence[float], *, whole: bool) -> Scale:
    """A scale that covers these logarithms. With `whole`, every tick is a whole number."""
    low, high = min(logs, default=0.0), max(logs, default=1.0)
    margin = max((high - low) * 0.06, _NARROWEST / 2 if high > low else 0.15)
    low, high = low - margin, high + margin
    if high - low >= 2.5:
        step = int(_round_step(Decimal(high - low), least=Decimal(1)))
        ticks = [
            Decimal(1).scaleb(power) for power in range(math.ceil(low / step) * step, math.ceil(high), step)
        ]
    elif high - low >= 0.9:
        powers = range(math.floor(low), math.ceil(high))
        ticks = [Decimal(digit).scaleb(power) for power in powers for digit in (1, 2, 5)]
    else:
        least, most = (Decimal(10 ** (end % 1)).scaleb(math.floor(end)) for end in (low, high))
        gap = _round_step(most - least, least=Decimal(whole))
        ticks = [gap * count for count in range(math.ceil(least / gap), math.floor(most / gap) + 1)]
    within = [tick for tick in ticks if low <= (magnitude(tick) or 0) <= high and (tick >= 1 or not whole)]
    return Scale(low, high, within)


def _round_step(width: Decimal, least: Decimal) -> Decimal:
    """The smallest of 1, 2, 5, 10, 20… that covers `width` in a few steps."""
    needed = max(width / _MOST_STEPS, least)
    steps = (
        Decimal(digit).scaleb(power) for power in itertools.count(needed.adjusted()) for digit in (1, 2, 5)
    )
    return next(step for step in steps if step >= needed)
