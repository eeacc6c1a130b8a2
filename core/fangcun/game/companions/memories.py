"""Notes what happens to each companion, for the life story on their page.

What the rest of the save already tells, such as the day they joined or ascended, is not noted again.
"""

from msgspec.structs import replace

from fangcun.content.disciples.disciples import STAGES
from fangcun.content.fate.fate import ENCOUNTERS
from fangcun.fate.expeditions import ExpeditionLeft, ExpeditionReturned
from fangcun.kernel.checks import require, require_known
from fangcun.kernel.feature import Feature
from fangcun.sect.companions.circle import find_companion, person
from fangcun.sect.disciples.growth import RootTempered
from fangcun.sect.disciples.mood_and_bonds import Befriended
from fangcun.sect.disciples.names import Renamed, check_full_name
from fangcun.sect.disciples.roster import Ascended
from fangcun.sect.disciples.training import BreakthroughFailed, BrokeThrough
from fangcun.sect.sect import Sect
from fangcun.sect.state import Memory, MemoryKind, Name

MOST_OF_A_KIND = 4
TOLD_STAGES = {
    number: stage.id
    for number, stage in enumerate(STAGES)
    if stage.id in ("foundation", "golden_core", "nascent_soul", "tribulation")
}
_SUBJECTS = {"stage": {*TOLD_STAGES.values()}, "encounter": {*ENCOUNTERS}}
_WITH_A_NAME = ("friend", "farewell", "renamed")

feature = Feature[Sect]()


def _remember(
    sect: Sect, number: int, kind: MemoryKind, subject: str = "", other: Name | None = None
) -> None:
    """The same thing is never noted twice."""
    if companion := find_companion(sect, number):
        earlier = [(each.subject, each.other) for each in companion.memories if each.kind == kind]
        if len(earlier) < MOST_OF_A_KIND and (subject, other) not in earlier:
            companion.memories.append(Memory(kind, sect.now, subject, other and replace(other)))


@feature.reaction(BrokeThrough)
def _stage(sect: Sect, event: BrokeThrough) -> None:
    if event.stage in TOLD_STAGES:
        _remember(sect, event.disciple, "stage", TOLD_STAGES[event.stage])


@feature.reaction(BreakthroughFailed)
def _setback(sect: Sect, event: BreakthroughFailed) -> None:
    _remember(sect, event.disciple, "setback")


@feature.reaction(RootTempered)
def _root(sect: Sect, event: RootTempered) -> None:
    _remember(sect, event.disciple, "root")


@feature.reaction(ExpeditionLeft)
def _set_out(sect: Sect, event: ExpeditionLeft) -> None:
    _remember(sect, event.disciple, "set_out")


@feature.reaction(ExpeditionReturned)
def _encounter(sect: Sect, event: ExpeditionReturned) -> None:
    _remember(sect, event.disciple, "encounter", event.event)


@feature.reaction(Befriended)
def _friend(sect: Sect, event: Befriended) -> None:
    _remember(sect, event.disciple, "friend", other=person(sect, event.friend).name)


@feature.reaction(Renamed)
def _renamed(sect: Sect, event: Renamed) -> None:
    name = person(sect, event.disciple).name
    if name.chosen:
        _remember(sect, event.disciple, "renamed", other=name)


@feature.reaction(Ascended)
def _farewell(sect: Sect, event: Ascended) -> None:
    """A friend who is a companion too does not leave."""
    if sect.is_companion(event.who.id):
        return
    leaver = event.who.name
    for companion in sect.state.companions:
        friends = [each.other for each in companion.memories if each.kind == "friend" and each.other]
        if any((each.family, each.given) == (leaver.family, leaver.given) for each in friends):
            _remember(sect, companion.id, "farewell", other=leaver)


@feature.check
def _check(sect: Sect) -> None:
    for companion in sect.state.companions:
        for memory in companion.memories:
            require_known([memory.subject], _SUBJECTS.get(memory.kind, {""}), "sect.companions")
            require((memory.other is not None) == (memory.kind in _WITH_A_NAME), "sect.companions")
            if memory.other:
                check_full_name(memory.other, "sect.companions")
