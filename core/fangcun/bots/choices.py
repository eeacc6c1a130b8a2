"""How a thoughtful player picks among candidates and destinations. Each function returns its decisions."""

from collections import defaultdict
from decimal import Decimal

from fangcun.automation.stewards.assigning import AutoAssign
from fangcun.automation.stewards.recruiting import AutoRecruit, PreferRecruits
from fangcun.content.disciples.quirks import Knack
from fangcun.content.fate.fate import Destination
from fangcun.content.realms.realms import LAST_REALM
from fangcun.fate import destinations
from fangcun.fate.expeditions import DecideTale, SendParty, waiting_tales
from fangcun.game.game import Game
from fangcun.kernel.clock import MINUTE
from fangcun.sect.disciples import quirks
from fangcun.sect.disciples.candidates import PromiseSeat, is_rare, next_in
from fangcun.sect.disciples.duties import seats
from fangcun.sect.disciples.training import wait_to_ascend
from fangcun.sect.realms.gates import gate_of
from fangcun.sect.sect import Sect
from fangcun.sect.state import Disciple

_STUDENTS_FOR_EACH_AWAY = 3
"""Study has falling returns, so the last third of the students are worth more on the road."""
_LEAST_STAGE = 3
"""Nobody breaks through on the road, and the first stages come quickly and bring the talents for training."""


def candidate(sect: Sect) -> int | None:
    """Whom to recruit by hand."""
    rare = next(filter(is_rare, sect.state.candidates), None)
    chosen = rare or next_in(sect, _wanted(sect))
    return chosen.id if chosen else None


def mind_the_gate(game: Game) -> int:
    """Tell Auto-recruit what the gate waits on, and promise the next seat to anyone rare."""
    sect, decisions = game.sect, 0
    if not sect.state.candidates:
        return 0
    if sect.has(AutoRecruit.unlock) and game.automation.steward(AutoRecruit).prefers != _wanted(sect):
        game.apply(PreferRecruits(_wanted(sect)))
        decisions += 1
    for each in sect.state.candidates:
        if is_rare(each) and not each.promised:
            game.apply(PromiseSeat(each.id))
            decisions += 1
    return decisions


def travel(game: Game, next_visit_in: int) -> int:
    """Take the bold way in every tale, which pays more on average, and send the spare students out."""
    sect, tales = game.sect, waiting_tales(game.fate)
    for tale in tales:
        game.apply(DecideTale(tale.id, bold=True))
    if not sect.has(destinations.OPENING):
        return len(tales)
    parties: defaultdict[str, list[int]] = defaultdict(list)
    for disciple in _spare_students(game):
        if place := _best_destination(sect, disciple, next_visit_in):
            parties[place.id].append(disciple.id)
    for destination, party in parties.items():
        game.apply(SendParty(party, destination))
    return len(tales) + len(parties)


def _wanted(sect: Sect) -> Knack:
    has_echoes = sect.state.realm < LAST_REALM and sect.state.echoes >= gate_of(sect).echoes
    return "study" if has_echoes else "training"


def _spare_students(game: Game) -> list[Disciple]:
    away = sum(trip.duty == "study" for trip in game.fate.state.trips.values())
    at_home = sum(each.duty == "study" for each in game.sect.state.disciples)
    spare = (away + at_home) // _STUDENTS_FOR_EACH_AWAY - away
    if spare <= 0:
        return []
    movable = game.automation.steward(AutoAssign).movable(game.sect)
    able = [each for each in movable if each.duty == "study" and each.stage >= _LEAST_STAGE]
    able.sort(key=lambda each: (quirks.post_factor(each, "training", "expedition") == 1, each.stage))
    return able[:spare]


def _best_destination(sect: Sect, disciple: Disciple, next_visit_in: int) -> Destination | None:
    """The one that pays the clocks most for the time, among those that would not hold up their ascension."""
    time_left = wait_to_ascend(sect, disciple) or 0
    worth = {}
    for place in destinations.open_destinations(sect):
        takes = destinations.trip_ms(sect, disciple, place)
        if takes < time_left // 2 and (place.prize.insight or place.prize.training):
            minutes = sum(
                (
                    bounty.training + bounty.insight * terms.share * seats(sect)
                    for bounty, terms in destinations.sure_prize(sect, disciple, place)
                ),
                Decimal(),
            )
            worth[minutes * MINUTE / max(takes, next_visit_in), place.realm] = place
    return worth[max(worth)] if worth else None
