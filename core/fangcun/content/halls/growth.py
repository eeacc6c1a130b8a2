"""The constants of hall levels and nodes. docs/developers/economy.md explains what keeps them stable."""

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
    bedrock_exponent: Decimal
    base_cultivation: Decimal


class Nodes(Record):
    factor: Decimal
    first_price: Decimal
    last_level: int


LEVELS = constants("levels", Levels)
NODES = constants("nodes", Nodes)
