"""Expeditions: a disciple leaves for some hours and comes home with a tale, and at times a choice."""

from typing import Annotated, ClassVar

from msgspec import Meta
from msgspec.structs import replace

from fangcun.content.fate.fate import (
    DESTINATIONS,
    ENCOUNTERS,
    EXPEDITIONS,
    FIRST_DESTINATION,
    Bounty,
    Destination,
    Encounter,
)
from fangcun.fate import destinations, odds, prizes
from fangcun.fate.fate import Fate
from fangcun.fate.prize_worth import Terms, worth
from fangcun.fate.state import Ending, Tale, Trip, Winning
from fangcun.fate.winnings import announce
from fangcun.kernel.clock import HOUR
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused, message
from fangcun.kernel.numbers import ONE
from fangcun.kernel.records import Command, Event
from fangcun.sect.disciples import duties
from fangcun.sect.disciples.names import name_of
from fangcun.sect.disciples.training import is_notable
from fangcun.sect.state import Disciple, Name

feature = Feature[Fate]()


class SendOnExpedition(Command, tag="send_on_expedition"):
    disciple: int
    destination: str = FIRST_DESTINATION.id


class SendParty(Command, tag="send_party"):
    """Send many at once. Each travels at their own speed, and brings home their own tale."""

    disciples: Annotated[list[int], Meta(max_length=1000)]
    destination: str = FIRST_DESTINATION.id


class RecallExpedition(Command, tag="recall_expedition"):
    """Bring a disciple home at once, with no prize."""

    disciple: int


class DecideTale(Command, tag="decide_tale"):
    tale: int
    bold: bool


class ExpeditionLeft(Event, tag="expedition_left"):
    disciple: int


class ExpeditionReturned(Event, tag="expedition_returned"):
    notice: ClassVar[str | None] = "expedition"
    tale: int
    disciple: int
    name: Name
    event: str
    rarity: int
    waiting: bool
    """True if the tale waits for the player's choice, in which case nothing has been paid yet."""
    winnings: list[Winning]
    notable: bool

    def headline(self) -> Message | None:
        key = "fate.event.returned_to_ask" if self.waiting else "fate.event.returned"
        told = message(key, name=name_of(self.name), event=odds.ENCOUNTER.name_of(self.event))
        return told if self.notable else None


class TaleDecided(Event, tag="tale_decided"):
    tale: int
    event: str
    ending: Ending
    winnings: list[Winning]


def returns_in(fate: Fate, disciple: int) -> int | None:
    return fate.time_left(f"trip:{disciple}")


def waiting_tales(fate: Fate) -> list[Tale]:
    return [tale for tale in fate.state.tales if tale.ending == "waiting"]


def decides_in(fate: Fate, tale: Tale) -> int | None:
    """The milliseconds until the safe choice is made for the player."""
    return fate.time_left(f"choice:{tale.id}")


def is_first_telling(fate: Fate, tale: Tale) -> bool:
    if fate.state.first_told.get(tale.event) != tale.at:
        return False
    return tale is next(each for each in fate.state.tales if each.event == tale.event)


def prize_of(fate: Fate, tale: Tale, ending: Ending) -> tuple[Bounty, Terms]:
    """What a tale pays for this ending. If the traveller has ascended, another disciple gets their part."""
    event, sect = ENCOUNTERS[tale.event], fate.sect
    disciple = sect.roster.get(tale.disciple) or next(iter(sect.state.disciples), None)
    bounty = event.choice.pays if ending == "won" and event.choice else event.pays
    return bounty, destinations.traveller_terms(
        sect, disciple, EXPEDITIONS.consolation if ending == "lost" else ONE
    )


def story(tale: Tale) -> list[Message]:
    """The tale's paragraphs so far.

    A choice's two labels are the messages `expedition_event.<id>.choice.safe` and `.bold`.
    """
    key, name = f"expedition_event.{tale.event}", name_of(tale.name)
    told = [message(f"{key}.story", name=name)]
    if tale.ending == "safe":
        told.append(message("fate.chose", name=name, choice=Message(f"{key}.choice.safe")))
    elif tale.ending in ("won", "lost"):
        told.append(message(f"{key}.choice.{tale.ending}", name=name))
    return told


@feature.command(SendOnExpedition)
def send(fate: Fate, command: SendOnExpedition) -> None:
    send_party(fate, SendParty([command.disciple], command.destination))


@feature.command(SendParty)
def send_party(fate: Fate, command: SendParty) -> None:
    sect, place = fate.sect, destinations.reachable(fate.sect, command.destination)
    party = [duties.at_home(sect, number) for number in dict.fromkeys(command.disciples)]
    if not party:
        raise Refused("fate.refused.no_party")
    for disciple in party:
        haul = [
            each for part in destinations.sure_prize(sect, disciple, place) for each in worth(sect, *part)
        ]
        fate.state.trips[str(disciple.id)] = Trip(fate.now, disciple.duty, disciple.hall, place.id, haul)
        fate.start_timer(f"trip:{disciple.id}", destinations.trip_ms(sect, disciple, place))
        duties.set_duty(sect, disciple, "expedition")
        fate.world.report(ExpeditionLeft(disciple.id))


@feature.command(RecallExpedition)
def recall(fate: Fate, command: RecallExpedition) -> None:
    disciple = fate.sect.disciple(command.disciple)
    if disciple.duty != "expedition":
        raise Refused("fate.refused.at_home", name=name_of(disciple.name))
    _come_home(fate, disciple)


def travellers_from(fate: Fate, post: str) -> list[int]:
    """The numbers of those who will come back to this hall or duty."""
    return sorted(int(who) for who, trip in fate.state.trips.items() if post == (trip.hall or trip.duty))


@feature.timer("trip", subjects=lambda fate: fate.state.trips)
def _return(fate: Fate, number: str) -> None:
    state, disciple = fate.state, fate.sect.roster[int(number)]
    place = DESTINATIONS[state.trips[number].destination]
    event = _draw_tale(fate, place)
    _make_room(fate)
    tale = Tale(
        fate.next_id(), disciple.id, replace(disciple.name), event.id, fate.now, "plain", [], place.id
    )
    state.tales.append(tale)
    is_first = event.destination is not None and event.id not in state.first_told
    if is_first:
        state.first_told[event.id] = fate.now
    tale.haul = prizes.deliver(fate, state.trips[number].haul, Terms(disciples=[disciple]))
    if event.choice:
        tale.ending = "waiting"
        fate.start_timer(f"choice:{tale.id}", EXPEDITIONS.choice_hours * HOUR)
    else:
        _pay(fate, tale)
    _come_home(fate, disciple)
    notable, waiting = is_first or is_notable(fate.sect, disciple), bool(event.choice)
    fate.world.report(
        ExpeditionReturned(
            tale.id, disciple.id, tale.name, event.id, event.rarity, waiting, tale.winnings, notable
        )
    )
    if notable:
        announce(fate, tale.winnings)


def _draw_tale(fate: Fate, place: Destination) -> Encounter:
    lot = odds.DESTINATION[place.id].draw(fate) if place.id in odds.DESTINATION else None
    return lot if isinstance(lot, Encounter) else odds.ENCOUNTER.draw(fate)


def _make_room(fate: Fate) -> None:
    """Drop the oldest tales of a full journal, but not a recent first telling, which may still be unread."""
    tales = fate.state.tales
    while len(tales) >= EXPEDITIONS.journal:
        kept = [each.id for each in tales if is_first_telling(fate, each)][-EXPEDITIONS.first_tellings_kept :]
        index = next(index for index, each in enumerate(tales) if each.id not in kept)
        if tales[index].ending == "waiting":
            _decide(fate, tales[index], bold=False)
        del tales[index]


def _come_home(fate: Fate, disciple: Disciple) -> None:
    """Return a traveller to their post. If it is full, they take a vacancy elsewhere, or else study."""
    sect, trip = fate.sect, fate.state.trips.pop(str(disciple.id))
    fate.world.agenda.set(f"trip:{disciple.id}", None)
    duty, hall = trip.duty, trip.hall
    if hall and len(sect.workers(hall)) >= duties.places(sect, hall):
        hall = duties.vacancy(sect)
        duty = "work" if hall else "study"
    duties.set_duty(sect, disciple, duty, hall)


@feature.command(DecideTale)
def decide(fate: Fate, command: DecideTale) -> None:
    _decide(fate, _waiting(fate, command.tale), command.bold)


@feature.timer("choice", subjects=lambda fate: {str(tale.id) for tale in waiting_tales(fate)})
def _choose_safely(fate: Fate, number: str) -> None:
    _decide(fate, _waiting(fate, int(number)), bold=False)


def _decide(fate: Fate, tale: Tale, bold: bool) -> None:
    fate.world.agenda.set(f"choice:{tale.id}", None)
    if bold and ENCOUNTERS[tale.event].choice:
        tale.ending = "won" if odds.GAMBLE.draw(fate).id == "won" else "lost"
    else:
        tale.ending = "safe"
    _pay(fate, tale)
    fate.world.report(TaleDecided(tale.id, tale.event, tale.ending, tale.winnings))


def _pay(fate: Fate, tale: Tale) -> None:
    tale.winnings = prizes.pay(fate, *prize_of(fate, tale, tale.ending))


def _waiting(fate: Fate, number: int) -> Tale:
    for tale in waiting_tales(fate):
        if tale.id == number:
            return tale
    raise Refused("fate.refused.no_choice")
