"""Scores one throw in exact arithmetic, and lists the steps for the page to animate."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from fangcun.sidegames.dice.rules.faces import ONE, Face

StepKind = Literal["ignore", "add", "greedy", "copy", "multiply"]


class Step(NamedTuple):
    kind: StepKind
    position: int
    """The index of the die among those on the table."""
    amount: int
    total: int | Fraction


class Tally(NamedTuple):
    steps: list[Step]
    unrounded: int | Fraction
    score: int


def rounded(numerator: int, denominator: int) -> int:
    """Divide and round, with halves going up. Python's `round` would take them to the even side."""
    return (2 * numerator + denominator) // (2 * denominator)


def lowest(faces: Sequence[Face]) -> int | None:
    """The position of the smallest multiplier below 1, or else of the lowest number."""
    harmful = [(f.value, at) for at, f in enumerate(faces) if f.kind == "multiplier" and f.value < ONE]
    candidates = harmful or [(f.value, at) for at, f in enumerate(faces) if f.kind == "number"]
    return min(candidates)[1] if candidates else None


def tally(faces: Sequence[Face], *, greedy: bool = False, drop_lowest: bool = False) -> Tally:
    """Score the faces. To score a borrowed die, add its face to `faces` and set `drop_lowest`."""
    dropped = lowest(faces) if drop_lowest else None
    steps = [] if dropped is None else [Step("ignore", dropped, 0, 0)]
    kept = [(at, face) for at, face in enumerate(faces) if at != dropped]
    numbers = [(at, face.value) for at, face in kept if face.kind == "number"]
    highest = max((value for _, value in numbers), default=0)
    total: int | Fraction = 0
    for at, value in numbers:
        steps.append(Step("add", at, value, total := total + value))
        if greedy and value == highest:
            steps.append(Step("greedy", at, 1, total := total + 1))
    copied = highest + 1 if greedy and numbers else highest
    for at, face in kept:
        if face.kind == "blank":
            steps.append(Step("copy", at, copied, total := total + copied))
    for at, face in kept:
        if face.kind == "multiplier":
            steps.append(Step("multiply", at, face.value, total := Fraction(total * face.value, ONE)))
    return Tally(steps, total, rounded(total.numerator, total.denominator))
