"""The records that the history database returns. Every time in them is game time."""

from decimal import Decimal
from typing import NamedTuple

from fangcun.kernel.messages import Message


class Sample(NamedTuple):
    time: int
    readings: dict[str, Decimal]


class Entry(NamedTuple):
    time: int
    number: int
    """Orders the entries of one moment."""
    kind: str
    """The event's tag."""
    headline: Message


class Stretch(NamedTuple):
    start: int
    end: int


class Period(NamedTuple):
    """Everything that a chart shows for one span of time."""

    samples: list[Sample]
    """Oldest first, ending with the present."""
    step: int
    """Samples further apart than this have nothing on record between them."""
    away: list[Stretch]
    ceremonies: list[Entry]
    seams: list[int]
    """The times at which an imported or restored save replaced the running sect."""
    catching_up: bool = False
