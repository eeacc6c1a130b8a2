"""The tables of luck: what can be drawn, how often, and what it pays."""

from decimal import Decimal
from typing import Annotated

from msgspec import Meta

from fangcun.content.common.stats import Effect
from fangcun.content.halls.halls import Element, RealmNumber
from fangcun.content.table import Record, Row, constants, table
from fangcun.text.catalog import Text

Rarity = Annotated[int, Meta(ge=0, le=3)]
"""Small, medium, large or huge."""
LARGE, HUGE = 2, 3


class Bounty(Record):
    """What a prize pays. The first five are in minutes."""

    qi: int = 0
    insight: int = 0
    training: int = 0
    goods: int = 0
    surge: int = 0
    mood: int = 0
    tokens: int = 0
    chest: int | None = None
    """Its tier, from 0."""
    blessings: int = 0
    technique: bool = False


class Lot(Row, kw_only=True):
    """One outcome that can be drawn from a table."""

    weight: Annotated[int, Meta(gt=0)] = 1
    rarity: Rarity = 0


class PrizeLot(Lot, kw_only=True):
    pays: Bounty


class ChestTier(Lot, kw_only=True):
    draws: int
    strength: Decimal


class CritGrade(Lot, kw_only=True):
    times: int
    notable: bool = False


class Dilemma(Record):
    safe: Text
    bold: Text
    won: Text
    lost: Text
    pays: Bounty
    """The prize if the bold choice wins. The safe choice pays the event's own prize."""


class Encounter(PrizeLot, kw_only=True):
    story: Text
    choice: Dilemma | None = None
    destination: str | None = None
    """The only place where it happens. A tale of the road has none."""


class Destination(Row):
    about: Text
    realm: RealmNumber
    minutes: int
    suits: list[Element]
    prize: Bounty
    needs: str | None = None
    """The opening that it waits for, if it does not come with its realm."""


class Blessing(Row):
    effect: Effect
    """The effect of one rank. Ranks add up; they do not multiply."""
    most: int | None = None


class Talisman(Row):
    grade: int
    effect: Effect


class FateRules(Record):
    tokens_a_day: int
    chest_minutes: int
    welcome_minutes: int
    welcome_tokens: int
    most_spins: int
    most_chests_at_once: int
    surge: Decimal
    crit_seconds: tuple[int, int]
    limits: dict[str, Decimal]


class TalismanRules(Record):
    slots: int
    pity: list[tuple[int, int]]
    """Pairs of (grade, draws), highest first. That grade or better is certain within that many draws."""
    copies: list[int]
    level_strength: Decimal
    spare_minutes: int
    ink_items: list[str]
    ink_minutes: list[int]
    ink_strength: Decimal


class TribulationRules(Record):
    needs: list[int]
    factor: int
    most_waiting: int
    wait_minutes: int


class ExpeditionRules(Record):
    suited: Decimal
    clock_percent: list[int]
    road: Lot
    first_tellings_kept: int
    choice_hours: int
    journal: int
    consolation: Decimal


FATE = constants("fate_rules", FateRules)
TALISMAN_RULES = constants("talisman_rules", TalismanRules)
TRIBULATION = constants("tribulation_rules", TribulationRules)
EXPEDITIONS = constants("expedition_rules", ExpeditionRules)
WHEEL_SLOTS = table("wheel_slot", PrizeLot)
CHEST_GRADES = table("chest_tier", ChestTier)
CHEST_PRIZES = table("chest_prize", PrizeLot)
CRIT_GRADES = table("crit_grade", CritGrade)
DIE_FACES = table("thunder_face", Lot)
GAMBLES = table("gamble", Lot)
ENCOUNTERS = table("expedition_event", Encounter)
DESTINATIONS = table("destination", Destination)
FIRST_DESTINATION = next(iter(DESTINATIONS.values()))
BLESSINGS = table("blessing", Blessing)
TALISMAN_GRADES = table("talisman_grade", Lot)
TALISMANS = table("talisman", Talisman)
