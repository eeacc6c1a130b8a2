"""The focus timer. It belongs to this machine and its clock, and the game knows nothing of it."""

import logging
from pathlib import Path
from typing import Annotated

import msgspec

from fangcun.kernel.clock import MINUTE
from fangcun.runtime.clock import Clock, PendingTime
from fangcun_desktop.bridge.protocol import FocusLeft
from fangcun_desktop.settings.local_state import Tell, read_note, write_note
from fangcun_desktop.settings.settings import FocusMinutes

log = logging.getLogger(__name__)


class _Mark(msgspec.Struct):
    """How far the incense had burned at the wall time `at`."""

    minutes: FocusMinutes
    burned_ms: Annotated[int, msgspec.Meta(ge=0)]
    at: Annotated[int, msgspec.Meta(ge=0)]


class Focus:
    """Time asleep or closed counts. A clock set back adds nothing, as it adds nothing to the game."""

    def __init__(self, path: Path, clock: Clock, tell: Tell | None = None) -> None:
        self._path, self._clock = path, clock
        self._burning: tuple[_Mark, PendingTime] | None = None
        self.left: FocusLeft | None = None
        """None while it is not running. It changes once a minute."""
        if mark := read_note(path, _Mark, tell):
            self._light(mark)

    def start(self, minutes: int) -> None:
        self.left = None
        self._light(_Mark(minutes, 0, self._clock.wall_ms()))

    def end(self) -> None:
        self._burning = self.left = None
        try:
            self._path.unlink(missing_ok=True)
        except OSError as error:
            log.warning("Could not clear the focus timer: %s", error)

    def look(self) -> None:
        """Bring `left` up to now."""
        if self._burning is None:
            return
        mark, since = self._burning
        since.accrue()
        mark.burned_ms += since.owed + (since.doubted or 0)
        since.owed = 0
        burned = mark.burned_ms
        minutes = mark.minutes - burned // MINUTE
        if minutes <= 0:
            self.end()
        elif self.left is None or self.left.minutes != minutes:
            self.left = FocusLeft(minutes, round(minutes / mark.minutes, 3))
            write_note(self._path, _Mark(mark.minutes, burned, self._clock.wall_ms()))

    def _light(self, mark: _Mark) -> None:
        self._burning = mark, PendingTime(self._clock, mark.at)
        self.look()
