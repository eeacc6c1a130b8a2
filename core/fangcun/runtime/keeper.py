"""The worker's duties: keeps the game at now, keeps it saved, and tells the listener."""

import logging
import threading
from collections.abc import Callable

from fangcun.game.absence import Absence, AbsenceLog
from fangcun.kernel.clock import MINUTE
from fangcun.kernel.messages import Refused, message
from fangcun.kernel.records import Command, Event
from fangcun.runtime.clock import Clock
from fangcun.runtime.listener import Listener
from fangcun.runtime.sitting import Sitting

_log = logging.getLogger(__name__)

SHORTEST_ABSENCE = 3 * MINUTE
_PROGRESS_EVERY_MS = 250


class Keeper:
    def __init__(self, sitting: Sitting, listener: Listener, clock: Clock, stopping: threading.Event) -> None:
        self.sitting = sitting
        self.absence: Absence | None = None
        self._listener, self._clock, self._stopping = listener, clock, stopping
        self._untold: list[Event] = []
        self._absence_log: AbsenceLog | None = None
        self._saving_fails = False
        self._halted = False

    def greet(self) -> None:
        if self.sitting.fallback:
            self._tell(self._listener.on_trouble, self.sitting.fallback)

    def reach_now(self) -> None:
        """Raises `Refused` if the game cannot get there: it is closing mid-way, or its rules have failed."""
        if self._halted:
            raise Refused("runtime.halted")
        arrears = self.sitting.arrears
        try:
            arrears.accrue()
            if arrears.owed >= SHORTEST_ABSENCE:
                self._catch_up()
            for events in self.sitting.play_arrears():
                self._untold += events
        except Refused:
            raise
        except Exception:
            # Replaying would only meet the same fault. The last save loses no time, so leave it be.
            _log.exception("the game failed while advancing")
            self._halted = True
            self._tell(self._listener.on_trouble, message("runtime.halted"))
            raise Refused("runtime.halted") from None

    def update(self) -> None:
        events, self._untold = self._untold, []
        if self._absence_log:
            self._absence_log.note(events)
        self._tell(self._listener.on_update, self.sitting.game, events)

    def apply(self, command: Command) -> list[Event]:
        try:
            events = self.sitting.apply(command)
        except Refused:
            raise
        except Exception:
            _log.exception("the game failed on %r", command)
            self._untold, self._absence_log = [], None
            self.sitting.roll_back()
            raise Refused("runtime.command_failed") from None
        self._absence_log = None
        self._untold += events
        self.update()
        return events

    def dismiss_absence(self) -> None:
        self.absence = self._absence_log = None

    def save(self) -> bool:
        """Whether it is done with. Play goes on either way, and the player hears once per run of failures."""
        if self._halted:
            return True
        try:
            self.sitting.save()
        except Refused as refusal:
            if not self._saving_fails:
                _log.error("saving failed: %s", refusal.reason)
                self._tell(self._listener.on_trouble, message("runtime.not_saved", cause=refusal.reason))
            self._saving_fails = True
        else:
            self._saving_fails = False
        return not self._saving_fails

    def _catch_up(self) -> None:
        game, arrears = self.sitting.game, self.sitting.arrears
        # A laptop that stirs in the night makes several gaps. Until the player acts, they are one absence.
        log = self._absence_log = self._absence_log or AbsenceLog(game)
        total, told_at = arrears.owed, self._clock.steady_ms()
        for events in self.sitting.play_arrears():
            log.note(events)
            if self._stopping.is_set() and arrears.owed:
                raise Refused("runtime.stopped")
            if self._clock.steady_ms() - told_at >= _PROGRESS_EVERY_MS:
                self._tell(self._listener.on_progress, total - arrears.owed, total)
                told_at = self._clock.steady_ms()
        self.absence = log.close(game)
        self._tell(self._listener.on_return, self.absence)

    def _tell(self, method: Callable[..., None], *args: object) -> None:
        try:
            method(*args)
        except Exception:
            _log.exception("the listener failed")
