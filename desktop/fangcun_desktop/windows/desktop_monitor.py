"""Watches the desktop: fullscreen programs, the compositor, the tray, the hotkey and the login item."""

import logging
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QSystemTrayIcon

from fangcun.storage.folder import DataFolder
from fangcun_desktop.bridge.protocol import Surroundings
from fangcun_desktop.settings.hotkey import Hotkey
from fangcun_desktop.settings.preferences import Preferences
from fangcun_desktop.system import launcher, single_instance
from fangcun_desktop.system.base import System

log = logging.getLogger(__name__)

POLLS_PER_FULL_CHECK = 5
"""The tray, the compositor and the login item are checked less often: they seldom change, and asking about
the tray is slow.
"""


class DesktopMonitor(QObject):
    polled = Signal()
    """Emitted every few seconds, after `fullscreen` is updated.

    The timer also lets Python run its signal handlers.
    """
    surroundings_changed = Signal()
    hotkey_pressed = Signal()

    def __init__(self, system: System, preferences: Preferences, folder: DataFolder) -> None:
        super().__init__()
        self.surroundings = Surroundings()
        self.fullscreen = False
        self._system, self._preferences, self._folder = system, preferences, folder
        self._hotkey = ""
        self._polls = 0
        self._timer = QTimer(self, interval=system.poll_interval_ms, timerType=Qt.TimerType.VeryCoarseTimer)
        self._timer.timeout.connect(self._poll)

    def start(self) -> None:
        self._timer.start()
        self._mend_login_item()
        reopen = partial(single_instance.ask_to_show, self._folder)
        QTimer.singleShot(0, lambda: self._system.on_reopen(reopen))
        self.apply_settings()

    def stop(self) -> None:
        self._timer.stop()
        self._system.set_hotkey(None, self.hotkey_pressed.emit)

    def apply_settings(self) -> None:
        wanted = self._preferences.settings.hotkey
        if wanted != self._hotkey or not self.surroundings.hotkey_works:
            self._hotkey = wanted
            self._update_surroundings(
                hotkey_works=self._system.set_hotkey(Hotkey.read(wanted), self.hotkey_pressed.emit)
            )
        self._polls = 0
        self._poll()

    def start_at_login(self, on: bool) -> None:
        self._set_login_item(launcher.launch_command(self._folder) if on else None)

    def _mend_login_item(self) -> None:
        """Follow the program if it has moved since the entry was written."""
        item = self._system.login_item
        stored = item.command() if item.is_on() else []
        if stored and (wanted := launcher.mended(stored, self._folder)) != stored:
            self._set_login_item(wanted)

    def _set_login_item(self, command: list[str] | None) -> None:
        """Have the system run `command` at login or, with None, stop it from doing so."""
        try:
            if command:
                self._system.login_item.turn_on(command)
            else:
                self._system.login_item.turn_off()
        except OSError as error:
            log.warning("Could not change the login item: %s", error)
            self._update_surroundings(login_refused=True)
        else:
            self._update_surroundings(login_refused=False, starts_at_login=self._system.login_item.is_on())

    def _poll(self) -> None:
        if self._polls % POLLS_PER_FULL_CHECK == 0:
            self._update_surroundings(
                compositor=self._system.has_compositor(),
                tray=QSystemTrayIcon.isSystemTrayAvailable(),
                starts_at_login=self._system.login_item.is_on(),
            )
        self._polls += 1
        self._update_surroundings(limits=self._system.limits())
        self.fullscreen = (
            self._preferences.settings.hide_in_fullscreen and self._system.fullscreen_elsewhere()
        )
        self.polled.emit()

    def _update_surroundings(self, **findings: object) -> None:
        before, self.surroundings = self.surroundings, replace(self.surroundings, **findings)
        if self.surroundings != before:
            self.surroundings_changed.emit()
