"""The destinations of one realm, and what sending a party to one would cost and bring."""

from typing import Annotated

from msgspec import Meta

from fangcun.content.fate.fate import ENCOUNTERS, EXPEDITIONS, FIRST_DESTINATION, Destination
from fangcun.content.halls.halls import Element
from fangcun.fate import destinations, odds
from fangcun.fate.expeditions import SendParty, returns_in
from fangcun.fate.prize_worth import Terms, worth
from fangcun.fate.state import WinningKind
from fangcun.game.previews.preview import preview
from fangcun.kernel.messages import Duration, Refused
from fangcun.sect.sect import Sect, realm_name
from fangcun.viewkit.view import Params, View
from fangcun.views.common.gains import GainLine, gain_lines
from fangcun.views.context import ViewContext


class DestinationCard(View):
    id: str
    name: str
    suits: list[Element]
    takes: str
    """The shortest time in which anyone at home would make the journey."""
    pays: list[WinningKind]
    tales: str
    """How many of its own tales have been told. Empty if it has none."""


class RealmOfMap(View):
    name: str
    first: str
    """Its first destination."""


class MapView(View):
    realms: list[RealmOfMap]
    cards: list[DestinationCard]
    """The open destinations in the realm of the chosen one."""
    about: str
    rule: str


class PartyParams(Params):
    disciples: Annotated[list[int], Meta(max_length=1000)] = []
    destination: str = FIRST_DESTINATION.id


class PartyView(View):
    lines: list[GainLine]
    """What the sect goes without while they are away. If they cannot go, the one line gives the reason."""


def chosen(sect: Sect, destination: str | None) -> Destination:
    """The one asked for if it is open, or else the first of the newest realm."""
    places = destinations.open_destinations(sect)
    newest = max(places, key=lambda each: each.realm)
    return next((each for each in places if each.id == destination), newest)


def tables_of(place: Destination) -> list[str]:
    """The tables from which a journey there draws, in order."""
    own = [odds.DESTINATION[place.id]] if place.id in odds.DESTINATION else []
    return [each.name for each in (*own, odds.ENCOUNTER, odds.GAMBLE)]


def map_view(context: ViewContext, place: Destination) -> MapView | None:
    sect, translator = context.game.sect, context.translator
    if not sect.has(destinations.OPENING):
        return None
    places = destinations.open_destinations(sect)
    firsts = {each.realm: each.id for each in reversed(places)}
    return MapView(
        [RealmOfMap(translator.say(realm_name(realm)), firsts[realm]) for realm in sorted(firsts)],
        [_card(context, each) for each in places if each.realm == place.realm],
        translator.text(f"destination.{place.id}.about"),
        translator.text("fate_tab.expeditions.suited_rule", factor=translator.factor(EXPEDITIONS.suited)),
    )


def _card(context: ViewContext, place: Destination) -> DestinationCard:
    sect = context.game.sect
    own = [each.id for each in ENCOUNTERS.values() if each.destination == place.id]
    told = len(context.game.fate.state.first_told.keys() & own)
    tales = (
        context.translator.text("fate_tab.expeditions.own_tales", count=told, total=len(own)) if own else ""
    )
    return DestinationCard(
        place.id,
        context.translator.text(f"destination.{place.id}"),
        place.suits,
        _takes(context, place),
        [each.kind for each in worth(sect, place.prize, Terms())],
        tales,
    )


def _takes(context: ViewContext, place: Destination) -> str:
    sect, translator = context.game.sect, context.translator
    at_home = [each for each in sect.state.disciples if returns_in(context.game.fate, each.id) is None]
    times = [destinations.trip_ms(sect, each, place) for each in at_home or sect.state.disciples]
    least = min(times, default=destinations.trip_ms(sect, None, place))
    if translator.duration(least) == translator.duration(max(times, default=least)):
        return translator.duration(least)
    return translator.text("fate_tab.expeditions.at_best", wait=Duration(least))


def draw_party(context: ViewContext, params: PartyParams) -> PartyView:
    try:
        gain = preview(context.game, SendParty(params.disciples, params.destination))
    except Refused as refusal:
        return PartyView([GainLine(context.translator.say(refusal.reason), True)])
    return PartyView(gain_lines(context.translator, gain))
