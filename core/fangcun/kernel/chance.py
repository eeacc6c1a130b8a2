"""Seeded chance: named streams of numbers, each a pure function of the seed and a saved counter."""

import bisect
import hashlib
import itertools
from collections.abc import Iterable, MutableSequence, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Generic, TypeVar

from fangcun.kernel.records import Count, State

T = TypeVar("T")

_ROLL_SIDES = 10**12


class Chance(State):
    """Each stream is independent, so drawing from a new one changes no other's results."""

    seed: int
    counters: dict[str, Count] = {}

    def below(self, stream: str, limit: int) -> int:
        """A whole number from 0 to `limit` - 1."""
        count = self.counters.get(stream, 0)
        self.counters[stream] = count + 1
        digest = hashlib.blake2b(f"{self.seed}/{stream}/{count}".encode(), digest_size=16).digest()
        return int.from_bytes(digest, "big") % limit

    def succeeds(self, stream: str, probability: Decimal | Fraction) -> bool:
        return self.below(stream, _ROLL_SIDES) < probability * _ROLL_SIDES

    def pick(self, stream: str, options: Sequence[T]) -> T:
        return options[self.below(stream, len(options))]

    def shuffle(self, stream: str, items: MutableSequence[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(stream, last + 1)
            items[last], items[other] = items[other], items[last]


class Odds(Generic[T]):
    """Outcomes with whole weights. The same table draws a result and gives the odds that are shown."""

    def __init__(self, weighted: Iterable[tuple[T, int]]) -> None:
        self._rows = tuple(weighted)
        self._bounds = tuple(itertools.accumulate(weight for _, weight in self._rows))

    def draw(self, chance: Chance, stream: str) -> T:
        return self._rows[bisect.bisect_right(self._bounds, chance.below(stream, self._bounds[-1]))][0]

    def probabilities(self) -> list[tuple[T, Fraction]]:
        return [(outcome, Fraction(weight, self._bounds[-1])) for outcome, weight in self._rows]
