"""What the rest of the program can ask of the running game. Each request is queued for its worker."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import TYPE_CHECKING, TypeVar

from fangcun.game.absence import Absence
from fangcun.game.game import Game
from fangcun.game.standing import Standing
from fangcun.kernel.records import Command, Event
from fangcun.runtime.clock import Clock
from fangcun.runtime.keeper import Keeper
from fangcun.runtime.listener import Listener
from fangcun.runtime.sitting import Sitting
from fangcun.runtime.worker import Worker
from fangcun.storage.folder import DataFolder
from fangcun.storage.save import Save, decode

if TYPE_CHECKING:
    from fangcun.storage.past import Past

T = TypeVar("T")

SAVE_AFTER_COMMAND_S = 1.0
"""A burst of pats shares one write."""


class Runtime:
    """Safe to call from any thread. Futures fail with `Refused` once it has stopped."""

    def __init__(self, folder: DataFolder, listener: Listener, clock: Clock | None = None) -> None:
        self.folder, self._listener, self.clock = folder, listener, clock or Clock()
        self._worker = Worker()
        self._keeper: Keeper | None = None

    def start(self, *, unhurried_s: float = 0) -> None:
        """Load the sect and return; the worker catches up. Raises `AlreadyRunning`, or `Refused`.

        The first save and the scheduler wait for `unhurried_s`, so as not to slow a window that is opening.
        """
        self._keeper = Keeper(Sitting(self.folder, self.clock), self._listener, self.clock)
        self._worker.start(self._keeper, unhurried_s)

    def stop(self) -> None:
        """Finish what is queued, save and free the folder. A catch-up stops where it is, to resume later."""
        self._worker.stop()

    def apply(self, command: Command, *, save_at_once: bool = False) -> Future[list[Event]]:
        """With `save_at_once`, the save comes before any other work."""

        def work(keeper: Keeper) -> list[Event]:
            events = keeper.apply(command)
            self._worker.save_within(0 if save_at_once else SAVE_AFTER_COMMAND_S)
            return events

        return self._worker.request(work)

    def call(self, function: Callable[[Game], T]) -> Future[T]:
        """Run a query on the worker, once the game stands at now."""
        return self._worker.request(lambda keeper: function(keeper.sitting.game))

    def recall(self) -> "Future[Past]":
        """The history up to now. The caller reads it on its own thread."""
        return self._worker.request(
            lambda keeper: keeper.sitting.history.past(keeper.sitting.arrears.reached)
        )

    def snapshot(self) -> Future[Save]:
        """A copy of the game, for any thread to keep. It does not wait for a catch-up."""
        return self._worker.request(lambda keeper: decode(keeper.sitting.encoded()), waits=False)

    def replace(self, save: Save) -> Future[None]:
        """Play `save` from now on. The sect that it replaces is kept as a backup."""

        def work(keeper: Keeper) -> None:
            keeper.replace(save)
            self._worker.turn_away("runtime.replaced")
            self._worker.tick_soon()

        return self._worker.request(work, waits=False)

    def answer_clock(self, *, right: bool) -> Future[None]:
        """Settle a gap that `standing` doubts: it is played if the clock is right, and dropped if not."""

        def work(keeper: Keeper) -> None:
            keeper.sitting.arrears.answer(right=right)
            self._worker.save_within(SAVE_AFTER_COMMAND_S)
            self._worker.tick_soon()

        return self._worker.request(work, waits=False)

    @property
    def absence(self) -> Absence | None:
        return self._keeper.absence if self._keeper else None

    @property
    def standing(self) -> Standing:
        """Read it on the worker."""
        return self._keeper.standing if self._keeper else Standing()

    def dismiss_fallback(self) -> None:
        self._worker.post(Keeper.dismiss_fallback)

    def dismiss_absence(self) -> None:
        self._worker.post(Keeper.dismiss_absence)

    def set_tick_interval(self, seconds: float) -> None:
        """How often the listener is updated, beginning with an update now. It changes nothing in the game."""
        if not seconds > 0:
            raise ValueError(f"a tick interval must be positive, not {seconds}")
        self._worker.tick_every(seconds)
