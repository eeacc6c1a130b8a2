"""The dice, upgrades, blessings and levels of King of Cheats."""

from typing import Literal

from fangcun.content.table import Record, Row, constants, table
from fangcun.text.catalog import Text

Kind = Literal["number", "multiplier", "blank"]
UpgradeId = Literal["weight", "recarve", "raise"]
BlessingId = Literal["greedy", "rewind", "pauper", "borrow"]


class Unlock(Record):
    measure: str
    """A name from sidegames/dice/rules/records.py."""
    goal: int
    task: Text


class DieRow(Row, kw_only=True):
    about: Text
    kind: Kind = "number"
    faces: list[int]
    """The value of each face. A multiplier die's values are in hundredths."""
    weights: list[int] = []
    """How likely each face is. If it is left out, all faces are equally likely."""
    price: int
    """For a starting die, what it counts as when sold."""
    chips: int | None = None
    """The chips that a run with this starting die begins with. None for a die that is sold in the shop."""
    unlock: Unlock | None = None


class WareRow(Row):
    about: Text
    price: int


class LevelRow(Record):
    target: int
    base: int
    room: str


class DiceRules(Record):
    levels: list[LevelRow]
    endless_growth_percent: int
    chips_per_unused_throw: int
    call_every: int
    call_chips: int
    suspicion_least: int
    suspicion_most: int
    suspicion_rise: int
    suspicion_fall: int
    fine: int
    first_shop: list[str]
    dice_offered: int
    upgrades_offered: int
    blessings_offered: int
    upgrade_surcharge: dict[str, int]
    """What an upgrade costs extra, by the die's number of faces."""
    multiplier_upgrade_price: int


DICE = table("die", DieRow)
STARTING_DICE = {row.id: row for row in DICE.values() if row.chips is not None}
SHOP_DICE = {row.id: row for row in DICE.values() if row.chips is None}
UPGRADES = table("dice_upgrade", WareRow)
BLESSINGS = table("dice_blessing", WareRow)
RULES = constants("dice_rules", DiceRules)
