"""How a feature declares its commands, timers and reactions, for `game/` to gather."""

from collections.abc import Callable, Container
from typing import Any, Generic, TypeVar

from fangcun.kernel.records import Command, Event

Host = TypeVar("Host")
C = TypeVar("C", bound=Command)
E = TypeVar("E", bound=Event)


class Feature(Generic[Host]):
    """A set of rules.

    Each is called with the `Host`, the object that holds the feature's state and the world.
    """

    def __init__(self) -> None:
        self.commands: dict[type[Command], Callable[[Host, Any], None]] = {}
        self.timers: dict[str, Callable[[Host, str], None]] = {}
        self.timer_subjects: dict[str, Callable[[Host], Container[str]]] = {}
        self.settling_timers: set[str] = set()
        self.reactions: list[tuple[type[Event], Callable[[Host, Any], None]]] = []
        self.checks: list[Callable[[Host], None]] = []
        self.openers: list[Callable[[Host], None]] = []
        self.settlers: list[Callable[[Host], None]] = []

    def command(self, kind: type[C]) -> Callable[[Callable[[Host, C], None]], Callable[[Host, C], None]]:
        """Register a command's handler.

        To refuse, it must raise `Refused` before it changes or draws anything.
        """

        def register(handler: Callable[[Host, C], None]) -> Callable[[Host, C], None]:
            self.commands[kind] = handler
            return handler

        return register

    def timer(
        self,
        kind: str,
        subjects: Callable[[Host], Container[str]] = lambda _: ("",),
        *,
        settles: bool = False,
    ) -> Callable[[Callable[[Host, str], None]], Callable[[Host, str], None]]:
        """Register the handler of the timer `kind` or `kind:subject`.

        `subjects` lists those that a save may name. No settler runs after a handler that `settles` by itself.
        """

        def register(handler: Callable[[Host, str], None]) -> Callable[[Host, str], None]:
            self.timers[kind] = handler
            self.timer_subjects[kind] = subjects
            if settles:
                self.settling_timers.add(kind)
            return handler

        return register

    def reaction(self, kind: type[E]) -> Callable[[Callable[[Host, E], None]], Callable[[Host, E], None]]:
        """React to an event of any feature; `Event` itself stands for all of them."""

        def register(handler: Callable[[Host, E], None]) -> Callable[[Host, E], None]:
            self.reactions.append((kind, handler))
            return handler

        return register

    def check(self, handler: Callable[[Host], None]) -> Callable[[Host], None]:
        """Register a test of loaded state, which runs before any rule and raises `Refused`.

        It must not depend on a tunable number, or retuning the content would make old saves fail.
        """
        self.checks.append(handler)
        return handler

    def opener(self, handler: Callable[[Host], None]) -> Callable[[Host], None]:
        """Register a function that runs when a game is made or loaded, to publish modifiers and start timers.

        It must change nothing in a game that was only saved and loaded again.
        """
        self.openers.append(handler)
        return handler

    def settler(self, handler: Callable[[Host], None]) -> Callable[[Host], None]:
        """Register a function that runs after every command and timer, to update rates and derived timers."""
        self.settlers.append(handler)
        return handler
