"""Scores a throw in exact arithmetic: points, times mult, rounded once.

`Scorer` gives only the score, quickly enough for the odds. `tally` lists the steps for the page to animate.
"""

import functools
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from fangcun.sidegames.dice.rules.conditions import BIT, completed
from fangcun.sidegames.dice.rules.faces import ONE, Face
from fangcun.sidegames.dice.rules.house import House
from fangcun.sidegames.dice.rules.reading import FACTOR_SCALE, Reading, is_wild, readings

StepKind = Literal["ignore", "add", "wild", "greedy", "copy", "multiply", "points", "mult", "times", "cap"]

BARE = House()


class Step(NamedTuple):
    kind: StepKind
    origin: int | str | None
    """The index of a die among those on the table, or the message key of a bonus."""
    amount: int
    points: int
    mult: int | Fraction


class Tally(NamedTuple):
    steps: list[Step]
    unrounded: int | Fraction
    score: int
    conditions: int
    chips: int


def rounded(numerator: int, denominator: int) -> int:
    """Divide and round, with halves going up. Python's `round` would take them to the even side."""
    return (2 * numerator + denominator) // (2 * denominator)


class Scorer(dict[tuple[Face, ...], int]):
    """The score of any faces in one house, worked out when first asked for."""

    def __init__(self, house: House, occasion: int, greedy: bool) -> None:
        self._house, self._occasion, self._greedy = house, occasion, greedy
        self._heeded = house.heeded()
        self._bonuses: dict[int, tuple[int, int, int]] = {}

    def __missing__(self, faces: tuple[Face, ...]) -> int:
        score = self[faces] = max(map(self.score, readings(faces, self._house.lens, self._greedy)))
        return score

    def conditions(self, reading: Reading) -> int:
        return reading.conditions | self._occasion | BIT["number"] * self._house.is_hit(reading)

    def score(self, reading: Reading) -> int:
        conditions = self.conditions(reading) & self._heeded
        points, mult, scale = self._bonuses.get(conditions) or self._bonus(conditions)
        score = rounded((reading.points + points) * mult * reading.factor, scale)
        return score if self._house.cap is None else min(score, self._house.cap)

    def _bonus(self, conditions: int) -> tuple[int, int, int]:
        """The points added, and the mult as a numerator and a denominator."""
        points, mult, times, scale = 0, 1, 1, FACTOR_SCALE
        every = completed(conditions)
        for term in self._house.terms:
            if count := (every & term.field).bit_count():
                points += term.points * count
                mult += term.mult * count
                if term.times != ONE:
                    times, scale = times * term.times**count, scale * ONE**count
        bonus = self._bonuses[conditions] = (points, mult * times, scale)
        return bonus


_scorer = functools.lru_cache(maxsize=64)(Scorer)


def scorer(house: House, occasion: int = 0, greedy: bool = False) -> Scorer:
    """`occasion` is the conditions that do not depend on the faces, such as being the first throw."""
    return _scorer(house, occasion, greedy)


def lowest(faces: Sequence[Face]) -> int | None:
    """The position of the smallest multiplier below 1, or else of the lowest number."""
    harmful = [
        (f.value, f.mark, at) for at, f in enumerate(faces) if f.kind == "multiplier" and f.value < ONE
    ]
    candidates = harmful or [(f.value, f.mark, at) for at, f in enumerate(faces) if f.kind == "number"]
    return min(candidates)[-1] if candidates else None


def without_lowest(faces: Sequence[Face]) -> tuple[Face, ...]:
    dropped = lowest(faces)
    return tuple(face for at, face in enumerate(faces) if at != dropped)


def tally(
    faces: Sequence[Face],
    house: House = BARE,
    occasion: int = 0,
    *,
    greedy: bool = False,
    drop_lowest: bool = False,
) -> Tally:
    """Score the faces. To score a borrowed die, add its face to `faces` and set `drop_lowest`."""
    dropped = lowest(faces) if drop_lowest else None
    kept = {at: face for at, face in enumerate(faces) if at != dropped}
    quick = scorer(house, occasion & house.heeded(), greedy)
    reading = max(readings(tuple(kept.values()), house.lens, greedy), key=quick.score)
    conditions = completed(quick.conditions(reading) | occasion)
    paying = [term for term in house.terms for _ in range((conditions & term.field).bit_count())]
    changes: list[tuple[StepKind, int | str | None, int]] = []
    if dropped is not None:
        changes.append(("ignore", dropped, 0))
    changes += _dice_points(kept, reading, house)
    for term in paying:
        changes += [("points", term.source, term.points)] if term.points else []
        changes += [("mult", term.source, term.mult)] if term.mult else []
    for (at, face), value in zip(kept.items(), reading.values, strict=True):
        changes += [("multiply", at, value)] if face.kind == "multiplier" else []
    changes += (("times", term.source, term.times) for term in paying if term.times != ONE)

    steps, points = [], 0
    mult: int | Fraction = 1
    for kind, origin, amount in changes:
        if kind in ("multiply", "times"):
            mult = Fraction(mult * amount, ONE)
        elif kind == "mult":
            mult += amount
        else:
            points += amount
        steps.append(Step(kind, origin, amount, points, mult))
    unrounded = points * mult
    score = rounded(unrounded.numerator, unrounded.denominator)
    if house.cap is not None and score > house.cap:
        score = house.cap
        steps.append(Step("cap", None, score, points, mult))
    return Tally(steps, unrounded, score, conditions, sum(term.chips for term in paying))


def _dice_points(
    kept: dict[int, Face], reading: Reading, house: House
) -> Iterator[tuple[StepKind, int, int]]:
    bends, lost = dict(house.lens), reading.total - reading.points
    for (at, face), value in zip(kept.items(), reading.values, strict=True):
        if face.kind == "multiplier":
            continue
        if lost and value == lost:
            lost = 0
            yield "ignore", at, 0
        elif face.kind == "blank":
            yield "copy", at, value
        elif is_wild(face, bends):
            yield "wild", at, value
        else:
            yield "add", at, face.value
            if value > face.value:
                yield "greedy", at, value - face.value
