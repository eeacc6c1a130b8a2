"""The three kinds of record that features define: state, commands and events."""

import functools
from abc import ABCMeta
from typing import Annotated, ClassVar

import msgspec

from fangcun.kernel.messages import Message

MAX_COUNT = 2**53
Count = Annotated[int, msgspec.Meta(ge=0, le=MAX_COUNT)]
"""A saved count or time. The upper bound is the largest that JavaScript holds exactly."""


class AbstractStruct(msgspec.StructMeta, ABCMeta):
    """The metaclass of a struct with abstract methods, which msgspec's own would not enforce."""


class State(msgspec.Struct, forbid_unknown_fields=True):
    """Part of the save."""


class Command(msgspec.Struct, forbid_unknown_fields=True, tag_field="type"):
    """A request to change the game. Each subclass names its own `tag`."""


class Event(msgspec.Struct, tag_field="type"):
    """Something that happened. Each subclass names its own `tag`."""

    notice: ClassVar[str | None] = None
    """The kind of desktop notification that it deserves, if any."""

    def headline(self) -> Message | None:
        """The line that the chronicle and notifications show, or None if the event is too small to tell."""
        return None

    def weight(self) -> int:
        """How much this event adds to the count of its kind, which achievements read."""
        return 1


@functools.cache
def tag_of(kind: type[Command] | type[Event]) -> str:
    return str(kind.__struct_config__.tag)
