"""Building halls and raising their levels."""

import math
from decimal import Decimal
from typing import ClassVar, Literal

from fangcun.content.common.stats import Effect
from fangcun.content.halls.growth import LEVELS, NODES
from fangcun.content.halls.halls import HALL_LINES, HALL_RECIPES, HALLS, Hall
from fangcun.content.halls.mountains import PLOTS
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused, message
from fangcun.kernel.modifiers import ALL, Modifier
from fangcun.kernel.numbers import ONE, most_affordable, power, power_once
from fangcun.kernel.records import Command, Event
from fangcun.sect.prices import leap_factor, level_factor, level_items, level_price, next_leap, waits_to_leap
from fangcun.sect.sect import Sect, hall_name, known_hall, realm_name
from fangcun.sect.state import HallState

MOST_AT_ONCE = 10_000
BULK_COUNTS: tuple[int | Literal["max"], ...] = (1, 10, 25, 100, "max")

_OPENED_BY = {
    hall: [each for each in HALLS.values() if each.opens and each.opens.hall == hall] for hall in HALLS
}

feature = Feature[Sect]()


class BuyLevels(Command, tag="buy_levels"):
    """Raise `hall` by `count` levels, all or none, or with "max" by as many as can be paid for.

    The first level builds the hall. Every tenth also costs items.
    """

    hall: str
    count: int | Literal["max"] = 1


class LevelsBought(Event, tag="levels_bought"):
    hall: str
    count: int
    level: int

    def headline(self) -> Message | None:
        if self.level == self.count:
            return message("event.hall_built", hall=hall_name(self.hall))
        if self.level >= next_leap(self.level - self.count):
            leap = self.level - self.level % LEVELS.leap_every
            return message("event.hall_leapt", hall=hall_name(self.hall), level=leap)
        return None


class HallOpened(Event, tag="hall_opened"):
    notice: ClassVar[str | None] = "hall"
    hall: str

    def headline(self) -> Message:
        return message("event.hall_opened", hall=hall_name(self.hall))


def is_open(sect: Sect, hall: Hall) -> bool:
    """Whether the hall is built, or may be built now."""
    if hall.id in sect.state.halls:
        return True
    return hall.realm <= sect.state.realm and (
        not hall.opens or sect.level(hall.opens.hall) >= hall.opens.level
    )


def open_halls(sect: Sect) -> list[Hall]:
    return [hall for hall in HALLS.values() if is_open(sect, hall)]


def leap_items(sect: Sect, hall: str, level: int, count: int) -> dict[str, Decimal]:
    """The items that `count` levels on top of `level` cost this sect. A pocket world's leaps cost none."""
    items = level_items(hall, level, count)
    return {} if items and sect.has("free_leaps") else items


def most_levels(sect: Sect, hall: str) -> int:
    """How many levels the qi and items in hand pay for."""
    level = sect.level(hall)
    count = min(MOST_AT_ONCE, most_affordable(sect.qi, lambda count: level_price(hall, level, count)))
    for leap in range(next_leap(level), level + count + 1, LEVELS.leap_every):
        if any(need > sect.held(item) for item, need in leap_items(sect, hall, level, leap - level).items()):
            return leap - level - 1
    return count


def resolve_count(sect: Sect, hall: str, count: int | Literal["max"]) -> int:
    """Turn "max" into a number.

    It is at least 1, so that there is a price to show when nothing is affordable.
    """
    return max(1, most_levels(sect, hall)) if count == "max" else count


def multiplier(sect: Sect, hall: str) -> Decimal:
    state = sect.state.halls[hall]
    return level_factor(state.level) * power(NODES.factor, sum(state.nodes.values()))


def bedrock(sect: Sect) -> Decimal:
    """The sect's bedrock (宗門底蘊): the product of every hall's multiplier."""
    known = sect.cache.multipliers
    return math.prod([known[hall] for hall in HALLS if hall in known], start=ONE)


@feature.command(BuyLevels)
def buy_levels(sect: Sect, command: BuyLevels) -> None:
    hall = known_hall(command.hall)
    if hall.realm > sect.state.realm:
        raise Refused("refused.realm_locked", what=hall_name(hall.id), realm=realm_name(hall.realm))
    if hall.opens and not is_open(sect, hall):
        needs = hall_name(hall.opens.hall)
        raise Refused("refused.hall_locked", hall=hall_name(hall.id), needs=needs, level=hall.opens.level)
    count = resolve_count(sect, hall.id, command.count)
    if not 1 <= count <= MOST_AT_ONCE:
        raise Refused("refused.level_count", limit=MOST_AT_ONCE)
    level = sect.level(hall.id)
    sect.pay(level_price(hall.id, level, count), leap_items(sect, hall.id, level, count))

    locked = [other for other in _OPENED_BY[hall.id] if not is_open(sect, other)]
    if level == 0:
        build(sect, hall)
    sect.state.halls[hall.id].level = level + count
    publish(sect, hall.id)
    sect.cache.stale_ratings.add(hall.id)
    sect.cache.stale_floors |= waits_to_leap(level) or waits_to_leap(level + count)
    sect.world.report(LevelsBought(hall.id, count, level + count))
    for other in locked:
        if is_open(sect, other):
            sect.world.report(HallOpened(other.id))


def sites(sect: Sect) -> dict[str, str]:
    """The plot where each unbuilt hall would go: its own if that is free, or else one that a moved hall has
    left.
    """
    taken = {state.plot for state in sect.state.halls.values()}
    vacated = {hall.plot for hall, _ in sect.built()} - taken
    left = [plot for plot in reversed(PLOTS) if plot in vacated]
    return {
        hall.id: left.pop() if hall.plot in taken else hall.plot
        for hall in HALLS.values()
        if hall.id not in sect.state.halls
    }


def build(sect: Sect, hall: Hall) -> None:
    plot = sites(sect)[hall.id]
    sect.state.halls[hall.id] = HallState(level=1, plot=plot, recipes=[HALL_RECIPES[hall.id][0].id])
    sect.cache.forget_layout()


def trait(sect: Sect, hall: str) -> Effect:
    """A hall's trait, with the bonuses to its strength applied."""
    return HALLS[hall].trait.scaled(sect.modifiers.value("trait", sect.hall_scopes(hall)))


def publish(sect: Sect, hall: str) -> None:
    state, scope = sect.state.halls[hall], f"hall:{hall}"
    bonuses = [
        Modifier(Message("source.level"), "qi", scope, "multiply", Decimal(state.level)),
        Modifier(Message("source.leap"), "qi", scope, "multiply", leap_factor(state.level)),
        Modifier(
            Message("source.nodes"), "qi", scope, "multiply", power(NODES.factor, sum(state.nodes.values()))
        ),
    ]
    for line in HALL_LINES[hall]:
        if rank := state.nodes.get(line.id):
            bonuses.append(line.effect.repeated(rank).modifier(Message(f"node_line.{line.id}"), scope))
    sect.modifiers.replace(f"hall/{hall}", bonuses)
    sect.cache.multipliers[hall], sect.cache.stale_bedrock = multiplier(sect, hall), True


def publish_traits(sect: Sect) -> None:
    sect.modifiers.replace(
        "traits",
        [trait(sect, hall.id).modifier(Message(f"hall.{hall.id}.trait_name")) for hall, _ in sect.built()],
    )


def publish_bedrock(sect: Sect) -> None:
    factor = power_once(bedrock(sect), LEVELS.bedrock_exponent)
    # Groups multiply in the order of their names, so renaming this one would change saved rates' digits.
    sect.modifiers.replace(
        "foundation", [Modifier(Message("source.bedrock"), "cultivation", ALL, "multiply", factor)]
    )


@feature.opener
def _publish_all(sect: Sect) -> None:
    for hall, _ in sect.built():
        publish(sect, hall.id)
