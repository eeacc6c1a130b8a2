"""Writes numbers for people: four significant digits, in one of four notations."""

import decimal
from decimal import Decimal
from typing import Literal, get_args

Language = Literal["zh-Hant", "zh-Hans", "en"]
Notation = Literal["myriad", "scientific", "engineering", "short"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
NOTATIONS: tuple[Notation, ...] = get_args(Notation)

_MYRIADS = {
    "zh-Hant": "萬 億 兆 京 垓 秭 穰 溝 澗 正 載 極 恆河沙 阿僧祇 那由他 不可思議 無量 大數"
    " 無邊 無等 不可數 不可稱 不可思 不可量 不可說",
    "zh-Hans": "万 亿 兆 京 垓 秭 穰 沟 涧 正 载 极 恒河沙 阿僧祇 那由他 不可思议 无量 大数"
    " 无边 无等 不可数 不可称 不可思 不可量 不可说",
}
MYRIAD_UNITS = {language: ("", *units.split()) for language, units in _MYRIADS.items()}
_UNSPEAKABLE = 100
# A quintillion is Qn, since the usual Qi names the currency, and no unit is a lone O, which reads as a zero.
# The units that would follow are compounds, such as QaVg, which few can read or put in order.
_SHORT_UNITS = ("", "K", "M", "B", "T", "Qa", "Qn", "Sx", "Sp", "Oc", "No")
_SMALLEST_PLAIN = -4

_DOWN = decimal.Context(4, decimal.ROUND_DOWN, decimal.MIN_EMIN, decimal.MAX_EMAX)
_UP = decimal.Context(4, decimal.ROUND_UP, decimal.MIN_EMIN, decimal.MAX_EMAX)


def format_number(
    value: Decimal | int | str,
    notation: Notation = "myriad",
    language: Language = "zh-Hant",
    round_up: bool = False,
) -> str:
    """Write a number in four significant digits. Holdings round down; pass `round_up` for a price.

    Past its last unit the myriad form counts powers of 不可說 (1e100): 2.5e208 is `2.5億不可說²`, and
    where that would pass 14 characters, fewer digits are shown. The short form turns scientific at 1e33.
    Raises ValueError for an unknown notation or language, or a value that is not a finite number.
    """
    if notation not in NOTATIONS:
        raise ValueError(f"unknown notation {notation!r}: choose one of {', '.join(NOTATIONS)}")
    if language not in LANGUAGES:
        raise ValueError(f"unknown language {language!r}: choose one of {', '.join(LANGUAGES)}")
    context = _UP if round_up else _DOWN
    number = context.plus(_finite(value))
    if not number:
        return "0"
    sign, number = "-" if number < 0 else "", number.copy_abs()
    exponent = number.adjusted()
    if _SMALLEST_PLAIN <= exponent < (3 if notation == "short" else 4):
        return sign + _digits(number, 0)
    if notation == "myriad" and exponent > 0:
        return sign + _myriad(number, MYRIAD_UNITS.get(language, MYRIAD_UNITS["zh-Hant"]), context)
    if notation == "short" and 0 < exponent < 3 * len(_SHORT_UNITS):
        return sign + _digits(number, exponent - exponent % 3) + _SHORT_UNITS[exponent // 3]
    if notation == "engineering":
        exponent -= exponent % 3
    return f"{sign}{_digits(number, exponent)}e{exponent}"


def _finite(value: Decimal | int | str) -> Decimal:
    try:
        number = Decimal(value)
    except (decimal.InvalidOperation, TypeError):
        raise ValueError(f"not a number: {value!r}") from None
    if not number.is_finite():
        raise ValueError(f"not a finite number: {value!r}")
    return number


def _digits(number: Decimal, shift: int) -> str:
    return f"{_DOWN.normalize(_DOWN.scaleb(number, -shift)):f}"


_SUPERSCRIPT = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_MYRIAD_WIDTH = 14


def _myriad(number: Decimal, units: tuple[str, ...], context: decimal.Context) -> str:
    exponent = number.adjusted()
    times, rest = divmod(exponent, _UNSPEAKABLE)
    unit = units[rest // 4]
    if times:
        unit += units[-1] + (str(times).translate(_SUPERSCRIPT) if times > 1 else "")
    text = _digits(number, exponent - exponent % 4) + unit
    if len(text) > _MYRIAD_WIDTH and context.prec > 1:
        shorter = context.copy()
        shorter.prec -= 1
        return _myriad(shorter.plus(number), units, shorter)
    return text
