"""What the page of discoveries needs to know of one subject."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from fangcun.game.firsts import FirstKind
from fangcun.game.game import Game
from fangcun.kernel.messages import Argument, Duration, Message, message
from fangcun.views.context import ViewContext

Things = Mapping[tuple[FirstKind, str], Argument]
"""Everything that can be found, by the kind and id that it has as a first, with its name."""


class Hint(NamedTuple):
    """What comes next. It never names a thing that is still to be found, unless its own screen does."""

    text: Message
    wait: int | None = None
    """Milliseconds until it comes, or 0 if it waits for the player. None if it depends on play."""


LATER = Hint(Message("discoveries.hint.later"))


def waiting(key: str, **args: Argument) -> Hint:
    return Hint(message(key, **args), 0)


def timed(key: str, wait: int) -> Hint:
    return Hint(message(key, wait=Duration(wait)), wait)


class Subject(NamedTuple):
    id: str
    icon: str
    screen: str
    """Where its link leads, as `screen` or `screen/page`."""
    things: Callable[[ViewContext], Things]
    hint: Callable[[ViewContext], Hint]
    """Asked only while more can come."""
    has_opened: Callable[[Game], bool] = lambda _: True
    goes_on: bool = False
    """True if more comes even when all that is counted has been found."""


def after(opening: str) -> Callable[[Game], bool]:
    return lambda game: game.sect.has(opening)
