"""Patting a disciple, which doubles qi for a little while."""

from decimal import Decimal

from fangcun.content.disciples.disciples import FOUNDER_IDS, PATS
from fangcun.kernel.clock import SECOND
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message
from fangcun.kernel.modifiers import ALL, Modifier
from fangcun.kernel.numbers import ONE
from fangcun.kernel.records import Command, Event
from fangcun.sect.sect import Sect

feature = Feature[Sect]()


class Pat(Command, tag="pat"):
    """Pat disciple number `disciple`, or the first one. Another pat restarts the boost and does not stack."""

    disciple: int | None = None


class Patted(Event, tag="patted"):
    disciple: int


def boost_ms(sect: Sect) -> int:
    return int(sect.stat("pat_time", Decimal(PATS.seconds * SECOND)))


def boost_factor(sect: Sect) -> Decimal:
    return ONE + sect.stat("pat_power", PATS.factor - ONE)


def boost_left(sect: Sect) -> int:
    """The milliseconds until the pat's boost ends, or 0 if none is running."""
    due = sect.world.agenda.due("pat")
    return 0 if due is None else due - sect.now


@feature.command(Pat)
def pat(sect: Sect, command: Pat) -> None:
    """A companion who has ascended can be patted too, so there is always somebody to pat."""
    number = command.disciple if command.disciple is not None else min(sect.roster, default=FOUNDER_IDS[0])
    if not sect.is_companion(number):
        sect.disciple(number)
    sect.world.agenda.set("pat", sect.now + boost_ms(sect))
    publish(sect)
    sect.world.report(Patted(number))


@feature.timer("pat")
def _end_boost(sect: Sect, _: str) -> None:
    publish(sect)


def publish(sect: Sect) -> None:
    boost = Modifier(Message("source.pat"), "boost", ALL, "multiply", boost_factor(sect))
    sect.modifiers.replace("pat", [boost] if boost_left(sect) else ())
