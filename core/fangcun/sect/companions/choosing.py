"""Choosing a disciple, in the sect or on the roll of honour, to be a companion for ever."""

from fangcun.content.companions.companions import COMPANIONS
from fangcun.content.disciples.disciples import FOUNDER_IDS
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused, message
from fangcun.kernel.records import Command, Event
from fangcun.sect.companions.affection import update
from fangcun.sect.companions.circle import person, take_in
from fangcun.sect.disciples.names import name_of
from fangcun.sect.sect import Sect
from fangcun.sect.state import Disciple, Honoured, Name

feature = Feature[Sect]()


class ChooseCompanion(Command, tag="choose_companion"):
    disciple: int


class CompanionChosen(Event, tag="companion_chosen"):
    disciple: int
    name: Name

    def headline(self) -> Message:
        return message("event.companion_chosen", name=name_of(self.name))


def places_left(sect: Sect) -> int:
    return max(0, COMPANIONS.chosen - sum(each.id not in FOUNDER_IDS for each in sect.state.companions))


def candidates(sect: Sect) -> list[Disciple | Honoured]:
    """Those in the sect, then those on the roll of honour, latest first."""
    everyone: list[Disciple | Honoured] = [*sect.state.disciples, *reversed(sect.state.honour_roll)]
    return [each for each in everyone if not sect.is_companion(each.id)]


@feature.command(ChooseCompanion)
def choose_companion(sect: Sect, command: ChooseCompanion) -> None:
    chosen = person(sect, command.disciple)
    if sect.is_companion(chosen.id):
        raise Refused("refused.already_companion", name=name_of(chosen.name))
    if not places_left(sect):
        raise Refused("refused.no_companion_place", count=COMPANIONS.chosen)
    sect.world.report(CompanionChosen(chosen.id, chosen.name))
    update(sect, take_in(sect, chosen.id, sect.now))
