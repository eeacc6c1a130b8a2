"""Affection, which only rises.

Each hour together adds to it, and saves up as much again. A touch or a gift collects from those savings,
which never expire. So an absence loses nothing, and no amount of clicking does better than twice the hours.
"""

from fangcun.content.companions.companions import CLOSENESS, COMPANIONS, MOTIONS, MotionId
from fangcun.kernel.clock import HOUR
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, message
from fangcun.kernel.records import Event
from fangcun.sect.companions.circle import find_companion, person, temperament_of
from fangcun.sect.disciples.names import name_of
from fangcun.sect.disciples.pats import Patted
from fangcun.sect.sect import Sect
from fangcun.sect.state import Companion, Name

HIGHEST_LEVEL = len(CLOSENESS)

feature = Feature[Sect]()


class GrewCloser(Event, tag="grew_closer"):
    disciple: int
    name: Name
    level: int

    def headline(self) -> Message:
        return message("event.grew_closer", name=name_of(self.name), level=level_name(self.level))


def level_name(level: int) -> Message:
    return Message(f"closeness.{CLOSENESS[level - 1].id}" if level else "companion.just_met")


def points(sect: Sect, companion: Companion) -> int:
    return _from_time(sect, companion) + companion.collected + companion.discoveries


def points_for(companion: Companion, level: int) -> int:
    return CLOSENESS[level - 1].points * temperament_of(companion.id).pace // 100 if level else 0


def saved_up(sect: Sect, companion: Companion) -> int:
    return max(0, companion.head_start + _from_time(sect, companion) - companion.collected)


def touch_gain(sect: Sect, companion: Companion, loved: bool = False) -> int:
    """Something that they love collects all their savings, and anything else a part, rounded up."""
    saved = saved_up(sect, companion)
    return saved if loved else -(-saved * COMPANIONS.touch_percent // 100)


def motions(companion: Companion) -> list[MotionId]:
    return [each.id for each in MOTIONS if each.level <= companion.level]


def update(sect: Sect, companion: Companion) -> None:
    """Raise their level if it is due, and set the timer for when time alone will raise it again."""
    before, have = companion.level, points(sect, companion)
    while companion.level < HIGHEST_LEVEL and have >= points_for(companion, companion.level + 1):
        companion.level += 1
    if companion.level > before:
        sect.world.report(GrewCloser(companion.id, person(sect, companion.id).name, companion.level))
    due = None
    if companion.level < HIGHEST_LEVEL:
        from_time = points_for(companion, companion.level + 1) - have + _from_time(sect, companion)
        due = companion.since + -(-from_time // COMPANIONS.points_an_hour) * HOUR
    sect.world.agenda.set(f"affection:{companion.id}", due)


@feature.timer("affection", subjects=lambda sect: {str(each.id) for each in sect.state.companions})
def _grow_closer(sect: Sect, number: str) -> None:
    if companion := find_companion(sect, int(number)):
        update(sect, companion)


@feature.reaction(Patted)
def _enjoy_pat(sect: Sect, event: Patted) -> None:
    if companion := find_companion(sect, event.disciple):
        companion.collected += touch_gain(sect, companion)
        update(sect, companion)


@feature.opener
def _schedule(sect: Sect) -> None:
    for companion in sect.state.companions:
        update(sect, companion)


def _from_time(sect: Sect, companion: Companion) -> int:
    return (sect.now - companion.since) // HOUR * COMPANIONS.points_an_hour
