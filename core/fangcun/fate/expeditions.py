"""Expeditions: a disciple leaves for some hours and comes home with a tale, and at times a choice."""

from decimal import Decimal
from typing import ClassVar

from msgspec.structs import replace

from fangcun.content.fate.fate import ENCOUNTERS, EXPEDITIONS, Bounty
from fangcun.fate import odds, prizes
from fangcun.fate.fate import Fate
from fangcun.fate.prize_worth import Terms
from fangcun.fate.state import Ending, Tale, Trip, Winning
from fangcun.fate.winnings import announce
from fangcun.kernel.clock import HOUR, MINUTE
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused, message
from fangcun.kernel.numbers import ONE
from fangcun.kernel.records import Command, Event
from fangcun.sect.disciples import duties
from fangcun.sect.disciples.names import name_of
from fangcun.sect.disciples.training import is_notable
from fangcun.sect.sect import disciple_scopes
from fangcun.sect.state import Disciple, Name

feature = Feature[Fate]()


class SendOnExpedition(Command, tag="send_on_expedition"):
    disciple: int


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


def trip_ms(fate: Fate, disciple: Disciple) -> int:
    """How long an expedition would take them."""
    speed = fate.world.modifiers.value("expedition_speed", disciple_scopes(disciple, "expedition"))
    return int(EXPEDITIONS.minutes * MINUTE / speed)


def returns_in(fate: Fate, disciple: int) -> int | None:
    return fate.time_left(f"trip:{disciple}")


def waiting_tales(fate: Fate) -> list[Tale]:
    return [tale for tale in fate.state.tales if tale.ending == "waiting"]


def decides_in(fate: Fate, tale: Tale) -> int | None:
    """The milliseconds until the safe choice is made for the player."""
    return fate.time_left(f"choice:{tale.id}")


def prize_terms(fate: Fate, disciple: Disciple | None, share: Decimal = ONE) -> Terms:
    scopes = disciple_scopes(disciple, "expedition") if disciple else ("all",)
    strength = fate.sect.modifiers.value("expedition_reward", scopes)
    return Terms(strength, share * duties.seat_share(fate.sect), [disciple] if disciple else [])


def prize_of(fate: Fate, tale: Tale, ending: Ending) -> tuple[Bounty, Terms]:
    """What a tale pays for this ending. If the traveller has ascended, another disciple gets their part."""
    event, sect = ENCOUNTERS[tale.event], fate.sect
    disciple = sect.roster.get(tale.disciple) or next(iter(sect.state.disciples), None)
    bounty = event.choice.pays if ending == "won" and event.choice else event.pays
    return bounty, prize_terms(fate, disciple, EXPEDITIONS.consolation if ending == "lost" else ONE)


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
    disciple = duties.at_home(fate.sect, command.disciple)
    fate.state.trips[str(disciple.id)] = Trip(fate.now, disciple.duty, disciple.hall)
    fate.start_timer(f"trip:{disciple.id}", trip_ms(fate, disciple))
    duties.set_duty(fate.sect, disciple, "expedition")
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
    disciple, event, tales = fate.sect.roster[int(number)], odds.ENCOUNTER.draw(fate), fate.state.tales
    while len(tales) >= EXPEDITIONS.journal:
        if tales[0].ending == "waiting":
            _decide(fate, tales[0], bold=False)
        del tales[0]
    tale = Tale(fate.next_id(), disciple.id, replace(disciple.name), event.id, fate.now, "plain")
    tales.append(tale)
    if event.choice:
        tale.ending = "waiting"
        fate.start_timer(f"choice:{tale.id}", EXPEDITIONS.choice_hours * HOUR)
    else:
        _pay(fate, tale)
    _come_home(fate, disciple)
    notable, waiting = is_notable(fate.sect, disciple), bool(event.choice)
    fate.world.report(
        ExpeditionReturned(
            tale.id, disciple.id, tale.name, event.id, event.rarity, waiting, tale.winnings, notable
        )
    )
    if notable:
        announce(fate, tale.winnings)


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
