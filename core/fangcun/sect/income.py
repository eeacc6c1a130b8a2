"""The rates of qi, cultivation and insight, and their breakdowns."""

from decimal import Decimal

from fangcun.content.doctrine.doctrine import insight_rate
from fangcun.content.halls.growth import LEVELS
from fangcun.kernel.modifiers import Breakdown
from fangcun.kernel.numbers import ZERO
from fangcun.sect.prices import base_qi
from fangcun.sect.sect import Sect


def hall_qi(sect: Sect, hall: str) -> Decimal:
    """A hall's qi per second, boosts included. For one that is not built, what its first level would give."""
    return _steady_qi(sect, hall) * sect.stat("boost")


def explain_hall_qi(sect: Sect, hall: str) -> Breakdown:
    steady = sect.modifiers.explain("qi", sect.hall_scopes(hall), base_qi(hall))
    boosts = sect.modifiers.explain("boost", sect.scopes())
    return Breakdown(steady.base, steady.steps + boosts.steps, steady.total * boosts.total)


def explain_cultivation(sect: Sect) -> Breakdown:
    return sect.modifiers.explain("cultivation", sect.scopes(), LEVELS.base_cultivation)


def explain_insight(sect: Sect) -> Breakdown:
    return sect.modifiers.explain("insight", sect.scopes(), insight_rate(sect.state.realm))


def income_for(sect: Sect, minutes: Decimal | int) -> Decimal:
    """The qi that the sect earns in `minutes` without temporary boosts. Prizes are measured this way."""
    return sect.cache.income * 60 * minutes


def update_qi(sect: Sect) -> None:
    cache = sect.cache
    if len(cache.hall_incomes) < len(sect.state.halls):
        cache.hall_incomes = {hall.id: ZERO for hall, _ in sect.built()}
        cache.stale_qi.update(cache.hall_incomes)
    for hall in cache.stale_qi & cache.hall_incomes.keys():
        cache.hall_incomes[hall] = _steady_qi(sect, hall)
    cache.stale_qi.clear()
    income = cache.income = sum(cache.hall_incomes.values(), ZERO)
    sect.state.qi.set_rate(sect.now, income * sect.stat("boost"))
    if income > sect.state.peak_income:
        sect.state.peak_income = income


def update_cultivation(sect: Sect) -> None:
    sect.state.cultivation.set_rate(sect.now, sect.stat("cultivation", LEVELS.base_cultivation))


def update_insight(sect: Sect) -> None:
    sect.state.insight.set_rate(sect.now, sect.stat("insight", insight_rate(sect.state.realm)))


def _steady_qi(sect: Sect, hall: str) -> Decimal:
    return sect.modifiers.value("qi", sect.hall_scopes(hall), base_qi(hall))
