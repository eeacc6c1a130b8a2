"""What disciples do all day, and what their work adds."""

from decimal import Decimal

from fangcun.content.economy import WORK
from fangcun.content.halls import HALL_SCOPES, HALLS
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused
from fangcun.kernel.modifiers import ALL, Modifier
from fangcun.kernel.numbers import ONE
from fangcun.kernel.records import Command, Event
from fangcun.sect.sect import Sect, hall_name
from fangcun.sect.state import Disciple, Duty

feature = Feature[Sect]()


class Assign(Command, tag="assign"):
    """Send a disciple, by number, to work in `hall` or to another `duty`. The founders are 1, 2 and 3."""

    disciple: int
    hall: str | None = None
    duty: Duty = "work"


class Assigned(Event, tag="assigned"):
    disciple: int


def places(sect: Sect, hall: str) -> int:
    return sect.modifiers.count("places", HALL_SCOPES[hall], base=WORK.places)


def suits(disciple: Disciple, hall: str) -> bool:
    return disciple.element == HALLS[hall].element


def work(sect: Sect, disciple: Disciple, hall: str) -> Decimal:
    """The share that this disciple would add to the hall's qi."""
    return WORK.base * (WORK.suited if suits(disciple, hall) else ONE)


@feature.command(Assign)
def assign(sect: Sect, command: Assign) -> None:
    disciple = sect.disciple(command.disciple)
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
    sect.stale_staff.update(hall for hall in (disciple.hall, command.hall) if hall)
    disciple.duty, disciple.hall = command.duty, command.hall
    _publish_seclusion(sect)
    sect.world.report(Assigned(disciple.id))


def publish_staff(sect: Sect, hall: str) -> None:
    workers, scope, source = sect.workers(hall), f"hall:{hall}", Message("source.workers")
    bonuses = [
        Modifier(source, "qi", scope, "multiply", sum((work(sect, each, hall) for each in workers), ONE)),
        Modifier(source, "craft_speed", scope, "multiply", ONE + WORK.craft_speed * len(workers)),
    ]
    sect.modifiers.replace(f"staff/{hall}", bonuses if workers else ())


@feature.opener
def _publish_seclusion(sect: Sect) -> None:
    count = sum(disciple.duty == "seclusion" for disciple in sect.state.disciples)
    factor = ONE + WORK.seclusion_cultivation * count
    bonus = Modifier(Message("source.seclusion"), "cultivation", ALL, "multiply", factor)
    sect.modifiers.replace("seclusion", [bonus] if count else ())
