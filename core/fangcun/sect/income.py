"""The rates of qi and cultivation, and their breakdowns."""

from decimal import Decimal

from fangcun.content.economy import LEVELS
from fangcun.content.halls import HALL_SCOPES
from fangcun.kernel.modifiers import Breakdown
from fangcun.kernel.numbers import ZERO
from fangcun.sect.prices import base_qi
from fangcun.sect.sect import Sect


def hall_qi(sect: Sect, hall: str) -> Decimal:
    """A second. For a hall that is not built, what its first level would give."""
    return sect.modifiers.value("qi", HALL_SCOPES[hall], base_qi(hall))


def explain_hall_qi(sect: Sect, hall: str) -> Breakdown:
    return sect.modifiers.explain("qi", HALL_SCOPES[hall], base_qi(hall))


def qi_rate(sect: Sect) -> Decimal:
    return sum((hall_qi(sect, hall.id) for hall, _ in sect.built()), ZERO)


def cultivation_rate(sect: Sect) -> Decimal:
    return sect.modifiers.value("cultivation", base=LEVELS.base_cultivation)


def explain_cultivation(sect: Sect) -> Breakdown:
    return sect.modifiers.explain("cultivation", base=LEVELS.base_cultivation)
