"""Runs the focus timer, and keeps the pages, the tray and notifications in step with it."""

from collections.abc import Callable

from fangcun_desktop.bridge.bridge import Bridge
from fangcun_desktop.bridge.protocol import FocusLeft
from fangcun_desktop.focus.timer import FocusTimer
from fangcun_desktop.notifications.notifier import Notifier


class FocusRunner:
    def __init__(
        self, timer: FocusTimer, bridge: Bridge, notifier: Notifier, on_published: Callable[[], None]
    ) -> None:
        self._timer, self._bridge, self._notifier, self._on_published = timer, bridge, notifier, on_published

    @property
    def left(self) -> FocusLeft | None:
        return self._timer.left

    def set(self, minutes: int | None) -> None:
        """Start the timer for `minutes` or, with None, end it early."""
        if minutes is None:
            self._timer.end()
        else:
            self._timer.start(minutes)
        self.publish()

    def update(self, pet_shows: bool) -> None:
        """Bring the timer up to now.

        When it finishes, a disciple says so; if the pet is hidden, a notification does.
        """
        before = self.left
        self._timer.update()
        if self.left == before:
            return
        finished = self.left is None
        self.publish(finished and pet_shows)
        if finished and not pet_shows:
            self._notifier.announce_focus_finished()

    def take_finished(self) -> int | None:
        return self._timer.take_finished()

    def publish(self, finished: bool = False) -> None:
        """Pass the time left on to the notifier, the pages and the tray."""
        self._notifier.focusing = self.left is not None
        self._bridge.share_focus(self.left, finished)
        self._on_published()
