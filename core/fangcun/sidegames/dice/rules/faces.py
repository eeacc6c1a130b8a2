"""A die's faces and their weights, which is all that the odds depend on, and how to parse them."""

import functools
import re
import unicodedata
from decimal import Decimal
from typing import NamedTuple

from fangcun.kernel.messages import Refused, excerpt
from fangcun.sidegames.dice.content.records import DieRow, Kind, Mark

ONE = 100
"""A multiplier of 1: multipliers are whole hundredths, so that scores are exact."""
HIGHEST: dict[Kind, int] = {"number": 100, "multiplier": 2 * ONE, "blank": 0}
UNMARKED: tuple[Mark, ...] = ("",)
HAND_SIZE = 3
MOST_FACES = 100
HEAVIEST = 1000

_WRITTEN = re.compile(
    r"(?:(?P<number>[0-9]{1,30})|[x×](?P<multiplier>[0-9]{1,30}(?:\.[0-9]{1,2})?)|blank)"
    r"(?::(?P<weight>[0-9]{1,30}))?"
)


class Face(NamedTuple):
    kind: Kind
    value: int
    mark: Mark = ""

    def __str__(self) -> str:
        if self.kind == "multiplier":
            return f"×{self.value / ONE:g}"
        return str(self.value) if self.kind == "number" else ""


class Shape(NamedTuple):
    kind: Kind
    values: tuple[int, ...]
    weights: tuple[int, ...]
    marks: tuple[Mark, ...]

    def face(self, index: int) -> Face:
        return Face(self.kind, self.values[index], self.marks[index])

    def side_of(self, face: Face) -> int:
        return next(index for index in range(len(self.values)) if self.face(index) == face)

    def merged(self) -> dict[int, int]:
        """The weight of each value, over all the faces that show it."""
        weights: dict[int, int] = {}
        for value, weight in zip(self.values, self.weights, strict=True):
            weights[value] = weights.get(value, 0) + weight
        return weights

    def mean(self) -> float:
        return sum(value * weight for value, weight in self.merged().items()) / sum(self.weights)

    def differences(self, other: "Shape") -> list[int]:
        """The faces whose value, keyword or weight is not that of `other`."""
        return [
            index
            for index, weight in enumerate(self.weights)
            if (self.face(index), weight) != (other.face(index), other.weights[index])
        ]


Hand = tuple[Shape, ...]


def fresh(row: DieRow) -> Shape:
    sides = len(row.faces)
    return Shape(row.kind, tuple(row.faces), tuple(row.weights or [1] * sides), UNMARKED * sides)


@functools.lru_cache(maxsize=1024)
def distinct_faces(die: Shape) -> tuple[tuple[Face, int], ...]:
    """Each different face, with the weight of all the sides that show it."""
    weights: dict[Face, int] = {}
    for index, weight in enumerate(die.weights):
        face = die.face(index)
        weights[face] = weights.get(face, 0) + weight
    return tuple(weights.items())


def read_die(text: str) -> Shape:
    """Parse a die written like `1,2,3,4`, `1:3,2,6:3` (with weights), `x0.8,x1.4` or `blank`."""
    if text.count(",") >= MOST_FACES:
        raise Refused("dice.limit.faces", most=MOST_FACES)
    read = [_read_face(part) for part in unicodedata.normalize("NFKC", text).lower().split(",")]
    if len(read) > MOST_FACES:  # full-width commas
        raise Refused("dice.limit.faces", most=MOST_FACES)
    if len({face.kind for face, _ in read}) > 1:
        raise Refused("dice.limit.mixed")
    values, weights = tuple(face.value for face, _ in read), tuple(weight for _, weight in read)
    return Shape(read[0][0].kind, values, weights, UNMARKED * len(read))


def _read_face(text: str) -> tuple[Face, int]:
    found = _WRITTEN.fullmatch(text.strip())
    if not found:
        raise Refused("dice.limit.not_a_face", face=excerpt(text, 30), most=HIGHEST["number"])
    if found["multiplier"]:
        face = Face("multiplier", int(Decimal(found["multiplier"]) * ONE))
    else:
        face = Face("number", int(found["number"])) if found["number"] else Face("blank", 0)
    if face.value > HIGHEST[face.kind]:
        raise Refused("dice.limit.value", most=str(Face(face.kind, HIGHEST[face.kind])))
    weight = int(found["weight"] or 1)
    if not 1 <= weight <= HEAVIEST:
        raise Refused("dice.limit.weight", most=HEAVIEST)
    return face, weight
