"""What hall levels and nodes cost and give: pure functions of the content."""

import functools
from collections.abc import Iterable, Mapping
from decimal import ROUND_CEILING, Decimal

from fangcun.content.halls.growth import LEVELS, NODES
from fangcun.content.halls.halls import HALL_LINES, HALL_RECIPES, HALLS, RANKS
from fangcun.content.production.crafts import MAKERS, Recipe
from fangcun.kernel.numbers import TEN, ZERO, power, series_total


@functools.cache
def base_qi(hall: str) -> Decimal:
    """A hall's qi per second, before any multiplier."""
    return LEVELS.base_qi * power(TEN, HALLS[hall].offset * LEVELS.base_qi_exponent)


@functools.cache
def offset(hall: str) -> Decimal:
    return power(TEN, HALLS[hall].offset)


def leap_factor(level: int) -> Decimal:
    return power(LEVELS.leap_factor, level // LEVELS.leap_every)


def level_factor(level: int) -> Decimal:
    return level * leap_factor(level)


def next_leap(level: int) -> int:
    return (level // LEVELS.leap_every + 1) * LEVELS.leap_every


@functools.lru_cache(maxsize=4096)
def level_price(hall: str, level: int, count: int) -> Decimal:
    """The qi for `count` levels on top of `level`."""
    first = LEVELS.first_price * offset(hall)
    gentle = min(count, max(0, LEVELS.steep_from - level))
    total = series_total(first, LEVELS.growth, level, gentle) if gentle else ZERO
    if count > gentle:
        steep_first = first * power(LEVELS.growth, LEVELS.steep_from)
        owned = level + gentle - LEVELS.steep_from
        total += series_total(steep_first, LEVELS.steep_growth, owned, count - gentle)
    return total


def waits_to_leap(level: int) -> bool:
    return (level + 1) % LEVELS.leap_every == 0


def level_items(hall: str, level: int, count: int) -> dict[str, Decimal]:
    """The items for every leap among `count` levels on top of `level`."""
    cost: dict[str, Decimal] = {}
    for leap in range(next_leap(level), level + count + 1, LEVELS.leap_every):
        for item, needed in _leap_items(hall, leap):
            cost[item] = cost.get(item, ZERO) + needed
    return cost


@functools.lru_cache(maxsize=128)
def _leap_items(hall: str, leap: int) -> tuple[tuple[str, Decimal], ...]:
    minutes = Decimal(min(LEVELS.leap_minutes_cap, LEVELS.leap_minutes * (leap // LEVELS.leap_every) ** 3))
    shares = (HALL_RECIPES[hall][0], 1), (MAKERS[HALLS[hall].tribute][0], LEVELS.tribute_share)
    return tuple((recipe.output, _output(recipe, leap - 1, minutes * share)) for recipe, share in shares)


@functools.cache
def node_terms(hall: str, line: int, rank: int) -> tuple[int, Decimal]:
    """The hall level that a node needs, and its price.

    Nodes are spread over the levels in this order: the first rank of every line, then every second rank, and
    so on.
    """
    lines = len(HALL_LINES[hall])
    level = Decimal(NODES.last_level * ((rank - 1) * lines + line + 1)) / (lines * RANKS)
    return int(level.to_integral_value(ROUND_CEILING)), NODES.first_price * offset(hall) * power(
        LEVELS.growth, level
    )


def goods(item: str, level: int, minutes: Decimal) -> Decimal:
    """How many of an item its first recipe makes in `minutes`, in a hall of that level."""
    return _output(MAKERS[item][0], level, minutes)


def summed(costs: Iterable[Mapping[str, Decimal]]) -> dict[str, Decimal]:
    """Add up the items of several costs."""
    total: dict[str, Decimal] = {}
    for cost in costs:
        for item, count in cost.items():
            total[item] = total.get(item, ZERO) + count
    return total


def _output(recipe: Recipe, level: int, minutes: Decimal) -> Decimal:
    return (minutes * level * recipe.count / recipe.minutes).to_integral_value(ROUND_CEILING)
