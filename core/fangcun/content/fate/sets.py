"""The sets of talismans, one for each realm."""

from decimal import Decimal
from typing import Literal

from fangcun.content.common.stats import Effect
from fangcun.content.table import Record, Row, constants, table
from fangcun.text.catalog import Text

Moment = Literal[
    "pat",
    "levels",
    "move",
    "recipes",
    "mastery",
    "technique",
    "recruit",
    "friendship",
    "breakthrough",
    "setback",
    "ascension",
    "homecoming",
    "crit",
    "chest",
    "wheel",
    "pill",
]
Deed = Literal[
    "qi",
    "goods",
    "surge",
    "insight",
    "mood",
    "scarce",
    "tutor",
    "wake",
    "furnace",
    "pills",
    "chest",
    "token",
    "polish",
    "copy",
    "cinnabar",
]


class Knack(Record):
    moment: Moment
    deed: Deed
    rest_hours: int
    amount: int = 0
    """Minutes, except for mood and cinnabar. Some deeds have no amount."""


class SetTalisman(Row):
    lore: Text
    set: str
    grade: int
    knack: Knack


class TalismanSet(Row):
    about: Text
    bonus: Effect
    """What wearing it gives with every talisman at its first level. It grows with each talisman and level."""
    whole: Effect
    """What wearing it also gives once it is complete."""

    @property
    def opening(self) -> str:
        return f"{self.id}_set"


class SetRules(Record):
    cinnabar: int
    weights: list[int]
    wish_within: int
    strength: list[Decimal]


SET_RULES = constants("set_rules", SetRules)
SETS = table("talisman_set", TalismanSet)
SET_TALISMANS = table("set_talisman", SetTalisman)
MEMBERS = {name: [each for each in SET_TALISMANS.values() if each.set == name] for name in SETS}
"""The talismans of each set, by grade."""
