"""Reads the faces of a throw: their numbers and patterns, before anything is paid for them."""

import functools
import itertools
import math
from typing import NamedTuple

from fangcun.sidegames.dice.content.records import Kind
from fangcun.sidegames.dice.rules.conditions import BIT, met
from fangcun.sidegames.dice.rules.faces import HAND_SIZE, ONE, Face

WILD_NUMBERS = range(1, 7)
SMALL, BIG = 9, 14
"""The greatest small total, and the least big one."""
FACTOR_SCALE = ONE**HAND_SIZE

Lens = frozenset[tuple[str, int]]
"""The bends in force that change how faces are read, each with its amount."""


class Reading(NamedTuple):
    values: tuple[int, ...]
    """What each face counts as: a wild's choice, a blank's copy, and any gain from Greedy."""
    total: int
    points: int
    """The total, less a die that adds no points."""
    twos: frozenset[int]
    """The sums of any two dice."""
    factor: int
    """The product of the multiplier dice, in parts of `FACTOR_SCALE`."""
    conditions: int


def is_wild(face: Face, bends: dict[str, int]) -> bool:
    engraved = face.mark == "wild" and "bare_faces" not in bends
    return engraved or (face.kind == "number" and face.value == 1 and "ones_wild" in bends)


@functools.lru_cache(maxsize=8192)
def readings(faces: tuple[Face, ...], lens: Lens, greedy: bool) -> tuple[Reading, ...]:
    """One reading, or with wild faces one for each choice of their numbers."""
    bends = dict(lens)
    plain = tuple([(face.kind, None if is_wild(face, bends) else face.value) for face in faces])
    found = _choices(plain, lens, greedy)
    if "bare_faces" in bends or not (marks := [face.mark for face in faces if face.mark]):
        return found
    engraved = met("each_keyword", len(marks))
    for keyword in ("gold", "jade", "iron"):
        engraved |= met(f"each_{keyword}", marks.count(keyword))
    return tuple([Reading(*each[:-1], each.conditions | engraved) for each in found])


@functools.lru_cache(maxsize=4096)
def _choices(faces: tuple[tuple[Kind, int | None], ...], lens: Lens, greedy: bool) -> tuple[Reading, ...]:
    """A wild face has no value."""
    kinds, found = tuple(kind for kind, _ in faces), []
    for choice in itertools.combinations_with_replacement(WILD_NUMBERS, sum(v is None for _, v in faces)):
        chosen = iter(choice)
        values = tuple([next(chosen) if value is None else value for _, value in faces])
        found.append(_read(kinds, values, lens, greedy))
    return tuple(found)


@functools.lru_cache(maxsize=4096)
def _read(kinds: tuple[Kind, ...], shown: tuple[int, ...], lens: Lens, greedy: bool) -> Reading:
    bends, values = dict(lens), list(shown)
    highest = max((values[at] for at, kind in enumerate(kinds) if kind == "number"), default=0)
    thrown, copies, factors = [], [], []
    for at, kind in enumerate(kinds):
        if kind == "multiplier":
            values[at] = shown[at] if shown[at] >= ONE else bends.get("no_losses", shown[at])
            factors.append(values[at])
        elif kind == "blank":
            values[at] = highest + greedy
            copies.append(values[at])
        else:
            values[at] += greedy and values[at] == highest
            thrown.append(values[at])
    numbers = thrown + copies
    total = sum(numbers)
    conditions = _patterns(sorted(numbers if "mirror" in bends else thrown), bends) | _kinds(numbers)
    return Reading(
        tuple(values),
        total,
        total - max(numbers, default=0) if "drop_highest" in bends else total,
        frozenset(map(sum, itertools.combinations(numbers, 2))),
        math.prod(factors) * ONE ** (HAND_SIZE - len(factors)),
        conditions | met("each_multiplier", len(factors)),
    )


def _patterns(rising: list[int], bends: dict[str, int]) -> int:
    steps = [after - before for before, after in itertools.pairwise(rising)]
    found = 0
    if 0 in steps or (1 in steps and "loose_pair" in bends):
        found |= BIT["pair"]
    if steps == [0, 0]:
        found |= BIT["triple"]
    spaced = "even_steps" in bends and len(steps) == 2 and steps[0] == steps[1] > 0
    if steps == [1, 1] or spaced or (steps == [1] and "short_straight" in bends):
        found |= BIT["straight"]
    return found


def _kinds(numbers: list[int]) -> int:
    total, odd = sum(numbers), sum(number % 2 for number in numbers)
    return (
        BIT["all_odd"] * (odd == len(numbers))
        | BIT["all_even"] * (odd == 0)
        | BIT["all_different"] * (len(set(numbers)) == HAND_SIZE)
        | BIT["small"] * (total <= SMALL)
        | BIT["big"] * (total >= BIG)
        | BIT["odd_total"] * (total % 2)
        | met("each_one", numbers.count(1))
        | met("each_four", numbers.count(4))
        | met("each_six", numbers.count(6))
    )
