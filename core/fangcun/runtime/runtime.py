"""The running game: one worker owns it, and every other thread only queues work."""

import contextlib
import functools
import logging
import queue
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import TYPE_CHECKING, Any, TypeVar

from fangcun.game.absence import Absence
from fangcun.game.game import Game
from fangcun.game.standing import Standing
from fangcun.kernel.messages import Refused
from fangcun.kernel.numbers import in_game_context
from fangcun.kernel.records import Command, Event
from fangcun.runtime.clock import Clock
from fangcun.runtime.keeper import Keeper
from fangcun.runtime.listener import Listener
from fangcun.runtime.sitting import Sitting
from fangcun.storage.folder import DataFolder
from fangcun.storage.lock import AlreadyRunning
from fangcun.storage.save import Save, decode

if TYPE_CHECKING:
    from fangcun.runtime.schedule import Schedule
    from fangcun.storage.past import Past

__all__ = ["AlreadyRunning", "Listener", "Runtime"]

T = TypeVar("T")
_Work = Callable[[Keeper], object]

_log = logging.getLogger(__name__)

TICK_S = 0.5
AUTOSAVE_S = 30.0
HISTORY_S = 60.0
SAVE_AFTER_COMMAND_S = 1.0
"""A burst of pats shares one write."""
SAVE_RETRY_S = 5.0
TICK_OVERDUE_S = 2.0


class Runtime:
    """Safe to call from any thread. Futures fail with `Refused` once it has stopped."""

    def __init__(self, folder: DataFolder, listener: Listener, clock: Clock | None = None) -> None:
        self.folder, self._listener, self.clock = folder, listener, clock or Clock()
        self._work: queue.SimpleQueue[_Work | None] = queue.SimpleQueue()
        self._queued_chores: set[_Work] = set()
        self._waiting: list[tuple[_Work, Future[Any]]] = []
        self._admission = threading.Lock()
        self._stopping = threading.Event()
        self._keeper: Keeper | None = None
        self._worker: threading.Thread | None = None
        self._schedule: Schedule | None = None
        self._tick_s = TICK_S
        self._save_by: float | None = None
        self._tick_by = 0.0

    def start(self, *, unhurried_s: float = 0) -> None:
        """Load the sect and return; the worker catches up. Raises `AlreadyRunning`, or `Refused`.

        The first save and the scheduler wait for `unhurried_s`, so as not to slow a window that is opening.
        """
        self._keeper = Keeper(Sitting(self.folder, self.clock), self._listener, self.clock)
        self._save_within(unhurried_s)
        self._worker = threading.Thread(
            target=self._run, args=(self._keeper,), name="fangcun-game", daemon=True
        )
        self._worker.start()

    def stop(self) -> None:
        """Finish what is queued, save and free the folder. A catch-up stops where it is, to resume later."""
        with self._admission:
            self._stopping.set()
            self._work.put(None)
        if self._worker and self._worker is not threading.current_thread():
            self._worker.join()

    def apply(self, command: Command, *, save_at_once: bool = False) -> Future[list[Event]]:
        """With `save_at_once`, the save comes before any other work."""

        def work(keeper: Keeper) -> list[Event]:
            events = keeper.apply(command)
            self._save_within(0 if save_at_once else SAVE_AFTER_COMMAND_S)
            return events

        return self._request(work)

    def call(self, function: Callable[[Game], T]) -> Future[T]:
        """Run a query on the worker, once the game stands at now."""
        return self._request(lambda keeper: function(keeper.sitting.game))

    def recall(self) -> "Future[Past]":
        """The history up to now. The caller reads it on its own thread."""
        return self._request(lambda keeper: keeper.sitting.history.past(keeper.sitting.arrears.reached))

    def snapshot(self) -> Future[Save]:
        """A copy of the game, for any thread to keep. It does not wait for a catch-up."""
        return self._request(lambda keeper: decode(keeper.sitting.encoded()), waits=False)

    def replace(self, save: Save) -> Future[None]:
        """Play `save` from now on. The sect that it replaces is kept as a backup."""

        def work(keeper: Keeper) -> None:
            keeper.replace(save)
            self._turn_away("runtime.replaced")
            self._queue_chore(self._tick)

        return self._request(work, waits=False)

    def answer_clock(self, *, right: bool) -> Future[None]:
        """Settle a gap that `standing` doubts: it is played if the clock is right, and dropped if not."""

        def work(keeper: Keeper) -> None:
            keeper.sitting.arrears.answer(right=right)
            self._save_within(SAVE_AFTER_COMMAND_S)
            self._queue_chore(self._tick)

        return self._request(work, waits=False)

    @property
    def absence(self) -> Absence | None:
        return self._keeper.absence if self._keeper else None

    @property
    def standing(self) -> Standing:
        """Read it on the worker."""
        return self._keeper.standing if self._keeper else Standing()

    def dismiss_fallback(self) -> None:
        self._work.put(Keeper.dismiss_fallback)
        self._queue_chore(self._tick)

    def dismiss_absence(self) -> None:
        self._work.put(Keeper.dismiss_absence)
        self._queue_chore(self._tick)

    def set_tick_interval(self, seconds: float) -> None:
        """How often the listener is updated, beginning with an update now. It changes nothing in the game."""
        if not seconds > 0:
            raise ValueError(f"a tick interval must be positive, not {seconds}")
        self._work.put(lambda _: self._schedule_ticks(seconds))
        self._queue_chore(self._tick)

    def _request(self, work: Callable[[Keeper], T], *, waits: bool = True) -> Future[T]:
        """With `waits`, the work is put off until a catch-up has ended."""
        future: Future[T] = Future()

        def answer(keeper: Keeper) -> None:
            self._stay_at_now(keeper)
            if waits and keeper.behind:
                self._waiting.append((answer, future))
            elif future.set_running_or_notify_cancel():
                try:
                    future.set_result(work(keeper))
                except Exception as error:
                    future.set_exception(error)

        with self._admission:
            if self._stopping.is_set():
                future.set_exception(Refused("runtime.stopped"))
            else:
                self._work.put(answer)
        return future

    def _queue_chore(self, chore: _Work) -> None:
        # At most one of each waits, however long the worker is busy.
        if chore not in self._queued_chores:
            self._queued_chores.add(chore)
            self._work.put(chore)

    # Everything below runs on the worker.

    @in_game_context
    def _run(self, keeper: Keeper) -> None:
        with contextlib.closing(keeper.sitting):
            for work in (Keeper.greet, self._tick):
                self._do(work, keeper)
            while (next_work := self._next_work(keeper)) is not None:
                self._queued_chores.discard(next_work)
                self._do(next_work, keeper)
            self._turn_away("runtime.stopped")
            if self._schedule:
                self._schedule.stop()
            self._do(self._save, keeper)

    def _do(self, work: _Work, keeper: Keeper) -> None:
        try:
            work(keeper)
        except Exception:
            _log.exception("the worker failed")

    def _stay_at_now(self, keeper: Keeper) -> None:
        # A catch-up is left to the ticks, so that other work costs no slice of it.
        if not keeper.behind:
            self._do(Keeper.play_on, keeper)

    def _turn_away(self, reason: str) -> None:
        waiting, self._waiting = self._waiting, []
        for _, future in waiting:
            if future.set_running_or_notify_cancel():
                future.set_exception(Refused(reason))

    def _next_work(self, keeper: Keeper) -> _Work | None:
        """Its two deadlines are on the steady clock, since the scheduler stalls when the wall is set back."""
        now = time.monotonic()
        if self._save_by is not None and self._save_by <= now:
            return self._save
        if keeper.behind:
            return self._tick if self._work.empty() else self._work.get()
        try:
            return self._work.get(timeout=max(0, min(self._tick_by, self._save_by or self._tick_by) - now))
        except queue.Empty:
            return self._revive_schedule if self._tick_by <= (self._save_by or self._tick_by) else self._save

    def _start_schedule(self) -> None:
        # Imported only now, so that the first view does not wait for it.
        from fangcun.runtime.schedule import Schedule

        self._schedule = Schedule()
        self._schedule.every("autosave", AUTOSAVE_S, functools.partial(self._queue_chore, self._save))
        self._schedule.every("history", HISTORY_S, functools.partial(self._queue_chore, self._record))
        self._schedule_ticks(self._tick_s)

    def _schedule_ticks(self, seconds: float) -> None:
        self._tick_s = seconds
        self._expect_tick()
        if self._schedule:
            self._schedule.every("tick", seconds, functools.partial(self._queue_chore, self._tick))

    def _revive_schedule(self, keeper: Keeper) -> None:
        self._expect_tick()
        if self._schedule:
            self._schedule.restart()
        self._tick(keeper)

    def _expect_tick(self) -> None:
        self._tick_by = time.monotonic() + self._tick_s + TICK_OVERDUE_S

    def _tick(self, keeper: Keeper) -> None:
        self._expect_tick()
        keeper.play_on()
        keeper.update()
        if not keeper.behind:
            waiting, self._waiting = self._waiting, []
            for work, _ in waiting:
                self._do(work, keeper)

    def _record(self, keeper: Keeper) -> None:
        self._stay_at_now(keeper)
        keeper.sitting.history.commit()

    def _save_within(self, seconds: float) -> None:
        self._save_by = min(self._save_by or float("inf"), time.monotonic() + seconds)

    def _save(self, keeper: Keeper) -> None:
        self._save_by = None
        self._stay_at_now(keeper)  # a catch-up is saved as far as it has got
        if not keeper.save():
            self._save_within(SAVE_RETRY_S)
        if not (self._schedule or self._stopping.is_set()):  # the first save ends the start
            self._start_schedule()
