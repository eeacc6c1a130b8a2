"""Who the companions are."""

from fangcun.content.companions.companions import COMPANIONS, TEMPERAMENTS, Temperament
from fangcun.content.disciples.disciples import FOUNDER_IDS
from fangcun.kernel.checks import require
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Refused
from fangcun.sect.disciples.names import name_of
from fangcun.sect.sect import Sect
from fangcun.sect.state import Companion, Disciple, Honoured

feature = Feature[Sect]()


def temperament_of(number: int) -> Temperament:
    """Every disciple has one, by their number, though it shows most in a companion."""
    return TEMPERAMENTS[(number - 1) % len(TEMPERAMENTS)]


def find_companion(sect: Sect, number: int) -> Companion | None:
    return next((each for each in sect.state.companions if each.id == number), None)


def find_person(sect: Sect, number: int) -> Disciple | Honoured | None:
    """A disciple in the sect, or one who has ascended and is on the roll of honour."""
    if number in sect.roster:
        return sect.roster[number]
    return next((each for each in sect.state.honour_roll if each.id == number), None)


def person(sect: Sect, number: int) -> Disciple | Honoured:
    """Whoever holds a companion's name and look."""
    found = find_person(sect, number)
    if found is None:
        raise Refused("refused.no_such_disciple", id=number)
    return found


def companion_of(sect: Sect, number: int) -> Companion:
    found = find_companion(sect, number)
    if found is None:
        raise Refused("refused.not_a_companion", name=name_of(person(sect, number).name))
    return found


def has_ascended(sect: Sect, companion: Companion) -> bool:
    return companion.id not in sect.roster


def take_in(sect: Sect, number: int, since: int) -> Companion:
    sect.state.companions.append(Companion(number, since, COMPANIONS.saved_at_first))
    return sect.state.companions[-1]


@feature.opener
def _take_in_founders(sect: Sect) -> None:
    """This serves a new sect and one saved before there were companions alike."""
    for number in FOUNDER_IDS:
        if (founder := find_person(sect, number)) and not find_companion(sect, number):
            take_in(sect, number, founder.joined)


@feature.check
def _check(sect: Sect) -> None:
    companions = sect.state.companions
    require(len({each.id for each in companions}) == len(companions), "sect.companions")
    for each in companions:
        require(find_person(sect, each.id) and each.since <= sect.now, "sect.companions")
