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
    """A multiplier's are in hundredths."""
    weights: list[int] = []
    """Equal, if left out."""
    price: int
    """For a starting die, what it counts as when sold."""
    chips: int | None = None
    """What a run starts with. None for a die of the shop."""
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
    """By the number of faces."""
    multiplier_upgrade_price: int


DICE = table("die", DieRow)
STARTING_DICE = {row.id: row for row in DICE.values() if row.chips is not None}
SHOP_DICE = {row.id: row for row in DICE.values() if row.chips is None}
UPGRADES = table("dice_upgrade", WareRow)
BLESSINGS = table("dice_blessing", WareRow)
RULES = constants("dice_rules", DiceRules)
