"""The sky into which echoes are set."""

from decimal import Decimal
from typing import NamedTuple

from fangcun.content.common.stats import Effect
from fangcun.content.fate.fate import Bounty
from fangcun.content.halls.halls import Element
from fangcun.content.table import Record, Row, constants, table
from fangcun.text.catalog import Text


class Star(NamedTuple):
    x: int
    y: int
    likes: Element


class Mansion(Row):
    lore: Text
    symbol: str
    stars: list[Star]
    lines: list[tuple[int, int]]
    boon: Effect
    """What it gives for ever once finished. Its light scales this."""


class Symbol(Row):
    lore: Text
    opening: str
    boon: Effect
    """What it gives for ever once its seven mansions are finished."""


class StarRules(Record):
    waiting: int
    arrival_minutes: tuple[int, int]
    minutes_a_light: tuple[Decimal, Decimal]
    qi_minutes_a_light: int
    liked_light: int
    line_light: int
    par_light: int
    mansion_pays: Bounty
    symbol_pays: Bounty


STAR_RULES = constants("star_rules", StarRules)
SYMBOLS = table("symbol", Symbol)
MANSIONS = table("mansion", Mansion)
MANSIONS_OF = {symbol: [each for each in MANSIONS.values() if each.symbol == symbol] for symbol in SYMBOLS}
