"""What companions are made from: temperaments, the levels of affection, motions and gifts."""

from typing import Literal

from fangcun.content.table import Record, Row, constants, table
from fangcun.text.catalog import Text

TemperamentId = Literal["steady", "dreamy", "eager", "proud", "playful", "gentle"]
MotionId = Literal["wave", "heart", "dance", "twirl", "flute", "offer_flower"]
TouchKind = Literal["stroke", "poke", "lift"]
Manner = Literal["eat_peach", "take_pill", "tea"]


class Companions(Record):
    chosen: int
    points_an_hour: int
    saved_at_first: int
    touch_percent: int
    discovery: int
    scene_levels: list[int]
    gifts: dict[str, Manner]
    """The items that can be given, each with the pose in which it is eaten or drunk."""
    plenty: int


class Temperament(Row):
    id: TemperamentId
    about: Text
    pace: int
    loves: list[str]
    dislikes: list[str]
    touch: TouchKind
    """The touch that they like best."""


class Closeness(Row):
    points: int


class Motion(Row):
    id: MotionId
    level: int


COMPANIONS = constants("companions", Companions)
TEMPERAMENTS = list(table("companion_temperament", Temperament).values())
CLOSENESS = list(table("closeness", Closeness).values())
"""The levels of affection. Level 1 is the first row, and a new companion is at level 0."""
MOTIONS = list(table("motion", Motion).values())
