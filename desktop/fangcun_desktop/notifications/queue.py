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


class DailyCount(msgspec.Struct):
    """How many notifications were sent on `day`. It is stored, so that a restart does not reset the limit."""

    day: str = ""
    sent: int = 0


class NotificationQueue:
    """Holds news until it may be shown.

    Waiting news of one kind is merged, so the queue stays small. All times are local.
    """

    def __init__(
        self, preferences: Preferences, count_file: Path, on_problem: OnProblem | None = None
    ) -> None:
        self._preferences = preferences
        self._count_file = count_file
        self._daily_count = load_state(count_file, DailyCount, on_problem) or DailyCount()
        self._waiting: dict[str, News] = {}
        self._waiting_since: dict[str, datetime] = {}
        self._sent_at: dict[str, datetime] = {}

    def add(self, kind: str, headline: Message, now: datetime) -> None:
        if self._is_wanted(kind):
            earlier = self._waiting.get(kind)
            self._waiting[kind] = News(headline, earlier.number + 1 if earlier else 1)
            if not earlier:
                self._waiting_since[kind] = now

    def clear(self) -> None:
        self._waiting.clear()

    def take(self, now: datetime) -> Notification | None:
        """Remove all the news that is due and return it as one notification, which counts as sent."""
        self._waiting = {kind: news for kind, news in self._waiting.items() if self._is_wanted(kind)}
        off_cooldown = [kind for kind in self._waiting if _has_passed(COOLDOWN, self._sent_at.get(kind), now)]
        if not any(_has_passed(BATCH_DELAY, self._waiting_since[kind], now) for kind in off_cooldown):
            return None
        settings, today = self._preferences.settings, now.date().isoformat()
        sent = self._daily_count.sent if self._daily_count.day == today else 0
        if sent >= settings.notices_per_day or is_quiet_hour(settings, now.hour):
            return None
        self._daily_count = DailyCount(today, sent + 1)
        save_state(self._count_file, self._daily_count)
        self._sent_at |= dict.fromkeys(off_cooldown, now)
        return summarise(
            {kind: self._waiting.pop(kind) for kind in off_cooldown}, self._preferences.translator
        )

    def _is_wanted(self, kind: str) -> bool:
        settings = self._preferences.settings
        return settings.notifications and kind in KINDS and kind not in settings.muted_notices


def is_quiet_hour(settings: Settings, hour: int) -> bool:
    length = (settings.quiet_until - settings.quiet_from) % 24 or 24
    return settings.quiet_hours and (hour - settings.quiet_from) % 24 < length


def _has_passed(span: timedelta, since: datetime | None, now: datetime) -> bool:
    """Whether `span` has passed since `since`.

    Setting the clock back ends the wait instead of lengthening it.
    """
    return since is None or not since <= now < since + span
