"""The game's arithmetic: decimals of 19 digits with the widest exponent range."""

import decimal
import functools
from collections.abc import Callable
from decimal import Decimal
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")

CONTEXT = decimal.Context(
    prec=19,
    rounding=decimal.ROUND_HALF_EVEN,
    Emin=decimal.MIN_EMIN,
    Emax=decimal.MAX_EMAX,
    traps=[decimal.InvalidOperation, decimal.DivisionByZero, decimal.Overflow],
)
MAX_EXPONENT = 999_999
"""No stored number may have a power of ten above this, or below its negative."""

ZERO = Decimal(0)
ONE = Decimal(1)
TEN = Decimal(10)


def in_game_context(function: Callable[P, R]) -> Callable[P, R]:
    """Run `function` at the game's precision. The context is per thread, so every entry point needs this."""

    @functools.wraps(function)
    def entered(*args: P.args, **kwargs: P.kwargs) -> R:
        with decimal.localcontext(CONTEXT):
            return function(*args, **kwargs)

    return entered


def is_sound(value: Decimal) -> bool:
    """Whether the game could have produced this number: finite, and of a sane size and length."""
    return value.is_finite() and abs(value.adjusted()) <= MAX_EXPONENT and len(value.as_tuple().digits) <= 100


def power_once(base: Decimal, exponent: Decimal | int) -> Decimal:
    """`power` without the cache, for a base that will not come again."""
    # Normalised, because 2 and 2.0 share a cache entry and must not give differently written results.
    return CONTEXT.power(base, exponent).normalize(CONTEXT)


power = functools.lru_cache(maxsize=2048)(power_once)
"""Raise to a power. It is cached, since a fractional power costs hundreds of multiplications."""


def log10(value: Decimal) -> float:
    """For charts and estimates only: nothing saved may come from a float."""
    return float(CONTEXT.log10(value)) if value > 0 else 0.0


def series_total(first_price: Decimal, growth: Decimal, owned: int, count: int) -> Decimal:
    """The price of `count` more purchases, when purchase k (from 0) costs first_price × growth^k."""
    next_price = first_price * power(growth, owned)
    if count == 1:
        return next_price
    return next_price * ((power(growth, count) - ONE) / (growth - ONE))


def most_affordable(have: Decimal, total: Callable[[int], Decimal]) -> int:
    """The largest count whose total price is within `have`. Prices must rise without bound.

    It searches the real price, since an estimate by logarithm is often off by one at a boundary.
    """
    low, high = 0, 1
    while total(high) <= have:
        low, high = high, high * 2
    while high - low > 1:
        middle = (low + high) // 2
        if total(middle) <= have:
            low = middle
        else:
            high = middle
    return low
