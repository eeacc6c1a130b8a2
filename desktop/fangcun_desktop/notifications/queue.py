"""Decides when news becomes a notification: merged, spaced out, limited per day, and never in quiet hours."""

from datetime import datetime, timedelta
from pathlib import Path

import msgspec

from fangcun.kernel.messages import Message
from fangcun_desktop.notifications.kinds import KINDS, News, Notification, summarise
from fangcun_desktop.settings.local_state import OnProblem, load_state, save_state
from fangcun_desktop.settings.preferences import Preferences
from fangcun_desktop.settings.settings import Settings

BATCH_DELAY = timedelta(seconds=4)
"""How long news waits for more to join it."""
COOLDOWN = timedelta(hours=1)
"""The least time between two notifications of one kind, so that one kind cannot use up the daily limit."""


class Stored(msgspec.Struct):
    """What outlasts a restart: how many notifications were sent on `day`, and the news that still waits."""

    day: str = ""
    sent: int = 0
    waiting: dict[str, News] = {}
    sent_at: dict[str, float] = {}
    """When each kind was last sent, in seconds since 1970."""


class NotificationQueue:
    """Holds news until it may be shown.

    Waiting news of one kind is merged, so the queue stays small. All times are local.
    """

    def __init__(self, preferences: Preferences, file: Path, on_problem: OnProblem | None = None) -> None:
        self._preferences = preferences
        self._file = file
        self._stored = load_state(file, Stored, on_problem) or Stored()
        self._waiting = {kind: news for kind, news in self._stored.waiting.items() if self._can_tell(news)}
        self._waiting_since: dict[str, float] = {}
        self._sent_at = dict(self._stored.sent_at)

    def add(self, kind: str, headline: Message, now: datetime) -> None:
        if self._is_wanted(kind):
            earlier = self._waiting.get(kind)
            self._waiting[kind] = News(headline, earlier.number + 1 if earlier else 1)
            if not earlier:
                self._waiting_since[kind] = now.timestamp()

    def clear(self) -> None:
        self._waiting.clear()
        self.save()

    def save(self) -> None:
        """Store the waiting news for the next run, if it has changed."""
        if self._waiting != self._stored.waiting:
            self._store(self._stored.day, self._stored.sent)

    def due(self, now: datetime) -> dict[str, News]:
        """The news that may be shown now, by kind."""
        self._waiting = {kind: news for kind, news in self._waiting.items() if self._is_wanted(kind)}
        off_cooldown = [kind for kind in self._waiting if _has_passed(COOLDOWN, self._sent_at.get(kind), now)]
        if not any(_has_passed(BATCH_DELAY, self._waiting_since.get(kind), now) for kind in off_cooldown):
            return {}
        settings = self._preferences.settings
        if self._sent_on(now) >= settings.notices_per_day or is_quiet_hour(settings, now.hour):
            return {}
        return {kind: self._waiting[kind] for kind in off_cooldown}

    def correct(self, kind: str, news: News, truth: News | None) -> None:
        """Put `truth` in the place of waiting `news`, or drop it, unless later news has joined it."""
        if self._waiting.get(kind) != news:
            return
        if truth is None:
            del self._waiting[kind]
        else:
            self._waiting[kind] = truth

    def take(self, now: datetime) -> Notification | None:
        """Remove all the news that is due and return it as one notification, which counts as sent."""
        if not (due := self.due(now)):
            return None
        for kind in due:
            self._sent_at[kind] = now.timestamp()
            del self._waiting[kind]
        self._store(now.date().isoformat(), self._sent_on(now) + 1)
        return summarise(due, self._preferences.translator)

    def _sent_on(self, now: datetime) -> int:
        return self._stored.sent if self._stored.day == now.date().isoformat() else 0

    def _store(self, day: str, sent: int) -> None:
        self._stored = Stored(day, sent, dict(self._waiting), dict(self._sent_at))
        save_state(self._file, self._stored)

    def _can_tell(self, news: News) -> bool:
        """News stored by another version may name a message that this one lacks."""
        try:
            return self._preferences.translator.say(news.latest) != news.latest.key
        except (ValueError, ArithmeticError):  # a number that is not one
            return False

    def _is_wanted(self, kind: str) -> bool:
        settings = self._preferences.settings
        return settings.notifications and kind in KINDS and kind not in settings.muted_notices


def is_quiet_hour(settings: Settings, hour: int) -> bool:
    length = (settings.quiet_until - settings.quiet_from) % 24 or 24
    return settings.quiet_hours and (hour - settings.quiet_from) % 24 < length


def _has_passed(span: timedelta, since: float | None, now: datetime) -> bool:
    """Whether `span` has passed since `since`.

    Setting the clock back ends the wait instead of lengthening it.
    """
    return since is None or not 0 <= now.timestamp() - since < span.total_seconds()
