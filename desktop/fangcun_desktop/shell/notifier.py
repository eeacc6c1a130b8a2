"""Delivers notices through the system's service, or else through the tray icon."""

from concurrent.futures import ThreadPoolExecutor

from PySide6.QtCore import QObject, Signal

from fangcun_desktop.notices import Notice
from fangcun_desktop.preferences import Preferences
from fangcun_desktop.system.base import System


class Notifier(QObject):
    left_to_tray = Signal(str, str)

    def __init__(self, system: System, preferences: Preferences) -> None:
        super().__init__()
        self._system = system
        self._preferences = preferences
        # A stuck service must hold up neither the game nor the windows.
        self._courier = ThreadPoolExecutor(1, "notifier")

    def post(self, notice: Notice) -> None:
        """From any thread."""
        if self._preferences.settings.notifications:
            self._courier.submit(self._deliver, notice)

    def warn(self, notice: Notice) -> None:
        """Shown even with notifications off: the player's sect is at stake."""
        self._courier.submit(self._deliver, notice)

    def close(self) -> None:
        self._courier.shutdown(wait=False, cancel_futures=True)

    def _deliver(self, notice: Notice) -> None:
        if not self._system.notify(self._preferences.words.text("game.title"), notice.title, notice.body):
            self.left_to_tray.emit(notice.title, notice.body)
