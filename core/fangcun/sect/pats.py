"""Patting a disciple, which doubles qi for a little while."""

from fangcun.content.economy import WORK
from fangcun.kernel.clock import SECOND
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message
from fangcun.kernel.modifiers import ALL, Modifier
from fangcun.kernel.records import Command, Event
from fangcun.sect.sect import Sect

BOOST_MS = WORK.pat_seconds * SECOND

feature = Feature[Sect]()


class Pat(Command, tag="pat"):
    """Pat disciple number `disciple`, or the first one. Another pat restarts the boost and does not stack."""

    disciple: int | None = None


class Patted(Event, tag="patted"):
    disciple: int


def boost_left(sect: Sect) -> int:
    """Milliseconds."""
    due = sect.world.agenda.due("pat")
    return 0 if due is None else due - sect.now


@feature.command(Pat)
def pat(sect: Sect, command: Pat) -> None:
    disciple = sect.state.disciples[0] if command.disciple is None else sect.disciple(command.disciple)
    sect.world.agenda.set("pat", sect.now + BOOST_MS)
    _publish(sect)
    sect.world.report(Patted(disciple.id))


@feature.timer("pat")
def _end_boost(sect: Sect, _: str) -> None:
    _publish(sect)


@feature.opener
def _publish(sect: Sect) -> None:
    boost = Modifier(Message("source.pat"), "qi", ALL, "multiply", WORK.pat_factor)
    sect.modifiers.replace("pat", [boost] if boost_left(sect) else ())
