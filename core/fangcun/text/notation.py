"""Writes numbers for people: four significant digits, in one of five notations."""

import decimal
from decimal import Decimal
from typing import Literal, get_args

Language = Literal["zh-Hant", "zh-Hans", "en"]
Notation = Literal["myriad", "plain", "scientific", "engineering", "short"]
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
_MYRIADS_END = _UNSPEAKABLE + 4
PLAIN_DIGITS = 6
"""The plain form writes a number out in full up to this many digits."""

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
    The plain form writes every whole digit, as in `12,345`, and turns scientific at a million.
    Raises ValueError for an unknown notation or language, or a value that is not a finite number.
    """
    if notation not in NOTATIONS:
        raise ValueError(f"unknown notation {notation!r}: choose one of {', '.join(NOTATIONS)}")
    if language not in LANGUAGES:
        raise ValueError(f"unknown language {language!r}: choose one of {', '.join(LANGUAGES)}")
    exact = _finite(value)
    if not exact:
        return "0"
    context = _UP if round_up else _DOWN
    sign, exact = "-" if exact < 0 else "", exact.copy_abs()
    if notation == "plain" and 3 <= exact.adjusted() < PLAIN_DIGITS:
        whole = int(exact.to_integral_value(context.rounding))
        if whole < 10**PLAIN_DIGITS:
            return f"{sign}{whole:,}"
    digits, exponent = _rounded(exact, context)
    if notation == "plain" and exponent == 3:
        return sign + "1,000"  # A price just below it, rounded up.
    if _SMALLEST_PLAIN <= exponent < (3 if notation == "short" else 4):
        return sign + _shifted(digits, exponent)
    if notation == "myriad" and exponent > 0:
        return sign + _myriad(digits, exponent, MYRIAD_UNITS.get(language, MYRIAD_UNITS["zh-Hant"]), context)
    if notation == "short" and 0 < exponent < 3 * len(_SHORT_UNITS):
        return sign + _shifted(digits, exponent % 3) + _SHORT_UNITS[exponent // 3]
    shift = exponent % 3 if notation == "engineering" else 0
    return f"{sign}{_shifted(digits, shift)}e{exponent - shift}"


def screen_number(
    value: Decimal | int, notation: Notation, language: Language, round_up: bool = False
) -> str:
    """A number as the game shows it: `format_number`, but scientific where the myriad units run out.

    Nobody can tell at a glance whether 3恆河沙不可說 or 2億不可說² is more, or by how much.
    """
    if notation == "myriad" and value:
        _, exponent = _rounded(_finite(value).copy_abs(), _UP if round_up else _DOWN)
        if exponent >= _MYRIADS_END:
            notation = "scientific"
    return format_number(value, notation, language, round_up)


def _finite(value: Decimal | int | str) -> Decimal:
    try:
        number = Decimal(value)
    except (decimal.InvalidOperation, TypeError):
        raise ValueError(f"not a number: {value!r}") from None
    if not number.is_finite():
        raise ValueError(f"not a finite number: {value!r}")
    return number


def _rounded(number: Decimal, context: decimal.Context) -> tuple[Decimal, int]:
    """A positive number as digits from 1 to 9.999 and a power of ten.

    The power is kept apart, since rounding up can carry it past the largest that a Decimal holds.
    """
    digits = context.scaleb(number, -number.adjusted())
    return context.scaleb(digits, -digits.adjusted()), number.adjusted() + digits.adjusted()


def _shifted(digits: Decimal, places: int) -> str:
    return f"{_DOWN.normalize(_DOWN.scaleb(digits, places)):f}"


_SUPERSCRIPT = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_MYRIAD_WIDTH = 14


def _myriad(digits: Decimal, exponent: int, units: tuple[str, ...], context: decimal.Context) -> str:
    times, rest = divmod(exponent, _UNSPEAKABLE)
    unit = units[rest // 4]
    if times:
        unit += units[-1] + (str(times).translate(_SUPERSCRIPT) if times > 1 else "")
    text = _shifted(digits, exponent % 4) + unit
    if len(text) > _MYRIAD_WIDTH and context.prec > 1:
        shorter = context.copy()
        shorter.prec -= 1
        digits, carried = _rounded(digits, shorter)
        return _myriad(digits, exponent + carried, units, shorter)
    return text
