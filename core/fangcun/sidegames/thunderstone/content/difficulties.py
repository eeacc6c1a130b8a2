"""The difficulties of Thunderstone, and where its own cards are."""

from pathlib import Path

from fangcun.content.table import Row, table
from fangcun.text.catalog import Text


class DelveDifficulty(Row):
    about: Text
    boss_health_percent: int
    starting_xp: int = 0
    above_boss: int | None = None
    """How many monsters come before the boss in a short game."""
    seed: int | None = None


BUILT_IN_CARDS = Path(__file__).with_name("cards.csv")
DIFFICULTIES = table("delve_difficulty", DelveDifficulty)
