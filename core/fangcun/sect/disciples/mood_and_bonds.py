"""State of mind and bonds. Both grow in steps, and neither ever falls with time."""

from decimal import Decimal

from fangcun.content.disciples.disciples import MOOD_AND_BONDS, MOODS
from fangcun.kernel.clock import HOUR, next_multiple
from fangcun.kernel.feature import Feature
from fangcun.kernel.records import Event
from fangcun.sect.disciples.duties import suits
from fangcun.sect.disciples.pats import Patted
from fangcun.sect.sect import Sect
from fangcun.sect.state import Disciple

HAPPIEST = MOOD_AND_BONDS.mood_step * (len(MOODS) - 1)

feature = Feature[Sect]()


class Befriended(Event, tag="befriended"):
    """A companion has formed a bond. Those of other disciples are too many to report."""

    disciple: int
    friend: int


def mood_step(disciple: Disciple) -> int:
    """The disciple's state of mind, as an index into MOODS."""
    return min(disciple.mood, HAPPIEST) // MOOD_AND_BONDS.mood_step


def mood_gain(sect: Sect, disciple: Disciple, points: int) -> int:
    """How much `points` would really raise their mood, with bonuses and the upper limit applied."""
    return min(HAPPIEST - disciple.mood, int(sect.personal("mood_gain", disciple, Decimal(points))))


def cheer(sect: Sect, disciple: Disciple, points: int) -> None:
    if disciple.mood == HAPPIEST:
        return
    before = mood_step(disciple)
    disciple.mood += mood_gain(sect, disciple, points)
    if mood_step(disciple) != before:
        sect.cache.stale_disciples.add(disciple.id)


def bond_in_force(sect: Sect, disciple: Disciple) -> int:
    """The strength of their bond, or 0 while the two are at different posts. The bond is kept meanwhile."""
    return disciple.bond if disciple.partner and _together(disciple, sect.roster[disciple.partner]) else 0


def friend_at_post(sect: Sect, disciple: Disciple) -> Disciple | None:
    """The one to whom they are bonded, while that bond is in force."""
    partner = sect.roster[disciple.partner] if disciple.partner and disciple.bond else None
    return partner if partner and _together(disciple, partner) else None


def part_from_partner(sect: Sect, disciple: Disciple) -> None:
    if disciple.partner:
        partner = sect.roster[disciple.partner]
        partner.partner, partner.bond = None, 0
        sect.cache.stale_disciples.add(partner.id)


@feature.reaction(Patted)
def _enjoy_pat(sect: Sect, event: Patted) -> None:
    if event.disciple in sect.roster:
        cheer(sect, sect.roster[event.disciple], MOOD_AND_BONDS.mood_from_pat)


@feature.timer("temperament")  # Released saves know the timer by this key.
def _grow(sect: Sect, _: str) -> None:
    single: dict[tuple[str, str | None], Disciple] = {}
    for disciple in sect.state.disciples:
        if disciple.hall and suits(disciple, disciple.hall):
            cheer(sect, disciple, MOOD_AND_BONDS.mood_from_work)
        if disciple.partner is None and disciple.duty != "expedition":
            if other := single.pop((disciple.duty, disciple.hall), None):
                disciple.partner, other.partner = other.id, disciple.id
            else:
                single[disciple.duty, disciple.hall] = disciple
    for disciple in sect.state.disciples:
        partner = sect.roster.get(disciple.partner or 0)
        if partner and disciple.bond < MOOD_AND_BONDS.strongest_bond and _together(disciple, partner):
            disciple.bond += 1
            if disciple.bond == 1 and sect.is_companion(disciple.id):
                sect.world.report(Befriended(disciple.id, partner.id))
            sect.cache.stale_disciples.add(disciple.id)
    _schedule(sect)


@feature.opener
def _schedule(sect: Sect) -> None:
    sect.world.agenda.set("temperament", next_multiple(sect.now, MOOD_AND_BONDS.every_hours * HOUR))


def _together(first: Disciple, second: Disciple) -> bool:
    return first.hall == second.hall and first.duty == second.duty
