"""Disciples' names: generated ones, and those that the player gives."""

import unicodedata

from fangcun.content.disciples import FAMILY_NAMES, GIVEN_NAMES
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused, message
from fangcun.kernel.records import Command, Event
from fangcun.sect.sect import Sect
from fangcun.sect.state import Disciple

LONGEST_NAME = 16

feature = Feature[Sect]()


class Rename(Command, tag="rename"):
    """An empty name gives the generated one back."""

    disciple: int
    name: str


class Renamed(Event, tag="renamed"):
    disciple: int


def name_of(disciple: Disciple) -> Message | str:
    """A message argument: pass it to `Words.say`."""
    return disciple.name or message(
        "disciple.full_name",
        family=Message(f"family_name.{disciple.family}"),
        given=Message(f"given_name.{disciple.given}"),
    )


def draw_name(sect: Sect) -> tuple[str, str]:
    """A family and a given name. The given name is one that nobody has, while any such is left."""
    taken = {disciple.given for disciple in sect.state.disciples}
    free = [given for given in GIVEN_NAMES if given not in taken] or list(GIVEN_NAMES)
    return sect.world.chance.pick("names", list(FAMILY_NAMES)), sect.world.chance.pick("names", free)


def check_name(name: str) -> None:
    if len(name) > LONGEST_NAME:
        raise Refused("refused.name_length", limit=LONGEST_NAME)
    if any(unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp") for character in name):
        raise Refused("refused.name_characters")


@feature.command(Rename)
def rename(sect: Sect, command: Rename) -> None:
    disciple, name = sect.disciple(command.disciple), command.name.strip()
    check_name(name)
    if disciple.name != (name or None):
        disciple.name = name or None
        sect.world.report(Renamed(disciple.id))
