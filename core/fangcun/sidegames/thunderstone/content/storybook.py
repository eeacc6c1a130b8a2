"""The chapters of the storybook, and the dungeon rules that they are played under."""

from typing import Literal

from fangcun.content.table import Row, table
from fangcun.text.catalog import Text

DungeonRule = Literal[
    "night_market",
    "upside_down",
    "feast",
    "bribes",
    "echo",
    "flying_swords",
    "grudge",
    "single_combat",
    "examination",
    "dream",
    "relay",
    "siege",
]


class Chapter(Row):
    rule: DungeonRule
    boss: str
    boss_health: int
    heroes: list[str]
    """Four types of hero."""
    village: list[str]
    monsters: list[str]
    """Three groups."""
    prizes: list[str]
    """The cards, hero types and monster groups that stay out of the free game until this chapter is won."""
    opening: Text
    midway: Text
    arrival: Text
    won: Text
    lost: Text


CHAPTERS = table("delve_chapter", Chapter)
NUMBERS = {chapter: number for number, chapter in enumerate(CHAPTERS, 1)}
