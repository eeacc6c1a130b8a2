"""The record of a sect: samples for charts, and a chronicle. No fault in it ever stops play."""

import contextlib
import logging
import sqlite3
import threading
from collections import deque
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from fangcun.game.calendar import Anchor, Calendar
from fangcun.game.game import Game
from fangcun.kernel.clock import HOUR
from fangcun.kernel.messages import Message, Refused, message
from fangcun.kernel.records import Event, tag_of
from fangcun.storage import history_branches as branches
from fangcun.storage import history_tables as tables
from fangcun.storage.history_dates import Dates
from fangcun.storage.loading import set_aside

if TYPE_CHECKING:
    from fangcun.storage.past import Past

_log = logging.getLogger(__name__)

_BATCH = 500
_MOST_WAITING = 5000
"""While the file cannot be written, older rows are dropped rather than let memory grow."""
_LARGEST_INTEGER = 2**63 - 1


class History:
    """Rows wait in memory until `commit`. Use it from one thread at a time."""

    def __init__(
        self,
        path: Path,
        game: Game,
        *,
        new_branch: bool = False,
        brought: bytes | None = None,
        runs: Sequence[branches.Run] = (),
    ) -> None:
        """`new_branch` is for a game that does not follow on from the last one: imported or restored.

        `brought` is the record that came with it, from `Archive.history`. `runs` are those that have played
        the game, oldest first, ending with the one that plays it from here.
        """
        self._path, self._game = path, game
        self._origin = branches.Origin.of(game, tuple(runs))
        self._new_branch, self._brought = new_branch, brought
        self._dates = Dates(game.now)
        self._written_anchors: set[Anchor] = set()
        self._database: sqlite3.Connection | None = None
        self._branch: int | None = None
        self._written_to = game.now
        self._thinned_hour = -1
        self._noted = 0
        self._samples: deque[tuple[int, str]] = deque(maxlen=_MOST_WAITING)
        self._entries: deque[tuple[int, str, str, int]] = deque(maxlen=_MOST_WAITING)
        self._away: dict[int, int] = {}
        self._damage_found = threading.Event()
        self._unwritten: Message | None = None
        self._begun_anew: Message | None = None

    @property
    def calendar(self) -> Calendar:
        if self._branch is None and self._unwritten is None:
            self._write()  # the file holds the anchors of earlier runs
        return self._dates.calendar

    def stands_at(self, wall_ms: int) -> None:
        """The game's present time is this wall time. It dates what is played from here on. Cheap."""
        self._dates.stands_at(self._game.now, wall_ms)

    def sample(self, game: Game) -> None:
        self._samples.append((game.now, _json(game.readings())))
        self._note()

    def tell(self, now: int, events: Iterable[Event]) -> None:
        for event in events:
            if headline := event.headline():
                kind = tag_of(type(event))
                tally = min(self._game.state.record.tally.get(kind, 0), _LARGEST_INTEGER)
                self._entries.append((now, kind, _json(headline), tally))
                self._note()

    def away(self, start: int, end: int) -> None:
        """Nobody watched this stretch. A later call with the same `start` extends it."""
        self._away[start] = end

    def commit(self) -> None:
        self._noted = 0
        if self._branch is None or self._samples or self._entries or self._away or self._moved():
            self._write()

    def close(self) -> None:
        self._write()
        self._disconnect()

    def past(self, reached: int) -> "Past":
        """All that is noted so far, for another thread to read. The game stands at wall time `reached`."""
        from fangcun.game.past import Sample  # only the record's pages need these
        from fangcun.storage.past import Past

        self.stands_at(reached)
        if self._damage_found.is_set():
            self._begin_anew()
        self.commit()
        if self._branch is None:  # that commit may have found the file damaged, and moved it aside
            self.commit()
        present = Sample(self._game.now, self._game.readings())
        trouble = self._unwritten or self._begun_anew
        return Past(self._path, self._branch, present, self._dates.calendar, trouble, self._damage_found.set)

    def _moved(self) -> bool:
        return self._game.now != self._written_to or not self._written_anchors.issuperset(self._dates.anchors)

    def _note(self) -> None:
        self._noted += 1
        if self._noted >= _BATCH:
            self.commit()

    def _write(self) -> None:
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
        except (sqlite3.Error, OverflowError) as error:
            _log.warning("history at %s is unavailable: %s", self._path, error)
            self._unwritten = message("record.unwritten", cause=tables.cause(error))
            if tables.is_beyond_repair(error):
                self._begin_anew()
        else:
            self._branch, self._thinned_hour, self._unwritten = branch, now // HOUR, None
            self._brought, self._written_anchors, self._written_to = None, anchors, now
            self._samples.clear()
            self._entries.clear()
            self._away.clear()

    def _enter(self, database: sqlite3.Connection) -> int:
        origin = self._origin
        if self._brought is None:
            branch = branches.enter(database, origin, replaced=self._new_branch)
        else:
            from fangcun.storage import history_export  # most runs never need it

            branch = history_export.take_in(database, self._brought, origin.seed, origin.now)
        tables.add_runs(database, branch, [(start, run) for run, start in origin.runs[-1:]])
        recorded = tables.anchors(database, branch, origin.now)
        self._dates.go_on_from(recorded)
        self._written_anchors = set(recorded)
        return branch

    def _begin_anew(self) -> None:
        self._disconnect()
        self._branch = None
        self._damage_found.clear()
        with contextlib.suppress(Refused):
            if aside := set_aside(self._path):
                self._begun_anew = message("record.begun_anew", name=aside.name)

    def _disconnect(self) -> None:
        if self._database:
            self._database.close()
            self._database = None


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
