"""Where an expedition can go, how long that takes a disciple, and what they are sure to bring back."""

from decimal import Decimal

from fangcun.content.fate.fate import DESTINATIONS, EXPEDITIONS, FIRST_DESTINATION, Destination
from fangcun.fate.prize_worth import Prize, Terms, with_clocks_scaled
from fangcun.kernel.clock import MINUTE
from fangcun.kernel.messages import Message, Refused, excerpt
from fangcun.kernel.modifiers import ALL
from fangcun.kernel.numbers import ONE
from fangcun.sect.disciples.duties import seat_share
from fangcun.sect.disciples.quirks import post_factor
from fangcun.sect.sect import Sect, disciple_scopes
from fangcun.sect.state import Disciple

OPENING = "destinations"


def destination_name(destination: str) -> Message:
    return Message(f"destination.{destination}")


def is_open(sect: Sect, place: Destination) -> bool:
    """Until the map opens there is only the first. Those of earlier realms stay open."""
    if place is FIRST_DESTINATION:
        return True
    return place.realm <= sect.state.realm and sect.has(OPENING) and sect.has(place.needs or OPENING)


def open_destinations(sect: Sect) -> list[Destination]:
    return [each for each in DESTINATIONS.values() if is_open(sect, each)]


def reachable(sect: Sect, destination: str) -> Destination:
    if destination not in DESTINATIONS:
        raise Refused("fate.refused.no_destination", id=excerpt(destination, 80))
    if not is_open(sect, DESTINATIONS[destination]):
        raise Refused("fate.refused.destination_closed", name=destination_name(destination))
    return DESTINATIONS[destination]


def suits(place: Destination, disciple: Disciple) -> bool:
    return disciple.element in place.suits


def best_suited(sect: Sect, disciple: Disciple) -> Destination:
    """The shortest journey of the newest realm that has one for their root."""
    suited = (each for each in open_destinations(sect) if suits(each, disciple))
    return min(suited, key=lambda each: (-each.realm, each.minutes), default=FIRST_DESTINATION)


def trip_ms(sect: Sect, disciple: Disciple | None, place: Destination = FIRST_DESTINATION) -> int:
    """How long the journey would take them, or with None someone who has no bonus of their own."""
    return int(place.minutes * MINUTE / _on_the_road(sect, disciple, "expedition_speed"))


def traveller_terms(sect: Sect, disciple: Disciple | None, share: Decimal = ONE) -> Terms:
    strength = _on_the_road(sect, disciple, "expedition_reward")
    return Terms(strength, share * seat_share(sect), [disciple] if disciple else [])


def sure_prize(sect: Sect, disciple: Disciple, place: Destination) -> Prize:
    """What they bring back whatever tale they meet. There is none until the map opens."""
    if not sect.has(OPENING):
        return []
    fit = EXPEDITIONS.suited if suits(place, disciple) else ONE
    percent = EXPEDITIONS.clock_percent[sect.state.realm - 1]
    return with_clocks_scaled(place.prize, traveller_terms(sect, disciple), percent, fit)


def _on_the_road(sect: Sect, disciple: Disciple | None, stat: str) -> Decimal:
    if disciple is None:
        return sect.modifiers.value(stat, (ALL, "duty:expedition"))
    own = sect.modifiers.value(stat, disciple_scopes(disciple, "expedition"))
    return own * post_factor(disciple, stat, "expedition")
