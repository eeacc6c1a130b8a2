"""The worker's duties: keeps the game at now, keeps it saved, and tells the listener."""

import logging
from collections.abc import Callable

from fangcun.game.absence import Absence, AbsenceLog
from fangcun.game.standing import Standing
from fangcun.kernel.clock import MINUTE
from fangcun.kernel.messages import Duration, Message, Refused, message
from fangcun.kernel.records import Command, Event
from fangcun.runtime.clock import Clock
from fangcun.runtime.listener import Listener
from fangcun.runtime.sitting import Sitting
from fangcun.storage.save import Save

_log = logging.getLogger(__name__)

SHORTEST_ABSENCE = 3 * MINUTE
SLICE_MS = 250
"""Of real time. Between slices the worker draws, saves and can be stopped."""


class Keeper:
    def __init__(self, sitting: Sitting, listener: Listener, clock: Clock) -> None:
        self.sitting = sitting
        self._listener, self._clock = listener, clock
        self._fallback = sitting.fallback
        self._not_saved: Message | None = None
        self._begin()

    def _begin(self) -> None:
        self.absence: Absence | None = None
        self.behind = False
        """The last slice ended short of now."""
        self._untold: list[Event] = []
        self._absence_log: AbsenceLog | None = None
        self._catching_up_from: int | None = None
        self._asked_of_clock = self._halted = False

    @property
    def standing(self) -> Standing:
        arrears, start = self.sitting.arrears, self._catching_up_from
        progress = None
        if self.behind and start is not None:
            done = self.sitting.game.now - start
            progress = done, done + arrears.owed
        warning = message("runtime.halted") if self._halted else self._not_saved
        return Standing(progress, arrears.doubted, warning, self._fallback)

    def greet(self) -> None:
        if self._fallback:
            self._tell(self._listener.on_trouble, self._fallback)

    def play_on(self) -> None:
        """Play towards now for one slice, unless the clock is in doubt or the rules have failed."""
        self.behind = False
        if self._halted:
            return
        arrears = self.sitting.arrears
        arrears.accrue()
        if arrears.doubted is not None and not self._asked_of_clock:
            self._tell(self._listener.on_trouble, message("standing.gap", gap=Duration(arrears.doubted)))
        self._asked_of_clock = arrears.doubted is not None
        if self._asked_of_clock:
            return
        try:
            self._play_slice()
        except Exception:
            # Replaying would only meet the same fault. The last save loses no time, so rest on it.
            _log.exception("the game failed while advancing")
            self._begin()
            self._halted = True
            self._tell(self._listener.on_trouble, message("runtime.halted"))
            self.sitting.roll_back()

    def update(self) -> None:
        events, self._untold = self._untold, []
        if self._absence_log:
            self._absence_log.note(events)
        self._tell(self._listener.on_update, self.sitting.game, events)

    def apply(self, command: Command) -> list[Event]:
        if self._halted:
            raise Refused("runtime.halted")
        if self.sitting.arrears.doubted is not None:
            raise Refused("runtime.clock_in_doubt")
        try:
            events = self.sitting.apply(command)
        except Refused:
            raise
        except Exception:
            _log.exception("the game failed on %r", command)
            self._begin()
            self.sitting.roll_back()
            raise Refused("runtime.command_failed") from None
        self._absence_log = None
        self._untold += events
        self.update()
        return events

    def replace(self, save: Save) -> None:
        self.sitting.replace(save)
        self._fallback = None
        self._begin()

    def dismiss_absence(self) -> None:
        self.absence = None
        if self._catching_up_from is None:
            self._absence_log = None

    def dismiss_fallback(self) -> None:
        self._fallback = None

    def save(self) -> bool:
        """Whether it is done with. Play goes on either way, and the player hears once per run of failures."""
        if self._halted:
            return True
        try:
            self.sitting.save()
        except Refused as refusal:
            warned, self._not_saved = self._not_saved, message("runtime.not_saved", cause=refusal.reason)
            if not warned:
                _log.error("saving failed: %s", refusal.reason)
                self._tell(self._listener.on_trouble, self._not_saved)
        else:
            self._not_saved = None
        return self._not_saved is None

    def _play_slice(self) -> None:
        game, arrears = self.sitting.game, self.sitting.arrears
        if self._catching_up_from is None and arrears.owed >= SHORTEST_ABSENCE:
            self._catching_up_from = game.now
            # A laptop that stirs in the night makes several gaps. Until the player acts, they are one.
            self._absence_log = self._absence_log or AbsenceLog(game)
        log = None if self._catching_up_from is None else self._absence_log
        note = log.note if log else self._untold.extend
        stop_at = self._clock.steady_ms() + SLICE_MS
        for events in self.sitting.play_arrears():
            note(events)
            if self._catching_up_from is not None:
                self.sitting.history.away(self._catching_up_from, game.now)
            if arrears.owed and self._clock.steady_ms() >= stop_at:
                self.behind = True
                return
        if log:
            self._catching_up_from, self.absence = None, log.close(game)
            self._tell(self._listener.on_return, self.absence)

    def _tell(self, method: Callable[..., None], *args: object) -> None:
        try:
            method(*args)
        except Exception:
            _log.exception("the listener failed")
