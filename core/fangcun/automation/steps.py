"""What a steward answers when asked for its next step: an `Action` to carry out, or a `Wait`."""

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
    """What must be in hand above the reserve before an action. It is the price, or more for a margin."""

    qi: Decimal = ZERO
    insight: Decimal = ZERO
    items: Mapping[str, Decimal] = MappingProxyType({})


FREE = Cost()


class Action(NamedTuple):
    """Commands to carry out, with the two messages for the log."""

    commands: Sequence[Command]
    """They are applied together: the sect's rates are recomputed once, after the last."""
    what: Message
    why: Message
    cost: Cost = FREE
    on_done: Callable[[], None] | None = None
    """Called after the commands have been carried out, for the steward's own bookkeeping."""


class Wait(NamedTuple):
    """A reason to do nothing. The next turn comes when a watch holds, at `until`, or on the hour."""

    why: Message
    watches: Sequence[Watch] = ()
    until: int | None = None


Step = Action | Wait


def together(reasons: Sequence[Message]) -> Message:
    """Join several reasons for waiting into one sentence."""
    return reduce(lambda first, second: message("rest.both", first=first, second=second), reasons)


def any_of(why: Message, waits: Sequence[Wait]) -> Wait:
    """A wait that ends as soon as any of these does."""
    until = min((wait.until for wait in waits if wait.until is not None), default=None)
    return Wait(why, [watch for wait in waits for watch in wait.watches], until)
