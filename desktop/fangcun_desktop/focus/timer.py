"""The focus timer. It belongs to this machine and its clock, and the game knows nothing of it."""

import logging
from pathlib import Path
from typing import Annotated

import msgspec

from fangcun.kernel.clock import MINUTE
from fangcun.runtime.clock import Clock, PendingTime
from fangcun_desktop.bridge.protocol import FocusLeft
from fangcun_desktop.settings.local_state import OnProblem, load_state, save_state
from fangcun_desktop.settings.settings import FocusMinutes

log = logging.getLogger(__name__)


class _Progress(msgspec.Struct):
    """What focus.json holds: of a timer of `minutes`, `burned_ms` had passed at the wall time `at`."""

    minutes: FocusMinutes
    burned_ms: Annotated[int, msgspec.Meta(ge=0)]
    at: Annotated[int, msgspec.Meta(ge=0)]


class FocusTimer:
    """A countdown that survives a restart.

    Time asleep or closed counts; setting the clock back adds nothing.
    """

    def __init__(self, path: Path, clock: Clock, on_problem: OnProblem | None = None) -> None:
        self._path, self._clock = path, clock
        self._running: tuple[_Progress, PendingTime] | None = None
        self._finished: int | None = None
        self.left: FocusLeft | None = None
        """The time left, which changes once a minute. None while the timer is not running."""
        if progress := load_state(path, _Progress, on_problem):
            self._resume(progress)

    def start(self, minutes: int) -> None:
        self.left = None
        self._resume(_Progress(minutes, 0, self._clock.wall_ms()))

    def end(self) -> None:
        self._running = self.left = None
        self._remove_file()

    def update(self) -> None:
        """Bring `left` up to now."""
        if self._running is None:
            return
        progress, since = self._running
        since.accrue()
        progress.burned_ms += since.owed + (since.doubted or 0)
        since.owed = 0
        burned = progress.burned_ms
        minutes = progress.minutes - burned // MINUTE
        if minutes <= 0:
            self._finished = progress.minutes
            self._running = self.left = None
        elif self.left is None or self.left.minutes != minutes:
            self.left = FocusLeft(minutes, round(minutes / progress.minutes, 3))
            save_state(self._path, _Progress(progress.minutes, burned, self._clock.wall_ms()))

    def take_finished(self) -> int | None:
        """The minutes of a timer that has run its whole length, even while the game was closed. Told once.

        Its file stays until then, so that quitting during a catch-up does not lose what the timer brings.
        """
        minutes, self._finished = self._finished, None
        if minutes and self._running is None:
            self._remove_file()
        return minutes

    def _remove_file(self) -> None:
        try:
            self._path.unlink(missing_ok=True)
        except OSError as error:
            log.warning("Could not clear the focus timer: %s", error)

    def _resume(self, progress: _Progress) -> None:
        self._running = progress, PendingTime(self._clock, progress.at)
        self.update()
