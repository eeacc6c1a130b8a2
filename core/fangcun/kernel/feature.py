"""How a feature declares its commands, timers and reactions, for `game/` to gather."""

from collections.abc import Callable, Container
from typing import Any, Generic, TypeVar

from fangcun.kernel.records import Command, Event

Host = TypeVar("Host")
C = TypeVar("C", bound=Command)
E = TypeVar("E", bound=Event)


class Feature(Generic[Host]):
    """Rules over one `Host`: the object that holds the feature's state and the world."""

    def __init__(self) -> None:
        self.commands: dict[type[Command], Callable[[Host, Any], None]] = {}
        self.timers: dict[str, Callable[[Host, str], None]] = {}
        self.timer_subjects: dict[str, Callable[[Host], Container[str]]] = {}
        self.reactions: list[tuple[type[Event], Callable[[Host, Any], None]]] = []
        self.checks: list[Callable[[Host], None]] = []
        self.openers: list[Callable[[Host], None]] = []
        self.settlers: list[Callable[[Host], None]] = []

    def command(self, kind: type[C]) -> Callable[[Callable[[Host, C], None]], Callable[[Host, C], None]]:
        """Handle a command. Raise `Refused` before moving an anchor or drawing chance."""

        def register(handler: Callable[[Host, C], None]) -> Callable[[Host, C], None]:
            self.commands[kind] = handler
            return handler

        return register

    def timer(
        self, kind: str, subjects: Callable[[Host], Container[str]] = lambda _: ("",)
    ) -> Callable[[Callable[[Host, str], None]], Callable[[Host, str], None]]:
        """Handle the timer `kind`, or `kind:subject` for the `subjects` that a save may name."""

        def register(handler: Callable[[Host, str], None]) -> Callable[[Host, str], None]:
            self.timers[kind] = handler
            self.timer_subjects[kind] = subjects
            return handler

        return register

    def reaction(self, kind: type[E]) -> Callable[[Callable[[Host, E], None]], Callable[[Host, E], None]]:
        """React to an event of any feature; `Event` itself stands for all of them."""

        def register(handler: Callable[[Host, E], None]) -> Callable[[Host, E], None]:
            self.reactions.append((kind, handler))
            return handler

        return register

    def check(self, handler: Callable[[Host], None]) -> Callable[[Host], None]:
        """Test loaded state before any rule runs on it. Raise `Refused`; never depend on a tunable number."""
        self.checks.append(handler)
        return handler

    def opener(self, handler: Callable[[Host], None]) -> Callable[[Host], None]:
        """Publish modifiers and start missing timers, in a new or loaded game. A reload changes nothing."""
        self.openers.append(handler)
        return handler

    def settler(self, handler: Callable[[Host], None]) -> Callable[[Host], None]:
        """Run after every command and timer: bring rates and derived timers up to date."""
        self.settlers.append(handler)
        return handler
