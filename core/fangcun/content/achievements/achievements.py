"""The achievements: those of the sect, and those in each side game's own tables."""

from decimal import Decimal

from fangcun.content.table import Row, table
from fangcun.text.catalog import Text


class Achievement(Row):
    about: Text
    measure: str
    """A name from game/achievements/measures.py, or `event:<tag>` for the tally of an event."""
    goal: Decimal
    tokens: int


ACHIEVEMENTS = table("achievement", Achievement)
