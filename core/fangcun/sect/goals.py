"""The next thing worth aiming for, and the time to each part of the next gate."""

from decimal import Decimal
from typing import NamedTuple

from fangcun.content.halls import HALLS
from fangcun.kernel.messages import Amount, Message, message
from fangcun.sect.halls import is_open
from fangcun.sect.offers import level_offer
from fangcun.sect.outlook import wait_for_cultivation, wait_for_echoes
from fangcun.sect.realms import gate_of, place_name
from fangcun.sect.sect import Sect, hall_name, item_name


class Goal(NamedTuple):
    title: Message
    reward: Message
    hall: str | None
    """Where to work towards it; None for a gate."""
    done: Decimal | int
    total: Decimal | int
    wait: int | None
    """Milliseconds; None for never. For a gate it is a forecast."""
    by_magnitude: bool = False
    """It grows by orders of magnitude, so that a plain share would stay near zero until the last day."""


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
        wait = level_offer(sect, needs, level - sect.level(needs)).wait
        return Goal(
            title, message("goal.opens", hall=hall_name(hall.id)), needs, sect.level(needs), level, wait
        )
    title = message("goal.build", hall=hall_name(hall.id))
    return Goal(title, message("goal.new_hall"), hall.id, 0, 1, level_offer(sect, hall.id).wait)


def gate_goals(sect: Sect) -> list[Goal]:
    """Echoes first; then cultivation for a realm, or the offering for a heaven."""
    state, gate = sect.state, gate_of(sect)
    reward = message("goal.enters", place=place_name(gate.realm, gate.heaven))
    title = message("goal.echoes", count=gate.echoes)
    goals = [Goal(title, reward, None, state.echoes, gate.echoes, wait_for_echoes(sect, gate.echoes))]
    if not gate.heaven:
        title = message("goal.cultivation", amount=Amount(gate.cultivation, price=True))
        wait = wait_for_cultivation(sect, gate.cultivation)
        goals.append(Goal(title, reward, None, sect.cultivation, gate.cultivation, wait, by_magnitude=True))
    for item, count in gate.items.items():
        title = message("goal.offering", count=Amount(count, price=True), item=item_name(item))
        goals.append(Goal(title, reward, None, sect.held(item), count, sect.wait_for(items={item: count})))
    return goals
