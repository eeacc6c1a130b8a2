"""The record of a sect: samples for charts, and a chronicle. No fault in it ever stops play."""

import logging
import os
import sqlite3
import threading
from collections import deque
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from fangcun.game.calendar import Anchor, Calendar
from fangcun.game.game import Game
from fangcun.kernel.clock import DAY, HOUR
from fangcun.kernel.messages import Message, Refused, message
from fangcun.kernel.records import Event, tag_of
from fangcun.storage.history import backup, branches, tables
from fangcun.storage.history.dates import Dates

if TYPE_CHECKING:
    from fangcun.storage.history.reader import HistoryReader

_log = logging.getLogger(__name__)

_BATCH = 500
_MOST_WAITING = 5000
"""While the file cannot be written, older rows are dropped rather than let memory grow."""
_LARGEST_INTEGER = 2**63 - 1
_MOST_RECOVERIES = 3
"""In one run. Each keeps a damaged file, so a failing disk must not be filled with them."""
_AT_ONCE = -DAY
"""Setting the time of the last backup to this makes the next backup due at once."""


class History:
    """Writes history.sqlite3. Rows wait in memory until `commit`. Use it from one thread at a time."""

    def __init__(
        self,
        path: Path,
        game: Game,
        *,
        new_branch: bool = False,
        imported: bytes | None = None,
        runs: Sequence[branches.Run] = (),
    ) -> None:
        """`new_branch` is for a game that does not follow on from the last one: imported or restored.

        `imported` is the record that came with it, from `Archive.history`. `runs` are those that have played
        the game, oldest first, ending with the one that plays it from here.
        """
        self._path, self._game = path, game
        self._origin = branches.Origin.of(game, tuple(runs))
        self._new_branch, self._imported = new_branch, imported
        self._database: sqlite3.Connection | None = None
        self._branch: int | None = None
        self._written_to = game.now
        self._thinned_hour = -1
        self._uncommitted = 0
        self._samples: deque[tuple[int, str]] = deque(maxlen=_MOST_WAITING)
        self._entries: deque[tuple[int, str, str, int]] = deque(maxlen=_MOST_WAITING)
        self._away: dict[int, int] = {}
        self._dates = Dates(game.now)
        self._written_anchors: set[Anchor] = set()
        self._backing_up: threading.Thread | None = None
        self._backed_up_to: int | None = None
        self._damage_found = threading.Event()
        self._recoveries = 0
        self._recovered: backup.Recovery | None = None
        self._write_problem: Message | None = None

    @property
    def calendar(self) -> Calendar:
        if self._branch is None and self._write_problem is None:
            self.commit()  # the file holds the anchors of earlier runs
        return self._dates.calendar

    @property
    def trouble(self) -> Message | None:
        """Why the file cannot be written, or else what was recovered of it in this run."""
        if self._write_problem or self._recovered is None:
            return self._write_problem
        reached, salvaged, aside = self._recovered
        if reached is None:
            if aside is None:
                return message("record.lost")
            return message("record.salvaged" if salvaged else "record.begun_anew", name=aside.name)
        when = f"{self._dates.calendar.local(reached):%Y-%m-%d %H:%M}"
        if aside is None:
            return message("record.put_back", when=when)
        return message(
            "record.restored_and_salvaged" if salvaged else "record.restored", when=when, name=aside.name
        )

    def set_wall_time(self, wall_ms: int) -> None:
        """Record that the game's present time is `wall_ms`, which dates what is played from here on.

        It is cheap.
        """
        self._dates.set_wall_time(self._game.now, wall_ms)

    def sample(self, game: Game) -> None:
        self._samples.append((game.now, _json(game.readings())))
        self._count_row()

    def add_events(self, now: int, events: Iterable[Event]) -> None:
        """Add each event that has a headline to the chronicle."""
        for event in events:
            if headline := event.headline():
                kind = tag_of(type(event))
                tally = min(self._game.state.record.tally.get(kind, 0), _LARGEST_INTEGER)
                self._entries.append((now, kind, _json(headline), tally))
                self._count_row()

    def away(self, start: int, end: int) -> None:
        """Record that the player was away from `start` to `end`.

        A later call with the same `start` extends it.
        """
        self._away[start] = end

    def commit(self) -> None:
        self._uncommitted = 0
        catching_up = self._game.now - self._written_to > HOUR  # no daily backups during a catch-up
        self._write()
        if self._write_problem is None and not catching_up:
            self._back_up_daily()

    def close(self) -> None:
        self._wait_for_backup()
        self._write()
        if self._write_problem is None:
            self._back_up()
        self._disconnect()

    def reader(self, wall_ms: int, unplayed_ms: int = 0) -> "HistoryReader":
        """Commit, and return a reader that any thread may use.

        `wall_ms` is the wall time that the game has reached, and `unplayed_ms` what is left of a catch-up.
        """
        from fangcun.game.history_records import Sample  # only the record's pages need these
        from fangcun.storage.history.reader import HistoryReader

        self.set_wall_time(wall_ms)
        self.commit()
        present = Sample(self._game.now, self._game.readings())
        return HistoryReader(
            self._path,
            self._branch,
            present,
            self.calendar,
            self.trouble,
            self._damage_found.set,
            unplayed_ms,
        )

    def _count_row(self) -> None:
        self._uncommitted += 1
        if self._uncommitted >= _BATCH:
            self.commit()

    def _write(self) -> None:
        if self._database and not os.path.lexists(self._path):  # it was deleted while open
            self._damage_found.set()
        if not self._damage_found.is_set() and self._has_unwritten_rows():
            self._try_to_write()
        if self._damage_found.is_set():
            self._recover()
            self._try_to_write()

    def _has_unwritten_rows(self) -> bool:
        waiting = (
            self._samples or self._entries or self._away or set(self._dates.anchors) - self._written_anchors
        )
        return bool(waiting) or self._branch is None or self._game.now != self._written_to

    def _try_to_write(self) -> None:
        now = self._game.now
        try:
            database = self._database = self._database or tables.connect(self._path)
            with database:
                branch = self._branch or self._enter(database)
                self._dates.follow_zone(now)
                anchors = set(self._dates.anchors)
                tables.add_anchors(database, branch, anchors - self._written_anchors)
                tables.add_samples(database, branch, self._samples)
                tables.add_entries(database, branch, self._entries)
                tables.add_away(database, branch, self._away.items())
                tables.note_reach(database, branch, now)
                if now // HOUR != self._thinned_hour:
                    tables.thin_out(database, self._origin.seed, now)
        except tables.FAULTS as error:
            self._write_problem = message("record.unwritten", cause=tables.cause(error))
            self._handle_fault(error)
        else:
            self._branch, self._thinned_hour, self._write_problem = branch, now // HOUR, None
            self._imported, self._written_anchors, self._written_to = None, anchors, now
            self._samples.clear()
            self._entries.clear()
            self._away.clear()

    def _enter(self, database: sqlite3.Connection) -> int:
        origin = self._origin
        if not self._recovered and backup.backup_of(self._path).exists() and tables.is_empty(database):
            raise tables.Unsound
        tables.check_outline(database)
        if self._imported is None:
            branch = branches.enter(database, origin, replaced=self._new_branch)
        else:
            from fangcun.storage.history import export  # most runs never need it

            branch = export.take_in(database, self._imported, origin.seed, origin.now)
            self._backed_up_to = _AT_ONCE
        tables.add_runs(database, branch, [(start, run) for run, start in origin.runs[-1:]])
        recorded = tables.anchors(database, branch, origin.now)
        self._dates.go_on_from(recorded)
        self._written_anchors = set(recorded)
        return branch

    def _handle_fault(self, error: Exception) -> None:
        _log.warning("history at %s is unavailable: %r", self._path, error)
        if tables.is_beyond_repair(error):
            self._damage_found.set()

    def _recover(self) -> None:
        self._wait_for_backup()
        self._damage_found.clear()
        if self._recoveries >= _MOST_RECOVERIES:
            return
        self._disconnect()
        try:
            self._recovered = backup.recover(self._path)
        except (*tables.FAULTS, Refused) as error:
            _log.warning("history at %s could not be recovered: %r", self._path, error)
            return
        self._recoveries += 1
        if self._branch is not None:  # find the place again, as for a save of the last moment written
            self._origin = branches.Origin.of(self._game, self._origin.runs)._replace(now=self._written_to)
            self._branch, self._new_branch = None, False

    def _back_up_daily(self) -> None:
        if self._backed_up_to is None:
            self._backed_up_to = backup.backed_up_to(self._path, self._origin.seed)
            if 0 < self._backed_up_to < self._origin.now:  # the last run crashed, or closed on a damaged file
                self._backed_up_to = _AT_ONCE
        busy = self._backing_up and self._backing_up.is_alive()
        if self._game.now - self._backed_up_to >= DAY and not busy:
            self._backed_up_to = self._game.now
            self._backing_up = threading.Thread(target=self._back_up, name="fangcun-history", daemon=True)
            self._backing_up.start()

    def _back_up(self) -> None:
        try:
            backup.back_up(self._path)
        except tables.FAULTS as error:
            self._handle_fault(error)

    def _wait_for_backup(self) -> None:
        if self._backing_up:
            self._backing_up.join()

    def _disconnect(self) -> None:
        if self._database:
            self._database.close()
            self._database = None


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
