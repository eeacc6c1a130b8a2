"""The difficulties of Thunderstone. Its cards are in thunderstone_cards.csv."""

from fangcun.content.catalog import Text
from fangcun.content.table import Row, table


class DelveDifficulty(Row):
    about: Text
    boss_health_percent: int
    starting_xp: int = 0
    above_boss: int | None = None
    """How many monsters come before the boss in a short game."""
    seed: int | None = None


DIFFICULTIES = table("delve_difficulty", DelveDifficulty)
