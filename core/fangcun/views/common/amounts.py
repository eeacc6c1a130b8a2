"""An amount as the player edits it: a few digits, and a unit of their notation from a menu."""

import functools
from decimal import Decimal

from fangcun.text.notation import PLAIN_DIGITS, Language, Notation, screen_number
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View

_LAST_UNIT = 150
_UNITS_AROUND = 6


class AmountEntry(View):
    digits: str
    exponent: int


class AmountUnit(View):
    value: int
    """The exponent."""
    label: str


def amount_entry(translator: Translator, value: Decimal) -> AmountEntry:
    exponent = max(0, value.adjusted()) if value else 0
    exponent -= exponent % _step(translator.notation)
    if translator.notation == "plain" and exponent < PLAIN_DIGITS:
        exponent = 0
    return AmountEntry(f"{value.scaleb(-exponent).normalize():f}", exponent)


def amount_units(translator: Translator, in_hand: Decimal) -> list[AmountUnit]:
    """The units to offer: the first ones, and those near `in_hand`, which can be far larger late in play."""
    return _units(translator.notation, translator.language, amount_entry(translator, in_hand).exponent)


@functools.lru_cache(maxsize=8)
def _units(notation: Notation, language: Language, near: int) -> list[AmountUnit]:
    step = _step(notation)
    around = range(max(step, near - _UNITS_AROUND * step), near + (_UNITS_AROUND + 1) * step, step)
    return [AmountUnit(0, "×1")] + [
        AmountUnit(exponent, _label(screen_number(Decimal(f"1e{exponent}"), notation, language), exponent))
        for exponent in sorted({*range(step, _LAST_UNIT, step), *around})
    ]


def _label(one: str, exponent: int) -> str:
    return f"e{exponent}" if one.replace(",", "").isdigit() else one[1:]


def _step(notation: Notation) -> int:
    return 4 if notation == "myriad" else 3
