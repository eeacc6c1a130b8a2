"""Shows notifications through the system's service, or else the tray, or else the game's own toast."""

import math
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import datetime
from functools import partial

from PySide6.QtCore import QObject, Signal

from fangcun.game.game import Game
from fangcun.kernel.messages import Message
from fangcun.kernel.records import Event
from fangcun.views.common.standing_news import still_true
from fangcun_desktop.notifications import kinds
from fangcun_desktop.notifications.fallback_toast import FallbackToast
from fangcun_desktop.notifications.kinds import News, Notification
from fangcun_desktop.notifications.queue import NotificationQueue
from fangcun_desktop.settings.preferences import Preferences
from fangcun_desktop.system.base import NotificationService
from fangcun_desktop.windows.tray import Tray

CLICKABLE_S = 60
"""Only the process that sent a notification hears of a click on it, so it stays for this long at least."""


class Notifier(QObject):
    """`post`, `post_events` and `warn` may be called on any thread."""

    clicked = Signal(object)
    """A notification was clicked. It carries the screen to open, or None for the pet."""
    _posted = Signal(str, object)
    _warned = Signal(object)
    _service_failed = Signal(object)
    _checked = Signal(object)

    def __init__(
        self,
        service: NotificationService | None,
        tray: Tray,
        preferences: Preferences,
        queue: NotificationQueue,
        ask_game: Callable[[Callable[[Game], None]], Future[None]],
    ) -> None:
        super().__init__()
        self._service, self._tray, self._preferences, self._queue = service, tray, preferences, queue
        self._ask_game = ask_game
        self._checking: Future[None] | None = None
        self.focusing = False
        """True while the focus timer runs. Nothing is shown until it ends."""
        self._held = self._closed = False
        self._sent_at = -math.inf
        self._focus_finished = False
        self._warnings: list[Message] = []
        self._toast: FallbackToast | None = None
        self._last_screen: str | None = None
        # A stuck service must hold up neither the game nor the windows.
        self._executor = ThreadPoolExecutor(1, "notifier")
        self._posted.connect(self._add)
        self._warned.connect(self._add_warning)
        self._service_failed.connect(self._show_without_service)
        self._checked.connect(self._send_checked)
        tray.message_clicked.connect(self._on_clicked)

    @property
    def is_idle(self) -> bool:
        """Whether a restart would lose nothing. News that waits is kept in a file."""
        return not (self._focus_finished or self._warnings or time.monotonic() - self._sent_at < CLICKABLE_S)

    def post(self, kind: str, headline: Message) -> None:
        self._posted.emit(kind, headline)

    def post_events(self, events: Sequence[Event]) -> None:
        for event in events:
            if event.notice is not None and (headline := event.headline()) is not None:
                self.post(event.notice, headline)

    def warn(self, problem: Message) -> None:
        """Queue a warning about the save or the settings.

        It ignores the notification settings, since the player's sect is at stake.
        """
        self._warned.emit(problem)

    def hold(self, held: bool) -> None:
        """Hold notifications back, or release them. Holding also removes those that are on the screen."""
        if held and not (self._held or self._closed):
            if self._toast:
                self._toast.hide()
            if self._service:
                self._executor.submit(self._service.withdraw)
        self._held = held

    def announce_focus_finished(self) -> None:
        """Queue the end of the focus timer.

        The player asked for it, so quiet hours and the daily limit do not apply.
        """
        self._focus_finished = self._preferences.settings.notifications

    def forget_news(self) -> None:
        self._queue.clear()

    def send_due(self) -> None:
        """Show the next notification that is due, if any. The shell calls this every few seconds."""
        if self._is_silent:
            return
        if self._focus_finished:
            self._focus_finished = False
            self._send(kinds.for_focus(self._preferences.translator))
        elif self._warnings:  # one at a time, since a toast or a tray shows only the last
            self._send(kinds.for_trouble(self._warnings.pop(0), self._preferences.translator))
        elif (self._checking is None or self._checking.done()) and (due := self._queue.due(_now())):
            self._checking = self._ask_game(partial(self._check, due))

    def close(self) -> None:
        """Nothing is shown after this."""
        self._closed = True
        self._queue.save()
        self._executor.shutdown(wait=False, cancel_futures=True)

    @property
    def _is_silent(self) -> bool:
        return self._held or self.focusing or self._closed

    def _check(self, due: dict[str, News], game: Game) -> None:
        """On the game's thread. News may have waited all night, and a steward may have acted on it."""
        truths = {kind: still_true(game, *news) for kind, news in due.items()}
        self._checked.emit([(kind, due[kind], truth and News(*truth)) for kind, truth in truths.items()])

    def _send_checked(self, checked: list[tuple[str, News, News | None]]) -> None:
        for kind, news, truth in checked:
            self._queue.correct(kind, news, truth)
        if not self._is_silent and (notification := self._queue.take(_now())):
            self._send(notification)

    def _add(self, kind: str, headline: Message) -> None:
        self._queue.add(kind, headline, _now())

    def _add_warning(self, problem: Message) -> None:
        if problem not in self._warnings:
            self._warnings.append(problem)

    def _send(self, notification: Notification) -> None:
        self._sent_at = time.monotonic()
        if self._service:
            self._executor.submit(self._deliver, self._service, notification)
        else:
            self._show_without_service(notification)

    def _deliver(self, service: NotificationService, notification: Notification) -> None:
        application = self._preferences.translator.text("game.title")
        if not service.show(
            application,
            notification.title,
            notification.body,
            partial(self.clicked.emit, notification.screen),
        ):
            self._service_failed.emit(notification)

    def _show_without_service(self, notification: Notification) -> None:
        self._last_screen = notification.screen
        if self._held or (
            self._service is None and self._tray.show_message(notification.title, notification.body)
        ):
            return
        if self._toast is None:
            self._toast = FallbackToast()
            self._toast.clicked.connect(self._on_clicked)
        self._toast.show_notification(notification, self._preferences.dark)

    def _on_clicked(self) -> None:
        self.clicked.emit(self._last_screen)


def _now() -> datetime:
    return datetime.now().astimezone()
