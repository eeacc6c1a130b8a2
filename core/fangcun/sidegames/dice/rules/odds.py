"""Exact odds: what a hand can score in one throw, and its chance of reaching a target in several."""

import functools
import itertools
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from fangcun.sidegames.dice.rules.faces import ONE, Hand, Shape
from fangcun.sidegames.dice.rules.scoring import rounded

HAND_SIZE = 3

Spread = tuple[tuple[int, int], ...]
"""A distribution of scores: each possible score with its integer weight, the lowest score first."""


def spread_of(weighted: Iterable[tuple[int, int]]) -> Spread:
    weights: defaultdict[int, int] = defaultdict(int)
    for score, weight in weighted:
        weights[score] += weight
    return tuple(sorted(weights.items()))


@functools.lru_cache(maxsize=512)
def spread(hand: Hand) -> Spread:
    """The distribution of one throw with no blessing.

    Equal sums are merged die by die, which is far quicker than scoring every combination of faces.
    """
    blanks = sum(die.kind == "blank" for die in hand)
    sums: dict[tuple[int, int], int] = {(0, 0): 1}
    factors = [(1, 1)]
    scale = 1
    for die in hand:
        faces = die.merged().items()
        if die.kind == "number":
            grown: defaultdict[tuple[int, int], int] = defaultdict(int)
            for (total, highest), ways in sums.items():
                for value, weight in faces:
                    grown[total + value, max(highest, value) if blanks else 0] += ways * weight
            sums = grown
        elif die.kind == "multiplier":
            factors = [(factor * value, ways * weight) for factor, ways in factors for value, weight in faces]
            scale *= ONE
    return spread_of(
        (rounded((total + blanks * highest) * factor, scale), ways * weight)
        for (total, highest), ways in sums.items()
        for factor, weight in factors
    )


def average(scores: Spread) -> Fraction:
    return Fraction(sum(score * weight for score, weight in scores), sum(weight for _, weight in scores))


@functools.lru_cache(maxsize=256)
def _totals(throws: tuple[Spread, ...]) -> tuple[int, int, int]:
    """The weights of all totals as the digits of one integer, the bits of a digit, and their sum.

    Multiplying such integers convolves their digits, so a whole level costs a few multiplications.
    """
    kinds = [(scores, len(list(run))) for scores, run in itertools.groupby(throws)]
    ways = math.prod(sum(weight for _, weight in scores) ** count for scores, count in kinds)
    bits = ways.bit_length() + 1
    packed = math.prod(
        sum(weight << score * bits for score, weight in each) ** count for each, count in kinds
    )
    return packed, bits, ways


def reach_chance(throws: tuple[Spread, ...], target: int) -> Fraction:
    """The chance that these throws add up to `target` or more."""
    if target <= 0:
        return Fraction(1)
    packed, bits, ways = _totals(throws)
    # As with casting out nines, the remainder is the sum of the digits that are left.
    return Fraction((packed >> target * bits) % ((1 << bits) - 1), ways)


def clear_chance(hand: Hand, throws: int, target: int) -> Fraction:
    return reach_chance((spread(hand),) * throws, target)


def full_hands(dice: Sequence[Shape]) -> Iterator[tuple[int, ...]]:
    """The hands worth throwing, as indices into `dice`. Only a multiplier is ever better left out."""
    sure = sum(die.kind != "multiplier" for die in dice)
    for size in range(min(HAND_SIZE, len(dice)), 0, -1):
        for slots in itertools.combinations(range(len(dice)), size):
            kinds = [dice[slot].kind for slot in slots]
            if "number" in kinds and (size == HAND_SIZE or size - kinds.count("multiplier") == sure):
                yield slots


@functools.lru_cache(maxsize=256)
def best_hand(dice: tuple[Shape, ...], throws: int, target: int) -> tuple[tuple[int, ...], Fraction]:
    """The hand with the best chance, and that chance. The higher average settles a tie."""
    hands = {slots: tuple(dice[slot] for slot in slots) for slots in full_hands(dice)}
    chances = {slots: clear_chance(hand, throws, target) for slots, hand in hands.items()}
    best = max(chances.values())
    tied = [slots for slots, chance in chances.items() if chance == best]
    return max(tied, key=lambda slots: average(spread(hands[slots]))), best
