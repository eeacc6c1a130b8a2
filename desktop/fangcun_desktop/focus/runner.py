"""Runs the focus timer, and keeps the pages, the tray and notifications in step with it."""

from collections.abc import Callable

from fangcun_desktop.bridge.bridge import Bridge
from fangcun_desktop.bridge.protocol import FocusLeft
from fangcun_desktop.focus.timer import Focus
from fangcun_desktop.notifications.notifier import Notifier


class Focusing:
    def __init__(
        self, focus: Focus, bridge: Bridge, notifier: Notifier, on_shared: Callable[[], None]
    ) -> None:
        self._focus, self._bridge, self._notifier, self._on_shared = focus, bridge, notifier, on_shared

    @property
    def left(self) -> FocusLeft | None:
        return self._focus.left

    def set(self, minutes: int | None) -> None:
        """Start it afresh or, with None, end it early."""
        if minutes is None:
            self._focus.end()
        else:
            self._focus.start(minutes)
        self.share()

    def follow(self, pet_shows: bool) -> None:
        """Bring it up to now. A disciple tells of its end, or with the pet hidden a notification does."""
        before = self.left
        self._focus.look()
        if self.left == before:
            return
        finished = self.left is None
        self.share(finished and pet_shows)
        if finished and not pet_shows:
            self._notifier.tell_of_focus()

    def share(self, finished: bool = False) -> None:
        self._notifier.focusing = self.left is not None
        self._bridge.share_focus(self.left, finished)
        self._on_shared()
