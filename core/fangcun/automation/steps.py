"""What a steward answers when asked for its next step: a deed to do, or a rest."""

from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from functools import reduce
from types import MappingProxyType
from typing import Annotated, NamedTuple

from msgspec import Meta

from fangcun.automation.gauges import Watch
from fangcun.kernel.messages import Message, message
from fangcun.kernel.numbers import ZERO
from fangcun.kernel.records import Command

Percentage = Annotated[int, Meta(ge=0, le=100)]
Share = Annotated[int, Meta(ge=1, le=100)]
"""In percent."""


class Cost(NamedTuple):
    """What must be in hand above the reserve: at least the price."""

    qi: Decimal = ZERO
    insight: Decimal = ZERO
    items: Mapping[str, Decimal] = MappingProxyType({})


class Action(NamedTuple):
    commands: Sequence[Command]
    """The sect settles once, after the last of them."""
    what: Message
    why: Message
    cost: Cost = Cost()
    on_done: Callable[[], None] | None = None
    """The steward's own bookkeeping, once the commands have been carried out."""


class Wait(NamedTuple):
    """The steward is asked again when any watch holds, at `until`, or on the hour at the latest."""

    why: Message
    watches: Sequence[Watch] = ()
    until: int | None = None


Step = Action | Wait


def together(reasons: Sequence[Message]) -> Message:
    """Several reasons for one rest, as one sentence."""
    return reduce(lambda first, second: message("rest.both", first=first, second=second), reasons)


def any_of(why: Message, waits: Sequence[Wait]) -> Wait:
    """A rest that ends with the first of these."""
    until = min((wait.until for wait in waits if wait.until is not None), default=None)
    return Wait(why, [watch for wait in waits for watch in wait.watches], until)
