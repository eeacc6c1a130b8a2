"""Measures how fast affection rises. `python -m tests.sect.companions.pace` prints the table."""

from typing import NamedTuple

from fangcun import Game, Pat
from fangcun.content.companions.companions import COMPANIONS
from fangcun.content.disciples.disciples import FOUNDER_IDS
from fangcun.kernel.clock import DAY, HOUR
from fangcun.sect.companions.affection import HIGHEST_LEVEL
from fangcun.sect.companions.touch import TOUCHES, Give, Touch
from tests.playing import sect_with


class Player(NamedTuple):
    hours_between: int
    acts: object
    """Gives the commands of one visit to one companion."""


def everything(number):
    return [*(Touch(number, kind) for kind in TOUCHES), *(Give(number, item) for item in COMPANIONS.gifts)]


PLAYERS = {
    "every touch and gift, every hour": Player(1, everything),
    "three visits a day": Player(8, lambda number: [Pat(number)]),
    "one visit a week": Player(7 * 24, lambda number: [Touch(number, kind) for kind in TOUCHES]),
    "never a touch": Player(24, lambda _: []),
}


def days_to_levels(player):
    """For each founder, the day on which the player finds each level reached."""
    game: Game = sect_with(items=dict.fromkeys(COMPANIONS.gifts, 50))
    days = {number: [] for number in FOUNDER_IDS}
    while any(len(each) < HIGHEST_LEVEL for each in days.values()):
        for companion in game.sect.state.companions:
            for command in player.acts(companion.id):
                game.apply(command)
            days[companion.id] += [game.now / DAY] * (companion.level - len(days[companion.id]))
        game.advance(player.hours_between * HOUR)
    return days


if __name__ == "__main__":
    for name, each in PLAYERS.items():
        for founder, reached in days_to_levels(each).items():
            print(f"{name}, founder {founder}:", *(f"{day:.0f}" for day in reached))
