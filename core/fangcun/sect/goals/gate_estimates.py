"""Estimates of the wait for a gate's echoes and cultivation, for a sect that is tended a few times a day.

The present rates alone would say "never" until a realm's last days, so these count on what such a player goes
on doing: learning, building, filling seats, and winning prizes as they lately have. They are in floats, and
nothing saved depends on them. The constants are read from the bots' play, and
tests/bots/test_gate_forecast.py holds them to it.
"""

import functools
import math
from decimal import Decimal
from statistics import median
from typing import NamedTuple

from fangcun.content.automation.unlocks import UNLOCKS
from fangcun.content.disciples.disciples import STAGES
from fangcun.content.doctrine.doctrine import LINES, SCHOOLS, TECHNIQUES, Technique, rank_effect
from fangcun.content.halls.growth import LEVELS
from fangcun.content.halls.halls import HALLS
from fangcun.content.realms.realms import HEAVENS
from fangcun.kernel.clock import DAY, HOUR, SECOND
from fangcun.kernel.numbers import log10
from fangcun.sect.disciples.roster import free_seats
from fangcun.sect.disciples.training import wait_to_ascend
from fangcun.sect.halls.levels import multiplier
from fangcun.sect.sect import Sect
from fangcun.sect.windfalls import speed

NEAR = 2 * HOUR
"""A wait for cultivation that is no longer than this is taken from the present rate alone."""

_STEP = 2 * HOUR
_FARTHEST = 90 * DAY
_SPEEDS_A_GATE = ("cultivation", "insight", "seats")
_GROWN_HALL_DECADES = 11
"""The multiplier, as a power of ten, of a level 50 hall with every node. Each hall is assumed to reach it."""
_BUILDING_TIME = 4 * DAY
"""The time constant of building: in this time, halls close all but 1/e of the gap to being fully grown."""
_CULTIVATION_FROM_BUILDING = 1.3
"""Decades (powers of ten) of cultivation per decade that halls add through bedrock.

It is above 1 because achievements and luck grow along with the halls.
"""
_INSIGHT_FROM_BUILDING = 0.055
"""Decades of insight per decade that halls add through bedrock. They come from artisanry and feng shui."""
_TRAINING_FROM_BUILDING = 0.025
"""The same for training, if the player aims at the gate: workers go into seclusion once halls are grown."""
_WAIT_FOR_A_VISIT = 4 * HOUR
"""Until Auto-ascend opens, a perfected disciple keeps the seat until the next of three visits a day."""
_INSIGHT_GROWTH = 0.005 / DAY
"""Decades of insight that students, achievements and luck add per millisecond."""
_CULTIVATION_FROM_ECHOES = 1.35
"""Decades of cultivation per decade that echoes give directly. It is above 1 because their qi buys levels."""
_SKIPPED_WHEN_CHOOSING = 0.08
"""A player who has skipped this share of the cheaper techniques is assumed to be aiming at the gate."""
_FEWEST_TO_JUDGE = 20
"""That share is of at least this many, or one technique skipped among a realm's last few would decide it."""


class _Lesson(NamedTuple):
    spent: float
    """The insight that this technique costs, together with all those learned before it."""
    stat: str
    gives: float
    """Seats, or decades of cultivation or insight."""


class _Seat(NamedTuple):
    first: float
    """The wait for its first echo."""
    life: float
    """The time from one echo to the next."""


def wait_for_echoes(sect: Sect, echoes: int) -> int | None:
    """The estimated milliseconds until the sect has that many echoes.

    None if nobody is on the way to ascending.
    """
    missing = echoes - sect.state.echoes
    if missing <= 0:
        return 0
    seats = _seats(sect, _lessons_ahead(sect))
    if not seats:
        return None
    low, high = -1, math.ceil(min(first + life * missing for first, life in seats))
    while high - low > 1:
        middle = (low + high) // 2
        if sum(1 + (middle - first) // life for first, life in seats if first <= middle) >= missing:
            high = middle
        else:
            low = middle
    return high


def wait_for_cultivation(sect: Sect, target: Decimal) -> int | None:
    stock = sect.state.cultivation
    steady = stock.wait_for(sect.now, target)
    if (steady is not None and steady <= NEAR) or stock.rate <= 0:
        return steady
    lessons = _lessons_ahead(sect)
    seats = sorted(_seats(sect, lessons), key=lambda seat: seat.first - seat.life, reverse=True)
    lessons.reverse()
    insight, insight_rate = (
        float(sect.insight),
        float(sect.state.insight.rate) / SECOND * speed(sect, "insight"),
    )
    echo_decades, halls_ahead = (
        _CULTIVATION_FROM_ECHOES * float(HEAVENS.echo_factor_decades),
        _bedrock_ahead(sect),
    )
    # In seconds of the present rate, which keeps the floats in range.
    missing = float(min(Decimal("1e300"), (target - sect.cultivation) / stock.rate))
    learned, echoes, echo_rate = dict.fromkeys(_SPEEDS_A_GATE, 0.0), 0.0, 0.0
    for time in range(0, _FARTHEST, _STEP):
        while lessons and lessons[-1].spent <= insight:
            lesson = lessons.pop()
            learned[lesson.stat] += lesson.gives
        while seats and seats[-1].first - seats[-1].life <= time:
            echo_rate += 1 / seats.pop().life
        built = halls_ahead * -math.expm1(-time / _BUILDING_TIME)
        decades = learned["cultivation"] + echo_decades * echoes + _CULTIVATION_FROM_BUILDING * built
        rate = 10 ** min(300.0, decades) / SECOND
        if rate * _STEP >= missing:
            return time + max(1, int(missing / rate))
        missing -= rate * _STEP
        echoes += echo_rate * _STEP
        faster = learned["insight"] + _INSIGHT_FROM_BUILDING * built + _INSIGHT_GROWTH * time
        insight += insight_rate * 10**faster * _STEP
    return steady


def _seats(sect: Sect, lessons: list[_Lesson]) -> list[_Seat]:
    """The seats that will give echoes: those in use, empty, or yet to be opened. Favourites are left out."""
    training = later = speed(sect, "training")
    if _chooses(sect.state.realm, tuple(sect.state.doctrine.items())):
        later *= 10 ** (_TRAINING_FROM_BUILDING * _bedrock_ahead(sect))
    seats = [
        _Seat(wait / training, max(1.0, float(STAGES[-1].ends_at / disciple.training.rate * SECOND) / later))
        for disciple in sect.state.disciples
        if not disciple.favourite and (wait := wait_to_ascend(sect, disciple)) is not None
    ]
    if not seats:
        return []
    life = median(seat.life for seat in seats)
    seats += [_Seat(life, life)] * free_seats(sect)
    by_hand = max(0, UNLOCKS["auto_ascend"].goal - sect.state.echoes)
    seats = [_Seat(seat.first + by_hand * _WAIT_FOR_A_VISIT / len(seats), seat.life) for seat in seats]
    for lesson in lessons:
        if lesson.stat == "seats":
            opens = sect.state.insight.wait_for(sect.now, Decimal(lesson.spent))
            seats += [] if opens is None else [_Seat(opens + life, life)] * int(lesson.gives)
    return seats


def _lessons_ahead(sect: Sect) -> list[_Lesson]:
    return list(_lessons_after(sect.state.realm, tuple(sect.state.doctrine.items())))


@functools.lru_cache(maxsize=2)
def _lessons_after(realm: int, doctrine: tuple[tuple[str, int], ...]) -> tuple[_Lesson, ...]:
    """The unknown techniques that speed a gate, in the order in which they will be learned.

    A player who takes the cheapest pays for every cheaper technique first. One who chooses pays only for as
    many of its school as each needs.
    """
    ranks, techniques = dict(doctrine), _techniques_up_to(realm)
    unknown = [(each, price) for each, price in techniques if ranks.get(each.line.id, 0) < each.rank]
    chooses = _chooses(realm, doctrine)
    known = dict.fromkeys(SCHOOLS, 0)
    for line_id, rank in doctrine:
        known[LINES[line_id].school] += rank if LINES[line_id].realm == realm else 0
    put_off: dict[str, list[float]] = {school: [] for school in SCHOOLS}
    lessons, spent = [], 0.0
    for technique, price in unknown:
        line = technique.line
        if line.stat in _SPEEDS_A_GATE:
            while put_off[line.school] and known[line.school] < technique.depth:
                spent += put_off[line.school].pop(0)
                known[line.school] += 1
            lessons.append(_Lesson(spent + price, line.stat, _gives(technique.id)))
        elif chooses:
            if line.realm == realm:
                put_off[line.school].append(price)
            continue
        spent += price
        known[line.school] += line.realm == realm
    return tuple(lessons)


@functools.lru_cache(maxsize=2)
def _chooses(realm: int, doctrine: tuple[tuple[str, int], ...]) -> bool:
    ranks = dict(doctrine)
    known = [ranks.get(each.line.id, 0) >= each.rank for each, _ in _techniques_up_to(realm)]
    return _passed_over(known) >= _SKIPPED_WHEN_CHOOSING


def _passed_over(known: list[bool]) -> float:
    """Of the techniques from the cheapest unknown to the dearest known, the share that is unknown."""
    reached = [place for place, is_known in enumerate(known, start=1) if is_known]
    first = known.index(False) if False in known else 0
    return (reached[-1] - len(reached)) / max(_FEWEST_TO_JUDGE, reached[-1] - first) if reached else 0.0


@functools.cache
def _techniques_up_to(realm: int) -> list[tuple[Technique, float]]:
    """With their prices, cheapest first."""
    priced = [(each, float(each.price)) for each in TECHNIQUES.values() if each.line.realm <= realm]
    return sorted(priced, key=lambda pair: pair[1])


@functools.cache
def _gives(technique: str) -> float:
    effect = rank_effect(TECHNIQUES[technique])
    return float(effect.value) if effect.stat == "seats" else log10(effect.value)


def _bedrock_ahead(sect: Sect) -> float:
    """The decades of cultivation that this realm's halls have yet to add."""
    halls = [hall.id for hall in HALLS.values() if hall.realm == sect.state.realm]
    reached = [multiplier(sect, hall).adjusted() if sect.level(hall) else 0 for hall in halls]
    return float(LEVELS.bedrock_exponent) * sum(max(0, _GROWN_HALL_DECADES - each) for each in reached)
