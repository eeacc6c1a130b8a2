"""What bends the rules of one game: its dungeon rule, and the perk of the companion who reads along."""

from typing import NamedTuple

from fangcun.content.companions.companions import TemperamentId
from fangcun.sidegames.thunderstone.content.storybook import DungeonRule

GOLD_PER_BRIBE = 2
"""Under `bribes`, this much gold is one attack. A greedy monster takes one away for the same."""
RELAY_STEP = 2
MOST_RELAY = 12

STEADY_KEEPS = 1
EAGER_ATTACK = 1
DREAMY_EVERY = 4
"""A dreamy reader deals one more card on each turn that is a multiple of this."""
PROUD_ATTACK = 2
PLAYFUL_GOLD = 1
GENTLE_XP = 2


class Setting(NamedTuple):
    rule: DungeonRule | None = None
    perk: TemperamentId | None = None
    streak: int = 0
    """How many turns in a row, up to the last one, have won a fight."""


PLAIN = Setting()
"""The game as the rules are written."""


def relay_attack(streak: int) -> int:
    return min(MOST_RELAY, RELAY_STEP * streak)
