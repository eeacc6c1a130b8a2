"""The constants of production and mastery. docs/developers/economy.md explains what keeps them stable."""

from decimal import Decimal

from fangcun.content.table import Record, constants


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


PRODUCTION = constants("production", Production)
MASTERY = constants("mastery", Mastery)
