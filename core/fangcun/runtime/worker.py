"""The one thread that touches the game: its queue of work, its ticks and its deadlines for saving."""

import contextlib
import functools
import logging
import queue
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from fangcun.kernel.messages import Refused
from fangcun.kernel.numbers import in_game_context
from fangcun.runtime.game_loop import GameLoop

if TYPE_CHECKING:
    from fangcun.runtime.schedule import Schedule

T = TypeVar("T")
_Work = Callable[[GameLoop], object]
Waits = bool | Literal["briefly"]
"""Whether work is put off until a catch-up has ended. With "briefly", it is only while the end is near."""

_log = logging.getLogger(__name__)

TICK_S = 0.5
AUTOSAVE_S = 30.0
HISTORY_S = 60.0
SAVE_RETRY_S = 5.0
TICK_OVERDUE_S = 2.0


class Worker:
    """Any thread may hand it work. Only work that it is running may call `save_within`."""

    def __init__(self) -> None:
        self._work: queue.SimpleQueue[_Work | None] = queue.SimpleQueue()
        self._queued_jobs: set[_Work] = set()
        self._waiting: list[tuple[_Work, Future[Any]]] = []
        self._accepting_work = threading.Lock()
        self._stopping = threading.Event()
        self._thread: threading.Thread | None = None
        self._schedule: Schedule | None = None
        self._tick_s = TICK_S
        self._save_by: float | None = None
        self._tick_by = 0.0

    def start(self, game_loop: GameLoop, first_save_s: float) -> None:
        game_loop.on_replaced = self._on_replaced
        self.save_within(first_save_s)
        self._thread = threading.Thread(target=self._run, args=(game_loop,), name="fangcun-game", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        with self._accepting_work:
            self._stopping.set()
            self._work.put(None)
        if self._thread and self._thread is not threading.current_thread():
            self._thread.join()

    def post(self, work: _Work) -> None:
        """Queue work that returns nothing. A tick follows it, so that the listener sees what it changed."""
        self._work.put(work)
        self.tick_soon()

    def tick_soon(self) -> None:
        self._queue_once(self._tick)

    def tick_every(self, seconds: float) -> None:
        self.post(lambda _: self._schedule_ticks(seconds))

    def request(self, work: Callable[[GameLoop], T], *, waits: Waits = True) -> Future[T]:
        """Queue work, and return a future of its result."""
        future: Future[T] = Future()

        def answer(game_loop: GameLoop) -> None:
            self._advance_to_now(game_loop)
            if waits and game_loop.behind and not (waits == "briefly" and game_loop.far_behind):
                self._waiting.append((answer, future))
            elif future.set_running_or_notify_cancel():
                try:
                    future.set_result(work(game_loop))
                except Exception as error:
                    future.set_exception(error)

        with self._accepting_work:
            if self._stopping.is_set():
                future.set_exception(Refused("runtime.stopped"))
            else:
                self._work.put(answer)
        return future

    def _queue_once(self, job: _Work) -> None:
        # A job is queued at most once, however long the worker is busy.
        if job not in self._queued_jobs:
            self._queued_jobs.add(job)
            self._work.put(job)

    # Everything below runs on the worker.

    @in_game_context
    def _run(self, game_loop: GameLoop) -> None:
        with contextlib.closing(game_loop.session):
            for work in (GameLoop.report_load_notice, self._tick):
                self._do(work, game_loop)
            while (next_work := self._next_work(game_loop)) is not None:
                self._queued_jobs.discard(next_work)
                self._do(next_work, game_loop)
            self._refuse_waiting("runtime.stopped")
            if self._schedule:
                self._schedule.stop()
            self._do(self._save_on_closing, game_loop)

    def _do(self, work: _Work, game_loop: GameLoop) -> None:
        try:
            work(game_loop)
        except Exception:
            _log.exception("the worker failed")

    def _advance_to_now(self, game_loop: GameLoop) -> None:
        # Only ticks advance a catch-up, so that other work does not have to wait for a slice of it.
        if not game_loop.behind:
            self._do(GameLoop.advance, game_loop)

    def _on_replaced(self) -> None:
        self._refuse_waiting("runtime.replaced")
        self.tick_soon()

    def _refuse_waiting(self, reason: str) -> None:
        waiting, self._waiting = self._waiting, []
        for _, future in waiting:
            if future.set_running_or_notify_cancel():
                future.set_exception(Refused(reason))

    def _next_work(self, game_loop: GameLoop) -> _Work | None:
        """Wait for the next work, or return None to stop.

        The deadlines for saving and for an overdue tick use the monotonic clock, because the scheduler stalls
        when the wall clock is set back.
        """
        now = time.monotonic()
        if self._save_by is not None and self._save_by <= now:
            return self._save
        if game_loop.behind:
            return self._tick if self._work.empty() else self._work.get()
        try:
            return self._work.get(timeout=max(0, min(self._tick_by, self._save_by or self._tick_by) - now))
        except queue.Empty:
            return self._restart_schedule if self._tick_by <= (self._save_by or self._tick_by) else self._save

    def _start_schedule(self) -> None:
        # Imported only now, so that the first view does not wait for it.
        from fangcun.runtime.schedule import Schedule

        self._schedule = Schedule()
        self._schedule.every("autosave", AUTOSAVE_S, functools.partial(self._queue_once, self._save))
        self._schedule.every("history", HISTORY_S, functools.partial(self._queue_once, self._commit_history))
        self._schedule_ticks(self._tick_s)

    def _schedule_ticks(self, seconds: float) -> None:
        self._tick_s = seconds
        self._expect_tick()
        if self._schedule:
            self._schedule.every("tick", seconds, functools.partial(self._queue_once, self._tick))

    def _restart_schedule(self, game_loop: GameLoop) -> None:
        self._expect_tick()
        if self._schedule:
            self._schedule.restart()
        self._tick(game_loop)

    def _expect_tick(self) -> None:
        self._tick_by = time.monotonic() + self._tick_s + TICK_OVERDUE_S

    def _tick(self, game_loop: GameLoop) -> None:
        self._expect_tick()
        game_loop.advance()
        game_loop.update()
        waiting, self._waiting = self._waiting, []
        for work, _ in waiting:  # what must go on waiting joins the list again
            self._do(work, game_loop)

    def _commit_history(self, game_loop: GameLoop) -> None:
        self._advance_to_now(game_loop)
        game_loop.session.history.commit()

    def save_within(self, seconds: float) -> None:
        self._save_by = min(self._save_by or float("inf"), time.monotonic() + seconds)

    def _save(self, game_loop: GameLoop) -> None:
        self._save_by = None
        self._advance_to_now(game_loop)  # a catch-up is saved as far as it has got
        if not game_loop.save():
            self.save_within(SAVE_RETRY_S)
        if not (self._schedule or self._stopping.is_set()):  # the scheduler starts after the first save
            self._start_schedule()

    def _save_on_closing(self, game_loop: GameLoop) -> None:
        self._advance_to_now(game_loop)
        game_loop.save(closing=True)
