"""The next thing worth aiming for, and the time to each part of the next gate."""

from decimal import Decimal
from typing import NamedTuple

from fangcun.content.halls.halls import HALLS
from fangcun.kernel.clock import DAY, HOUR
from fangcun.kernel.messages import Amount, Message, message
from fangcun.sect.disciples.roster import free_seats
from fangcun.sect.goals.gate_estimates import NEAR, wait_for_cultivation, wait_for_echoes
from fangcun.sect.halls.levels import is_open
from fangcun.sect.halls.offers import level_offer
from fangcun.sect.heavens import offering
from fangcun.sect.realms.gates import echoes_added, gate_of, place_name
from fangcun.sect.sect import Sect, hall_name, item_name

_FAR = HOUR
_BEYOND_FORECAST = 365 * DAY


class Goal(NamedTuple):
    title: Message
    reward: Message
    hall: str | None
    """The hall in which to work towards it, or None for a gate."""
    done: Decimal | int
    total: Decimal | int
    wait: int | None
    """Milliseconds until it is reached. None means never, and then `advice` is set."""
    estimated: bool = False
    """True if the wait assumes how the player will go on, and so is shown as a round figure."""
    by_magnitude: bool = False
    """True if progress grows by orders of magnitude, where a plain share would stay near zero until the last
    day.
    """
    by_level: bool = False
    """The wait is for the next level only."""
    advice: Message | None = None
    """What to do, when waiting would never be enough."""
    start: int = 0
    """Where its bar begins. A heaven's begins at the echoes that the last one took."""


def next_goal(sect: Sect) -> Goal:
    """The ceremony if it can be held; else the realm's next hall; else the slowest part of the gate."""
    parts = gate_goals(sect)
    unmet = [goal for goal in parts if goal.done < goal.total]
    if not unmet:
        return Goal(Message("goal.ceremony"), parts[0].reward, None, 1, 1, 0)
    hall = next((hall for hall in HALLS.values() if not sect.level(hall.id)), None)
    if hall is None or hall.realm > sect.state.realm:
        return max(unmet, key=lambda goal: (goal.wait is None, goal.wait))
    if hall.opens and not is_open(sect, hall):
        needs, level = hall.opens.hall, hall.opens.level
        title = message("goal.level", hall=hall_name(needs), level=level)
        return _hall_goal(sect, title, message("goal.opens", hall=hall_name(hall.id)), needs, level)
    title = message("goal.build", hall=hall_name(hall.id))
    return _hall_goal(sect, title, message("goal.new_hall"), hall.id, 1)


def _hall_goal(sect: Sect, title: Message, reward: Message, hall: str, level: int) -> Goal:
    """Income grows with every level, so the present rate says little of a far one: the next is timed."""
    missing = level - sect.level(hall)
    offer = level_offer(sect, hall, missing)
    by_level = missing > 1 and (offer.wait is None or offer.wait > _FAR)
    if by_level:
        offer = level_offer(sect, hall)
    advice = _advice(sect, offer.wait, offer.items)
    return Goal(title, reward, hall, sect.level(hall), level, offer.wait, by_level=by_level, advice=advice)


def _is_hopeless(wait: int | None) -> bool:
    return wait is None or wait > _BEYOND_FORECAST


def _advice(sect: Sect, wait: int | None, items: dict[str, Decimal]) -> Message | None:
    """What to do about a hopeless wait: make the item that is not coming, or else raise the income."""
    if not _is_hopeless(wait):
        return None
    for item, count in items.items():
        if _is_hopeless(sect.wait_for(items={item: count})):
            return message("goal.make", item=item_name(item))
    return Message("goal.grow")


def gate_goals(sect: Sect) -> list[Goal]:
    """The parts of the next gate: echoes, and then cultivation for a realm or the offering for a heaven."""
    state, gate = sect.state, gate_of(sect)
    reward = message("goal.enters", place=place_name(gate.realm, gate.heaven))
    title = message("goal.echoes", count=gate.echoes)
    wait = wait_for_echoes(sect, gate.echoes)
    remedy = Message("goal.recruit" if free_seats(sect) > 0 else "goal.let_go")
    advice = remedy if wait is None else None
    start = gate.echoes - echoes_added(sect, gate.heaven) if gate.heaven else 0
    goal = Goal(title, reward, None, state.echoes, gate.echoes, wait, estimated=True, advice=advice)
    goals = [goal._replace(start=start)]
    if not gate.heaven:
        title = message("goal.cultivation", amount=Amount(gate.cultivation, price=True))
        wait = wait_for_cultivation(sect, gate.cultivation)
        goal = Goal(title, reward, None, sect.cultivation, gate.cultivation, wait, by_magnitude=True)
        goals.append(goal._replace(estimated=(wait or 0) > NEAR, advice=_advice(sect, wait, {})))
    for good in gate.goods:
        title = message("goal.offering", count=Amount(good.count, price=True), item=item_name(good.item))
        wait, made = offering.wait_for(sect, good), min(good.count, good.made.at(sect.now))
        advice = Message("goal.start_making") if _is_hopeless(wait) else None
        goals.append(Goal(title, reward, None, made, good.count, wait, advice=advice))
    return goals
