"""The next thing worth aiming for, with its time."""

from typing import NamedTuple

from fangcun.content.economy import LEVELS
from fangcun.content.halls import HALLS
from fangcun.kernel.messages import Amount, Message, message
from fangcun.sect.halls import is_open
from fangcun.sect.offers import level_offer
from fangcun.sect.prices import next_leap
from fangcun.sect.sect import Sect, hall_name


class Goal(NamedTuple):
    title: Message
    reward: Message
    hall: str
    """Where to work towards it."""
    done: int
    total: int
    wait: int | None
    """Milliseconds at present rates; None for never."""


def next_goal(sect: Sect) -> Goal:
    """The next hall; once all stand, the nearest leap."""
    hall = next((hall for hall in HALLS.values() if not sect.level(hall.id)), None)
    if hall is None:
        reward = message("goal.leap", factor=Amount(LEVELS.leap_factor))
        leaps = [_level_goal(sect, hall.id, next_leap(state.level), reward) for hall, state in sect.built()]
        return min(leaps, key=lambda goal: (goal.wait is None, goal.wait))
    if hall.opens and not is_open(sect, hall):
        return _level_goal(
            sect, hall.opens.hall, hall.opens.level, message("goal.opens", hall=hall_name(hall.id))
        )
    title = message("goal.build", hall=hall_name(hall.id))
    return Goal(title, message("goal.new_hall"), hall.id, 0, 1, level_offer(sect, hall.id).wait)


def _level_goal(sect: Sect, hall: str, level: int, reward: Message) -> Goal:
    title = message("goal.level", hall=hall_name(hall), level=level)
    return Goal(
        title, reward, hall, sect.level(hall), level, level_offer(sect, hall, level - sect.level(hall)).wait
    )
