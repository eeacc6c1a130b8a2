"""The six schools and their lines of techniques. Prices and strengths follow from each realm's budget."""

from collections.abc import Callable
from decimal import Decimal
from math import lcm
from typing import Literal, NamedTuple

from fangcun.content.common.stats import Effect
from fangcun.content.halls.halls import RANKS, RealmNumber, SchoolId
from fangcun.content.realms.realms import PACE, REALMS
from fangcun.content.table import Record, Row, constants, table
from fangcun.kernel.clock import SECONDS_A_DAY
from fangcun.kernel.modifiers import ALL
from fangcun.kernel.numbers import TEN, in_game_context, power
from fangcun.text.catalog import Text

Budget = Literal["broad_qi", "hall_qi", "cultivation"]


class School(Row):
    lore: Text


class Line(Row):
    school: SchoolId
    realm: RealmNumber
    stat: str
    value: Decimal | None = None
    """What each rank gives, unless a `budget` decides it."""
    budget: Budget | None = None
    scope: str = ALL
    after: str | None = None
    """Another line, whose first rank must be known before this one can be learned."""
    early: bool = False
    """If true, all five of its ranks come in the first part of its realm."""
    gradual: bool = False
    """If true, an early line is only priced early: its ranks need as many others known as any line's do."""


class Endless(Row):
    """A technique of the last realm that can be learned again and again."""

    school: SchoolId
    effect: Effect


class Rules(Record):
    insight: Decimal
    insight_growth: int
    later_head_start: int
    depth_share: Decimal
    least_factor: Decimal
    endless_days: Decimal
    endless_growth: Decimal
    longest_queue: int


class Technique(NamedTuple):
    id: str
    line: Line
    rank: int
    price: Decimal
    depth: int
    """How many techniques of its school and realm must be known first."""
    weight: Decimal
    """Its price before the realm's markup. What it gives follows this, so a markup changes no bonus."""


DOCTRINE = constants("doctrine", Rules)
SCHOOLS = table("school", School)
LINES = table("line", Line)
ENDLESS = table("endless", Endless)


def insight_rate(realm: int) -> Decimal:
    """The insight gained per second in a realm, before any bonus."""
    return DOCTRINE.insight * int(DOCTRINE.insight_growth ** (realm - 1))


def _in_order(realm: int, is_early: Callable[[Line], bool]) -> list[tuple[Line, int]]:
    """A realm's techniques, as line and rank.

    A school's lines start one after another, and each line's later ranks are spread among those that follow.
    """
    in_realm = [line for line in LINES.values() if line.realm == realm]
    schools = [[line for line in in_realm if line.school == school] for school in SCHOOLS]
    # The realm is so long that every place in it is a whole number. Fractions would be slow to sort.
    length = 2 * (RANKS - 1) * lcm(*(len(lines) for lines in schools if lines))
    places: list[tuple[int, int, Line, int]] = []
    for order, lines in enumerate(schools):
        for index, line in enumerate(lines):
            start = length * index // len(lines)
            step = length // (2 * (RANKS - 1) if is_early(line) else RANKS - 1)
            places += [(start + step * rank, order, line, rank + 1) for rank in range(RANKS)]
    places.sort(key=lambda place: place[:2])
    return [(line, rank) for _, _, line, rank in places]


def _depths(realm: int) -> dict[tuple[str, int], int]:
    before, depths = dict.fromkeys(SCHOOLS, 0), {}
    for line, rank in _in_order(realm, lambda line: line.early and not line.gradual):
        depths[line.id, rank] = int(before[line.school] * DOCTRINE.depth_share)
        before[line.school] += 1
    return depths


@in_game_context
def _price_list(realm: int) -> list[Technique]:
    """Price a realm's techniques, each dearer than the one before."""
    places, depths = _in_order(realm, lambda line: line.early), _depths(realm)
    start = 1 if realm == 1 else 1 + DOCTRINE.later_head_start
    unit = (
        insight_rate(realm)
        * SECONDS_A_DAY
        * PACE.insight_days[realm - 1]
        / max(1, sum(range(start, start + len(places))))
    )
    techniques = []
    for place, (line, rank) in enumerate(places, start=start):
        weight, price = _round(unit * place), _round(unit * place * PACE.markup[realm - 1])
        techniques.append(Technique(f"{line.id}.{rank}", line, rank, price, depths[line.id, rank], weight))
    return techniques


def _round(value: Decimal) -> Decimal:
    return +value.quantize(Decimal(1).scaleb(value.adjusted() - 2))


TECHNIQUES = {technique.id: technique for realm in REALMS for technique in _price_list(realm)}
"""Cheapest first within each realm."""
LINE_TECHNIQUES = {line: [TECHNIQUES[f"{line}.{rank + 1}"] for rank in range(RANKS)] for line in LINES}

_CULTIVATION_WEIGHTS = {
    realm: sum(
        int(each.weight)
        for each in TECHNIQUES.values()
        if (each.line.realm, each.line.budget) == (realm, "cultivation")
    )
    for realm in REALMS
}


def rank_effect(technique: Technique) -> Effect:
    """What this one rank gives.

    For a line with a budget, the log of the factor is in proportion to the weight.
    """
    line = technique.line
    if line.value is not None:
        return Effect(line.stat, line.value, line.scope)
    if line.budget == "cultivation":
        decades, weights = PACE.cultivation_decades[line.realm - 1], _CULTIVATION_WEIGHTS[line.realm]
    else:
        budget = REALMS[line.realm].qi_decades
        decades = budget.broad if line.budget == "broad_qi" else budget.hall
        weights = sum(int(each.weight) for each in LINE_TECHNIQUES[line.id])
    factor = _round(power(TEN, decades * technique.weight / weights))
    return Effect(line.stat, max(DOCTRINE.least_factor, factor), line.scope)
