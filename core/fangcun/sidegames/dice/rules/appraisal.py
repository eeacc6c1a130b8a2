"""Compares changes to one die of a hand by their average, to suggest where an upgrade should go."""

import operator
from collections.abc import Iterator, Mapping

from fangcun.sidegames.dice.content.records import UpgradeId
from fangcun.sidegames.dice.rules.faces import Face, Hand, Shape, distinct_faces
from fangcun.sidegames.dice.rules.odds import landings
from fangcun.sidegames.dice.rules.upgrades import KEYWORDS, fits, outcomes


class Place(dict[Face, float]):
    """One place in a hand: the hand's average, given the face that shows there.

    The average with any die in that place is a weighted sum of these, so trying many dice costs little.
    """

    def __init__(self, hand: Hand, position: int, values: Mapping[tuple[Face, ...], float]) -> None:
        self._others, self._values = landings(hand[:position] + hand[position + 1 :]), values

    def __missing__(self, face: Face) -> float:
        others = self._others
        values = [self._values[tuple(sorted((*faces, face)))] for faces in others.faces]
        mean: float = sum(map(operator.mul, others.weights, values)) / others.ways
        self[face] = mean
        return mean

    def mean(self, die: Shape) -> float:
        return sum([self[face] * weight for face, weight in distinct_faces(die)]) / sum(die.weights)

    def upgraded(self, die: Shape, upgrade: UpgradeId) -> Iterator[tuple[float, int | None]]:
        """The average after the upgrade, with each number that is worth naming for it."""
        if not fits(die, upgrade):
            return
        if upgrade == "recarve":
            yield from self._recarved(die)
            return
        numbers: list[int | None] = [None]
        if upgrade == "plumb":
            numbers = [max(distinct_faces(die), key=lambda each: self[each[0]])[0].value]
        elif upgrade in KEYWORDS:
            numbers = [*self._to_engrave(die, wild=upgrade == "wild")]
        for value in numbers:
            if possible := outcomes(die, upgrade, value):
                yield self.mean(possible[0]), value

    def _to_engrave(self, die: Shape, *, wild: bool) -> list[int]:
        """A wild goes on the face that loses most, and any other keyword on the one that earns most."""
        best = max(self[face] for face, _ in distinct_faces(die))
        merits = [
            (weight * (2 * best - self[face] if wild else self[face]), face.value)
            for at, weight in enumerate(die.weights)
            if not (face := die.face(at)).mark
        ]
        return [max(merits)[1]] if merits else []

    def _recarved(self, die: Shape) -> Iterator[tuple[float, int]]:
        """Only one face changes, which spares making a die for every outcome."""
        faces, ways, before = (
            [die.face(at) for at in range(len(die.values))],
            sum(die.weights),
            self.mean(die),
        )
        for value in sorted(set(die.values)):
            gains = [
                (self[Face(face.kind, value, face.mark)] - self[face]) * weight
                for face, weight in zip(faces, die.weights, strict=True)
                if face.value != value
            ]
            if gains:
                yield before + sum(gains) / len(gains) / ways, value
