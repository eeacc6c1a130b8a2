"""The constants of the economy. docs/economy.md explains what keeps it stable."""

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


class Production(Record):
    tier_bonus: list[Decimal]
    dry_buffer_minutes: int
    saving_share: Decimal


class Work(Record):
    places: int
    base: Decimal
    suited: Decimal
    craft_speed: Decimal
    seclusion_cultivation: Decimal
    pat_factor: Decimal
    pat_seconds: int


LEVELS = constants("levels", Levels)
PRODUCTION = constants("production", Production)
WORK = constants("work", Work)
