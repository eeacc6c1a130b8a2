"""Finds a goal for a goal chain that has none: the goods for which a hall's leap would wait for ever."""

from decimal import ROUND_CEILING, Decimal

from fangcun.automation.goal_chain.makers import first_makers
from fangcun.automation.goal_chain.plan import Planner
from fangcun.automation.goal_chain.replanning import MOST, ChainGoal
from fangcun.automation.goal_chain.survey import Survey
from fangcun.kernel.clock import HOUR
from fangcun.kernel.numbers import ZERO
from fangcun.sect.prices import level_price
from fangcun.sect.production.supply import claims
from fangcun.sect.sect import Sect

_TOO_LONG = 12 * HOUR


def goal_for_a_leap(sect: Sect) -> ChainGoal | None:
    """The lowest hall comes first. Only a leap whose qi is in hand and whose goods can be made counts."""
    wanted = claims(sect)
    for hall in sorted(wanted.leaps, key=sect.level):
        if level_price(hall, sect.level(hall), 1) > sect.qi:
            continue
        for item, needed in wanted.leaps[hall].items():
            count = (needed + wanted.reserve.get(item, ZERO)).to_integral_value(ROUND_CEILING)
            wait = sect.wait_for(items={item: count})
            if (wait is None or wait > _TOO_LONG) and count <= MOST and _can_make(sect, item, count):
                return ChainGoal(item, int(count), sect.now, leap=hall)
    return None


def is_still_wanted(sect: Sect, goal: ChainGoal) -> bool:
    return goal.leap in claims(sect).leaps and _can_make(sect, goal.item, Decimal(goal.count))


def _can_make(sect: Sect, item: str, count: Decimal) -> bool:
    return Planner(Survey(sect), item, count).plan(first_makers(sect)).feasible
