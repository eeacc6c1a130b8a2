"""Disciples' names: generated ones, and those that the player gives."""

from collections.abc import Sequence

from msgspec.structs import replace

from fangcun.content.disciples.disciples import FAMILY_NAMES, GIVEN_NAMES
from fangcun.kernel.checks import require_known
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, message
from fangcun.kernel.records import Command, Event
from fangcun.sect.sect import Sect
from fangcun.sect.state import Disciple, Honoured, Name
from fangcun.text.player_text import check_stored_name, clean_name, visible_name

LONGEST_NAME = 16

feature = Feature[Sect]()


class Rename(Command, tag="rename"):
    """Rename a disciple or a companion. An empty or invisible name brings the generated one back."""

    disciple: int
    name: str


class Renamed(Event, tag="renamed"):
    disciple: int


def name_of(name: Name) -> Message | str:
    """The name to show, as an argument for a message or for `Translator.say`."""
    return (name.chosen and visible_name(name.chosen)) or message(
        "disciple.full_name",
        family=Message(f"family_name.{name.family}"),
        given=Message(f"given_name.{name.given}"),
    )


def draw_name(sect: Sect) -> Name:
    """Draw a name at random. Its given name is one that nobody here has, as long as any such is left."""
    taken = {each.name.given for each in sect.state.disciples}
    taken.update(each.name.given for each in sect.state.candidates)
    free = [given for given in GIVEN_NAMES if given not in taken] or list(GIVEN_NAMES)
    return Name(sect.world.chance.pick("names", list(FAMILY_NAMES)), sect.world.chance.pick("names", free))


def check_full_name(name: Name, where: str) -> None:
    """Refuse a name in a save that the game could not have made."""
    require_known([name.family], FAMILY_NAMES, where)
    require_known([name.given], GIVEN_NAMES, where)
    check_stored_name(name.chosen or "", LONGEST_NAME)


@feature.command(Rename)
def rename(sect: Sect, command: Rename) -> None:
    holders, name = _holders(sect, command.disciple), clean_name(command.name, LONGEST_NAME) or None
    if holders[0].name.chosen != name:
        for each in holders:
            each.name = replace(each.name, chosen=name)
        sect.world.report(Renamed(command.disciple))


def _holders(sect: Sect, number: int) -> Sequence[Disciple | Honoured]:
    """The records of their name. A companion who has ascended is on the roll, and may also hold posts."""
    if number in sect.roster or not sect.is_companion(number):
        return [sect.disciple(number)]
    ascended = [*sect.state.honour_roll, *(each.who for each in sect.state.held_posts.values())]
    return [each for each in ascended if each.id == number]
