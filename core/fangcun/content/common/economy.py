"""The constants of the economy. docs/developers/economy.md explains what keeps it stable."""

from decimal import Decimal

from fangcun.content.table import Record, constants


class Levels(Record):
    first_price: Decimal
    growth: Decimal
    steep_from: int
    steep_growth: Decimal
    base_qi: Decimal
    base_qi_exponent: Decimal
    leap_every: int
    leap_factor: Decimal
    leap_minutes: int
    leap_minutes_cap: int
    tribute_share: Decimal
    foundation_exponent: Decimal
    base_cultivation: Decimal


class Nodes(Record):
    factor: Decimal
    first_price: Decimal
    last_level: int


class Production(Record):
    tier_bonus: list[Decimal]
    artisanry: Decimal
    dry_buffer_minutes: int
    saving_share: Decimal
    porter_speed: Decimal
    byproduct_minutes: int
    most_recipes: int


class Mastery(Record):
    milestones: int
    first_minutes: int
    growth: Decimal
    factor: Decimal
    steps_a_quality: int
    quality_yield: Decimal


class Pats(Record):
    factor: Decimal
    seconds: int


LEVELS = constants("levels", Levels)
NODES = constants("nodes", Nodes)
PRODUCTION = constants("production", Production)
MASTERY = constants("mastery", Mastery)
PATS = constants("pats", Pats)
