"""What the sensible bot thinks a run is worth for the levels to come, and not only for the next.

Worth is the root of the mean squared score. Squaring favours rare high scores, as a cheat should, since a
nudge or a palm turns a near miss into one. The bot reckons in floats, but the rules never do.
"""

import functools
import math

from msgspec.structs import replace

from fangcun.sidegames.dice.bots.builds import Build
from fangcun.sidegames.dice.content.effects import Bend, Tally
from fangcun.sidegames.dice.content.records import RULES
from fangcun.sidegames.dice.rules.bends import between_levels
from fangcun.sidegames.dice.rules.conditions import BIT, FIELD, completed
from fangcun.sidegames.dice.rules.faces import HAND_SIZE, ONE, Face, Hand
from fangcun.sidegames.dice.rules.house import House, house_of
from fangcun.sidegames.dice.rules.levels import LAST_LEVEL
from fangcun.sidegames.dice.rules.odds import landings
from fangcun.sidegames.dice.rules.reading import FACTOR_SCALE, Lens, readings
from fangcun.sidegames.dice.rules.state import Level, Run

_SHARES = {FIELD["first_throw"]: 0.24, FIELD["late_throw"]: 0.3, FIELD["nudged"]: 0.45, FIELD["palmed"]: 0.3}
"""About how much of a level's score comes from throws of each kind."""
_CALLED = range(RULES.called_numbers[-1][0], RULES.called_numbers[-1][1] + 1)
_AIM = 1.6
"""How much more a build values a throw that makes its call."""
_CHIP = 0.3
"""What a chip for every throw is worth, as a share of the score, with the whole run still ahead."""
_KNACKS: dict[Bend, float] = {
    "throws": 0.33,
    "target": -0.012,
    "palms": 0.3,
    "free_nudges": 0.33,
    "suspicion_rise": -0.022,
    "soft_catch": 0.08,
}
"""What one unit of each bend that no average shows is worth, as a share of the score."""
_INCOME: dict[Bend, float] = {"income": 1, "interest": 0.4, "discount": 3, "free_rerolls": 1, "gift": 1.5}
"""About how many chips one unit of each bend brings in a level."""
_INCOME_WORTH = 0.11
_SPARE_DIE = 0.17
_TYPICAL_CHIPS = 8
_GROWTH: dict[Tally, int] = {"number": 4, "pair": 6, "triple": 2, "straight": 4, "nudged": 4}
"""About how many more throws of each kind will have been made halfway through the rest of a whole run."""

Ways = list[tuple[int, int, float, bool]]
"""For each reading of some faces: its conditions, points and factor, and whether it can hit a call."""


class Squares(dict[tuple[Face, ...], float]):
    """The squared score of any faces, averaged over the numbers that later levels may call."""

    def __init__(self, house: House, near: int, build: Build, chip: float) -> None:
        self._reading, self._heeded = (house.lens, near, house.two_dice), house.heeded()
        self._bonuses = _Bonuses(house, build, chip)
        self._means: dict[Hand, float] = {}

    def __missing__(self, faces: tuple[Face, ...]) -> float:
        square = self[faces] = self._total([(1.0, *_ways(faces, *self._reading))])
        return square

    def mean(self, hand: Hand) -> float:
        if hand not in self._means:
            self._means[hand] = self._total(_ways_of_hand(hand, *self._reading))
        return self._means[hand]

    def _total(self, weighted: list[tuple[float, Ways, float]]) -> float:
        # A simulation spends most of its time here, which is why it compares without calling `max`.
        total, bonuses, heeded = 0.0, self._bonuses, self._heeded
        for chance, ways, share in weighted:
            missed = hit = 0.0
            for conditions, points, factor, hits in ways:
                miss_points, miss_mult, hit_points, hit_mult = bonuses[conditions & heeded]
                if (score := (points + miss_points) * miss_mult * factor) > missed:
                    missed = score
                if hits and (score := (points + hit_points) * hit_mult * factor) > hit:
                    hit = score
            missed *= missed
            total += chance * (missed + share * (hit * hit - missed) if hit else missed)
        return total


class _Bonuses(dict[int, tuple[float, float, float, float]]):
    """The points added and the mult for any conditions, without the called number and then with it."""

    def __init__(self, house: House, build: Build, chip: float) -> None:
        self._aims = sum(BIT[call] for call in build.aims)
        self._terms = [
            (term.field, term.points, term.mult, term.times / ONE + term.chips * chip) for term in house.terms
        ]
        self._always = 0.0, 1.0, 1.0
        for field, points, mult, times in self._terms:
            share, (a, b, c) = _SHARES.get(field, 0), self._always
            self._always = a + points * share, b + mult * share, c * (1 + (times - 1) * share)

    def __missing__(self, conditions: int) -> tuple[float, float, float, float]:
        both = self[conditions] = (*self._bonus(conditions), *self._bonus(conditions | BIT["number"]))
        return both

    def _bonus(self, conditions: int) -> tuple[float, float]:
        (points, mult, times), every = self._always, completed(conditions)
        for field, more_points, more_mult, factor in self._terms:
            if every & field:
                count = (every & field).bit_count()
                points, mult, times = (
                    points + more_points * count,
                    mult + more_mult * count,
                    times * factor**count,
                )
        return points, mult * times * (_AIM if conditions & self._aims else 1)


@functools.lru_cache(maxsize=256)
def _ways_of_hand(hand: Hand, lens: Lens, near: int, two_dice: bool) -> list[tuple[float, Ways, float]]:
    all_faces, weights, ways = landings(hand)
    pairs = zip(all_faces, weights, strict=True)
    return [(weight / ways, *_ways(faces, lens, near, two_dice)) for faces, weight in pairs]


@functools.lru_cache(maxsize=65536)
def _ways(faces: tuple[Face, ...], lens: Lens, near: int, two_dice: bool) -> tuple[Ways, float]:
    """The ways to read the faces, and the share of called numbers that one of them hits."""
    ways, reached = [], 0
    for reading in readings(faces, lens, False):
        calls = _calls_hit(reading.total, reading.twos if two_dice else None, near)
        ways.append((reading.conditions, reading.points, reading.factor / FACTOR_SCALE, calls > 0))
        reached |= calls
    return ways, reached.bit_count() / len(_CALLED)


@functools.cache
def _calls_hit(total: int, twos: frozenset[int] | None, near: int) -> int:
    """A bit for each number that may be called and that these dice would hit."""
    sums = (total, *(twos or ()))
    return sum(1 << call for call in _CALLED if any(abs(each - call) <= near for each in sums))


_squares = functools.lru_cache(maxsize=64)(Squares)


def _ahead(run: Run) -> float:
    """The share of the run that is still to come, in steps so that tables of scores can be used again."""
    return max(0, LAST_LEVEL + 1 - run.level.number) // 4 / 3


def squares(run: Run, build: Build, *, rival: bool) -> Squares:
    """`rival` is whether to reckon with the house rule of the next level."""
    level = Level(run.level.number, [])
    tally = {kind: run.tally.get(kind, 0) + round(more * _ahead(run)) for kind, more in _GROWTH.items()}
    typical = replace(run, chips=_TYPICAL_CHIPS, level=level, tally=tally, rivals=run.rivals if rival else [])
    return _squares(house_of(typical), between_levels(run)["near"], build, _CHIP * _ahead(run))


def knacks(run: Run, build: Build) -> float:
    """The logarithm of what the run is worth beyond its throws."""
    bends, spares = between_levels(run), max(0, len(run.dice) - HAND_SIZE)
    total = _SPARE_DIE * math.sqrt(spares)
    for bend, amount in bends.items():
        usable = spares > 0 if bend == "palms" else build.nudges or bend in ("throws", "target")
        total += amount * (_KNACKS.get(bend, 0) * usable + _INCOME.get(bend, 0) * _INCOME_WORTH * _ahead(run))
    return total
