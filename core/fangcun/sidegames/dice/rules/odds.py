"""Exact odds: what a hand can score in one throw, and its chance of reaching a target in several."""

import functools
import itertools
import math
import operator
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from fangcun.sidegames.dice.rules.faces import HAND_SIZE, Face, Hand, Shape, distinct_faces

Spread = tuple[tuple[int, int], ...]
"""A distribution of scores: each possible score with its integer weight, the lowest score first."""


class Landings(NamedTuple):
    """The ways a hand can land. Order never matters to a score, so equal sets of faces are merged."""

    faces: tuple[tuple[Face, ...], ...]
    weights: tuple[int, ...]
    ways: int

    def mean(self, values: Mapping[tuple[Face, ...], float]) -> float:
        total: float = sum(map(operator.mul, self.weights, map(values.__getitem__, self.faces)))
        return total / self.ways


@functools.lru_cache(maxsize=1024)
def landings(hand: Hand) -> Landings:
    if not hand:
        return Landings(((),), (1,), 1)
    before = landings(hand[:-1])
    merged: defaultdict[tuple[Face, ...], int] = defaultdict(int)
    for face, weight in distinct_faces(hand[-1]):
        for faces, ways in zip(before.faces, before.weights, strict=True):
            merged[tuple(sorted((*faces, face)))] += ways * weight
    return Landings(tuple(merged), tuple(merged.values()), before.ways * sum(hand[-1].weights))


def spread_of(weighted: Iterable[tuple[int, int]]) -> Spread:
    weights: defaultdict[int, int] = defaultdict(int)
    for score, weight in weighted:
        weights[score] += weight
    return tuple(sorted(weights.items()))


def spread(hand: Hand, scores: Mapping[tuple[Face, ...], int]) -> Spread:
    faces, weights, _ = landings(hand)
    return spread_of(zip(map(scores.__getitem__, faces), weights, strict=True))


def average(scores: Spread) -> Fraction:
    return Fraction(sum(score * weight for score, weight in scores), sum(weight for _, weight in scores))


@functools.lru_cache(maxsize=32)
def _totals(throws: tuple[Spread, ...], limit: int) -> tuple[int, int, int]:
    """The weights of the totals below `limit` as one integer's digits, the bits of a digit, and all the ways.

    Digit 0 is the least possible total. Adding a throw is then one shift and one sum for each of its scores.
    """
    ways = math.prod(sum(weight for _, weight in scores) for scores in throws)
    bits = ways.bit_length() + 1
    digits = limit - sum(scores[0][0] for scores in throws)
    packed, kept = 1, (1 << digits * bits) - 1
    for scores in throws:
        least = scores[0][0]
        packed = kept & sum(
            (packed * weight) << (score - least) * bits for score, weight in scores if score - least < digits
        )
    return packed, bits, ways


def reach_chance(throws: tuple[Spread, ...], target: int, limit: int | None = None) -> Fraction:
    """The chance that these throws add up to `target` or more.

    Calls that differ only in `target` share their work if they name the same `limit`, which is no lower.
    """
    digits = target - sum(scores[0][0] for scores in throws)
    if digits <= 0:
        return Fraction(1)
    if target > sum(scores[-1][0] for scores in throws):
        return Fraction(0)
    packed, bits, ways = _totals(throws, limit or target)
    # As with casting out nines, the remainder is the sum of the digits.
    return 1 - Fraction((packed & (1 << digits * bits) - 1) % ((1 << bits) - 1), ways)


def full_hands(dice: Sequence[Shape]) -> Iterator[tuple[int, ...]]:
    """The hands of as many dice as can be thrown, as indices into `dice`."""
    for slots in itertools.combinations(range(len(dice)), min(HAND_SIZE, len(dice))):
        if any(dice[slot].kind == "number" for slot in slots):
            yield slots


def best_hand(dice: Sequence[Shape], values: Mapping[tuple[Face, ...], float]) -> tuple[int, ...]:
    """The full hand with the best average."""
    return max(full_hands(dice), key=lambda slots: landings(tuple(dice[slot] for slot in slots)).mean(values))
