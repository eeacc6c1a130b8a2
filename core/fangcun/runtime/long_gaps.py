"""Backs the sect up before a long gap, and offers that backup if the gap turns out to be a wrong clock."""

import logging

from fangcun.kernel.clock import DAY, MINUTE
from fangcun.kernel.messages import Refused
from fangcun.runtime.session import Session
from fangcun.storage import backups

_log = logging.getLogger(__name__)

LONG_GAP = DAY - MINUTE
"""Just under a day, so that a date set one day ahead counts even if the clock is a little slow."""


class LongGaps:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._checked_for: int | None = None
        self.offer: backups.Backup | None = None
        """The backup from before a gap that the clock has since gone back into."""

    def before_catch_up(self) -> None:
        session = self._session
        gap = session.pending_time.owed
        if gap < LONG_GAP or self._is_resumed(session.pending_time.date, gap):
            return
        try:
            session.back_up(gap=gap)
        except Refused as refusal:  # saving fails too then, and the player hears of that
            _log.warning("no backup before a long gap: %s", refusal.reason)

    def follow_clock(self) -> None:
        """Bring `offer` up to date. It reads the folder only when the clock has been set."""
        pending_time = self._session.pending_time
        if pending_time.behind == self._checked_for:
            return
        self._checked_for, self.offer = pending_time.behind, None
        if pending_time.behind >= LONG_GAP // 2:
            for backup in backups.newest_first(self._session.folder):
                if (
                    backup.gap
                    and backup.saved_at - MINUTE <= pending_time.wall < backup.saved_at + backup.gap
                ):
                    self.offer = backup  # the oldest match wins: every later one includes some false time

    def _is_resumed(self, date: int, gap: int) -> bool:
        """Whether this is the rest of a catch-up that was quit, which has its backup already."""
        last = next((backup for backup in backups.newest_first(self._session.folder) if backup.gap), None)
        return last is not None and last.saved_at < date and abs(last.saved_at + last.gap - date - gap) < DAY
