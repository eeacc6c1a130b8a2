"""What disciples do all day, and what work and study add."""

from collections.abc import Callable
from decimal import Decimal
from typing import Literal

from fangcun.content.disciples.disciples import DUTIES, ROOTS, ROSTER
from fangcun.content.halls.halls import HALLS
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused
from fangcun.kernel.numbers import ONE
from fangcun.kernel.records import Command, Event
from fangcun.sect.decrees.callings import work_bonuses
from fangcun.sect.disciples.names import name_of
from fangcun.sect.disciples.quirks import post_factor
from fangcun.sect.sect import Sect, disciple_scopes, hall_name
from fangcun.sect.state import Disciple, Duty

_FIRST_SEATS = Decimal(ROSTER.seats)

feature = Feature[Sect]()


class Assign(Command, tag="assign"):
    """Send a disciple, by number, to work in `hall` or to another `duty`. The founders are 1, 2 and 3."""

    disciple: int
    hall: str | None = None
    duty: Literal["work", "study", "seclusion"] = "work"


class Assigned(Event, tag="assigned"):
    disciple: int


def seats(sect: Sect) -> int:
    return int(sect.stat("seats", _FIRST_SEATS))


def seat_share(sect: Sect) -> Decimal:
    """The first number of seats divided by the present one.

    What each disciple costs or wins is multiplied by it, so that the roster's total stays the same as seats
    open.
    """
    return _FIRST_SEATS / seats(sect)


def places(sect: Sect, hall: str) -> int:
    return sect.modifiers.count("places", sect.hall_scopes(hall), base=DUTIES.places)


def suits(disciple: Disciple, hall: str) -> bool:
    return disciple.element == HALLS[hall].element


def post_name(disciple: Disciple) -> Message:
    """Their hall, or else their duty."""
    return hall_name(disciple.hall) if disciple.hall else Message(f"duty.{disciple.duty}")


def work(sect: Sect, disciple: Disciple, hall: str) -> Decimal:
    """The share that this disciple adds to the hall's qi, or would."""
    return own_work(sect, disciple, hall) * staff_bonus(sect, hall)


def own_work(sect: Sect, disciple: Disciple, hall: str) -> Decimal:
    """What the disciple adds to the hall's qi, before the hall's own bonus to its staff."""
    own = sect.modifiers.value("work", disciple_scopes(disciple, "work"), DUTIES.work)
    own = own * suited_factor(disciple, hall) * post_factor(disciple, "work", hall)
    for bonus in work_bonuses(sect, disciple, hall):
        own *= bonus.value
    return own


def suited_factor(disciple: Disciple, hall: str) -> Decimal:
    return DUTIES.suited + ROOTS.suited * disciple.root if suits(disciple, hall) else ONE


def staff_bonus(sect: Sect, hall: str) -> Decimal:
    return sect.modifiers.value("staff", sect.hall_scopes(hall))


def study(sect: Sect, disciple: Disciple) -> Decimal:
    """How many students with no bonus this disciple is worth at study."""
    return sect.modifiers.value("study", disciple_scopes(disciple, "study")) * post_factor(
        disciple, "study", "study"
    )


def study_bonus(sect: Sect, students: Decimal) -> Decimal:
    """What that many students with no bonus add to insight. Each adds less than the one before."""
    share = students / seats(sect)
    return DUTIES.study_most * share / (share + DUTIES.study_half)


def vacancy(sect: Sect, will_do: Callable[[str], bool] = lambda hall: True) -> str | None:
    """The hall with room that has the fewest workers, and the newest among equals. None if all are full."""
    staff = {hall.id: 0 for hall, _ in sect.built()}
    for disciple in sect.state.disciples:
        if disciple.hall:
            staff[disciple.hall] += 1
    roomy = [hall for hall in reversed(staff) if will_do(hall) and staff[hall] < places(sect, hall)]
    return min(roomy, key=staff.__getitem__, default=None)


def at_home(sect: Sect, number: int) -> Disciple:
    disciple = sect.disciple(number)
    if disciple.duty == "expedition":
        raise Refused("refused.on_expedition", name=name_of(disciple.name))
    return disciple


@feature.command(Assign)
def assign(sect: Sect, command: Assign) -> None:
    disciple = at_home(sect, command.disciple)
    if (command.duty == "work") != (command.hall is not None):
        raise Refused("refused.needs_hall" if command.hall is None else "refused.duty_takes_no_hall")
    if (disciple.duty, disciple.hall) == (command.duty, command.hall):
        return
    if command.hall is not None:
        sect.built_hall(command.hall)
        if len(sect.workers(command.hall)) >= places(sect, command.hall):
            raise Refused(
                "refused.hall_full", hall=hall_name(command.hall), places=places(sect, command.hall)
            )
    set_duty(sect, disciple, command.duty, command.hall)
    sect.world.report(Assigned(disciple.id))


def set_duty(sect: Sect, disciple: Disciple, duty: Duty, hall: str | None = None) -> None:
    """Change a disciple's duty without any check. Expeditions send them off and back with this."""
    leave_post(sect, disciple)
    disciple.duty, disciple.hall = duty, hall
    sect.cache.stale_disciples.add(disciple.id)


def leave_post(sect: Sect, disciple: Disciple) -> None:
    sect.cache.postings += 1
    if disciple.hall:
        sect.cache.stale_staff.add(disciple.hall)
    if disciple.duty == "study":
        sect.cache.stale_study = True
    if disciple.partner is not None:
        sect.cache.stale_disciples.add(disciple.partner)
