"""Achievements, and what the side games pay."""

from decimal import Decimal

from fangcun.content.table import Record, Row, constants, table
from fangcun.text.catalog import Text


class Achievement(Row):
    about: Text
    measure: str
    """A name from game/achievements/measures.py, or `event:<tag>` for the tally of an event."""
    goal: Decimal
    tokens: int


class Prize(Record):
    wins_a_day: int
    tokens: int = 0
    chest: int | None = None
    """Its tier, from 0."""


class SidePrizes(Record):
    dice: Prize
    thunderstone: Prize


ACHIEVEMENTS = table("achievement", Achievement)
SIDE_PRIZES = constants("side_prizes", SidePrizes)
