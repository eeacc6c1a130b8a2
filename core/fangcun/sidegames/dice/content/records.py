"""The dice, wares, calls, charms, rivals, stakes and levels of King of Cheats."""

from typing import Literal

from fangcun.content.table import Record, Row, constants, table
from fangcun.sidegames.dice.content.effects import Effect
from fangcun.text.catalog import Text

Kind = Literal["number", "multiplier", "blank"]
Keyword = Literal["gold", "jade", "iron", "wild", "oiled"]
Mark = Literal["", Keyword]
"""The keyword engraved on a face, if it has one."""
UpgradeId = Literal["weight", "recarve", "raise", "lower", "plumb", Keyword]
BlessingId = Literal["greedy", "rewind", "pauper", "borrow"]
CallId = Literal["number", "pair", "triple", "straight"]
Family = Literal["number", "pair", "straight", "faces", "cheating", "purse"]


class Unlock(Record):
    measure: str
    """A name from sidegames/dice/rules/records.py."""
    goal: int


class DieUnlock(Unlock):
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
    unlock: DieUnlock | None = None


class WareRow(Row):
    about: Text
    price: int


class UpgradeRow(Effect, kw_only=True):
    """The effect is that of a keyword, while its face is up."""

    price: int


class CallRow(Effect, kw_only=True):
    manual_points: int
    manual_mult: int
    """With `manual_points`, what each manual adds to the call's pay."""


class CharmRow(Effect, kw_only=True):
    family: Family
    price: int
    unlock: Unlock | None = None


class RivalRow(Effect, kw_only=True):
    from_level: int = 0
    greeting: Text
    gloat: Text
    beaten: Text


class PerkRow(Effect, kw_only=True):
    """What a companion of one temperament brings, and says."""

    greeting: Text
    cheer: Text
    wince: Text
    won: Text
    lost: Text


class LevelRow(Record):
    target: int
    old_target: int
    """The target in a run from a format 1 save, whose dice were bought before calls multiplied scores."""
    base: int
    room: str


class Shelves(Record):
    """How many wares of each kind a shop shows."""

    charms: int
    manuals: int
    dice: int
    upgrades: int
    blessings: int


class DiceRules(Record):
    levels: list[LevelRow]
    endless_growth_percent: int
    chips_per_unused_throw: int
    called_numbers: list[tuple[int, int]]
    """The least and greatest number that each level may call. The last pair serves all later levels."""
    rival_every: int
    suspicion_least: int
    suspicion_most: int
    suspicion_rise: int
    suspicion_fall: int
    fine: int
    first_shop: list[str]
    early_shops: int
    early_shelves: Shelves
    shelves: Shelves
    reroll_price: int
    most_rerolls: int
    manual_price: int
    interest_per: int
    upgrade_surcharge: dict[str, int]
    """What an upgrade costs extra, by the die's number of faces."""
    multiplier_upgrade_price: int


DICE = table("die", DieRow)
STARTING_DICE = {row.id: row for row in DICE.values() if row.chips is not None}
SHOP_DICE = {row.id: row for row in DICE.values() if row.chips is None}
UPGRADES = table("dice_upgrade", UpgradeRow)
BLESSINGS = table("dice_blessing", WareRow)
CALLS = table("dice_call", CallRow)
CHARMS = table("dice_charm", CharmRow)
RIVALS = table("dice_rival", RivalRow)
PERKS = table("dice_perk", PerkRow)
STAKES = list(table("dice_stake", Effect).values())
"""Each stake also has the effects of those before it."""
RULES = constants("dice_rules", DiceRules)
