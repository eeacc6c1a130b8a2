"""What the rest of the program can ask of the running game. Each request is queued for its worker."""

from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from fangcun.game.absence import Absence
from fangcun.game.calendar import Calendar
from fangcun.game.game import Game
from fangcun.game.runtime_status import QuestionKind, RuntimeStatus, SyncStatus
from fangcun.game.tidings import Tiding
from fangcun.kernel.records import Command, Event
from fangcun.runtime.clock import Clock
from fangcun.runtime.game_loop import GameLoop
from fangcun.runtime.listener import Listener
from fangcun.runtime.session import Session
from fangcun.runtime.worker import Waits, Worker
from fangcun.storage.folder import DataFolder
from fangcun.storage.packs.shelf import Shelf
from fangcun.storage.save import Save, decode

if TYPE_CHECKING:
    from fangcun.runtime.syncing import Syncing
    from fangcun.storage.history.reader import HistoryReader

T = TypeVar("T")

SAVE_AFTER_COMMAND_S = 1.0
"""The save waits this long after a command, so that a burst of commands shares one write."""


class Runtime:
    """Safe to call from any thread. Futures fail with `Refused` once it has stopped."""

    def __init__(self, folder: DataFolder, listener: Listener, clock: Clock | None = None) -> None:
        self.folder, self._listener, self.clock = folder, listener, clock or Clock()
        self.shelf = Shelf(folder)
        self._worker = Worker()
        self._game_loop: GameLoop | None = None
        self._syncing: Syncing | None = None
        self._under_steam = False

    def start(self, *, first_save_delay_s: float = 0, under_steam: bool = False) -> None:
        """Load the sect and return; the worker catches up. Raises `AlreadyRunning`, or `Refused`.

        The first save and the scheduler wait for `first_save_delay_s`, to let the window open first.
        `under_steam` keeps the sect in the folder that Steam's cloud copies, unless the player picks another.
        """
        self._game_loop = GameLoop(Session(self.folder, self.clock, self.shelf), self._listener, self.clock)
        self._worker.start(self._game_loop, first_save_delay_s)
        self._under_steam = under_steam
        if under_steam or self.folder.sync_choice.exists():
            self._started_syncing()

    def stop(self) -> None:
        """Finish what is queued, save and free the folder. A catch-up stops where it is, to resume later."""
        if self._syncing:
            self._syncing.stop()
        self._worker.stop()

    def apply(
        self, command: Command, *, save_at_once: bool = False, waits: Waits = True
    ) -> Future[list[Event]]:
        """Queue a command, and give its events.

        With `save_at_once`, the game is saved before any other work. A command that does not wait for a
        catch-up to end is refused, with the time left.
        """

        def work(game_loop: GameLoop) -> list[Event]:
            events = game_loop.apply(command)
            self._worker.save_within(0 if save_at_once else SAVE_AFTER_COMMAND_S)
            return events

        return self._worker.request(work, waits=waits)

    def call(self, function: Callable[[Game], T], *, waits: Waits = True) -> Future[T]:
        """Run a query on the worker. Unless it `waits` for a catch-up, it sees the game as far as played."""
        return self._worker.request(lambda game_loop: function(game_loop.session.game), waits=waits)

    def read_history(self, *, waits: Waits = True) -> "Future[HistoryReader]":
        """Get a reader of the history, for use on any thread.

        Unless it `waits` for a catch-up, it covers only what has been played so far.
        """
        return self._worker.request(GameLoop.read_history, waits=waits)

    def snapshot(self) -> Future[Save]:
        """A copy of the game, for any thread to keep. It does not wait for a catch-up."""
        return self._worker.request(lambda game_loop: decode(game_loop.session.encoded()), waits=False)

    def save_for_restart(self) -> Future[bool]:
        """Save, and answer whether a new launch would go on as this one does.

        It would not if saving fails, or during a catch-up, or while a notice or a question waits.
        """

        def work(game_loop: GameLoop) -> bool:
            game_loop.save()
            status = self.status
            return status._replace(sync=SyncStatus(problem=status.sync.problem)) == RuntimeStatus()

        return self._worker.request(work, waits=False)

    def replace(self, save: Save, history: bytes | None = None) -> Future[None]:
        """Play `save` from now on, with the record that came with it. The present sect is backed up."""
        return self._worker.request(lambda game_loop: game_loop.replace(save, history), waits=False)

    def answer(self, question: QuestionKind, *, yes: bool) -> Future[None]:
        """Settle a question of `status`.

        Yes plays a doubted gap, goes back to the sect from before a false gap, or takes the rival sect.
        """

        def work(game_loop: GameLoop) -> None:
            match question:
                case "gap":
                    game_loop.session.pending_time.answer(right=yes)
                case "false_gap":
                    game_loop.answer_false_gap(go_back=yes)
                case "rivals":
                    game_loop.choose_sect(theirs=yes)
            self._worker.save_within(0)
            self._worker.tick_soon()

        return self._worker.request(work, waits=False)

    def sync_with(self, picked: Path | None) -> None:
        """Keep the sect in a folder that the player syncs or, with None, stop.

        It blocks, and may raise `Refused`.
        """
        self._started_syncing().choose(picked)
        self._worker.tick_soon()

    def sync_now(self) -> None:
        """Look at the synced folder without waiting for the next time, and return when that is done."""
        if self._syncing:
            self._syncing.exchange()

    @property
    def absence(self) -> Absence | None:
        return self._game_loop.session.away.report if self._game_loop else None

    @property
    def status(self) -> RuntimeStatus:
        """The progress of a catch-up, and any warnings and open questions.

        Read it only on the worker thread.
        """
        status = self._game_loop.status if self._game_loop else RuntimeStatus()
        return status._replace(sync=self._syncing.status) if self._syncing else status

    def take_tiding(self) -> Tiding | None:
        """The next thing to tell of a catch-up that is under way. Call it only on the worker thread."""
        return self._game_loop.session.away.take_tiding() if self._game_loop else None

    @property
    def calendar(self) -> Calendar:
        """Converts game times to dates. Read it only on the worker thread."""
        return self._game_loop.session.history.calendar if self._game_loop else Calendar()

    def dismiss_notice(self) -> None:
        self._worker.post(GameLoop.dismiss_notice)

    def dismiss_absence(self) -> None:
        self._worker.post(lambda game_loop: game_loop.session.away.dismiss())

    def set_tick_interval(self, seconds: float) -> None:
        """How often the listener is updated, beginning with an update now. It changes nothing in the game."""
        if not seconds > 0:
            raise ValueError(f"a tick interval must be positive, not {seconds}")
        self._worker.tick_every(seconds)

    def _started_syncing(self) -> "Syncing":
        if self._syncing is None:
            from fangcun.runtime.syncing import Syncing  # most players never need it

            self._syncing = Syncing(self.folder, self._worker, self.clock, under_steam=self._under_steam)
            self._syncing.start()
        return self._syncing
