"""The record of a sect: samples for charts, and a chronicle. No fault in it ever stops play."""

import contextlib
import logging
import sqlite3
import threading
from collections import deque
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from fangcun.game.game import Game
from fangcun.kernel.clock import HOUR
from fangcun.kernel.messages import Message, Refused, message
from fangcun.kernel.records import Event, tag_of
from fangcun.storage import history_tables as tables
from fangcun.storage.loading import set_aside

if TYPE_CHECKING:
    from fangcun.storage.past import Past

_log = logging.getLogger(__name__)

_BATCH = 500
_MOST_WAITING = 5000
"""While the file cannot be written, older rows are dropped rather than let memory grow."""


class History:
    """Rows wait in memory until `commit`. Use it from one thread at a time."""

    def __init__(self, path: Path, game: Game, *, new_branch: bool = False) -> None:
        """`new_branch` is for a game that does not follow on from the last one: imported or restored."""
        self._path, self._game = path, game
        self._seed = str(game.state.world.chance.seed)  # it may not fit in SQLite's integers
        self._opened_at = game.now
        self._new_branch = new_branch
        self._database: sqlite3.Connection | None = None
        self._branch: int | None = None
        self._thinned_hour = -1
        self._noted = 0
        self._samples: deque[tuple[int, str]] = deque(maxlen=_MOST_WAITING)
        self._entries: deque[tuple[int, str, str]] = deque(maxlen=_MOST_WAITING)
        self._away: dict[int, int] = {}
        self._damage_found = threading.Event()
        self._unwritten: Message | None = None
        self._begun_anew: Message | None = None

    def sample(self, game: Game) -> None:
        self._samples.append((game.now, _json(game.readings())))
        self._note()

    def tell(self, now: int, events: Iterable[Event]) -> None:
        for event in events:
            if headline := event.headline():
                self._entries.append((now, tag_of(type(event)), _json(headline)))
                self._note()

    def away(self, start: int, end: int) -> None:
        """Nobody watched this stretch. A later call with the same `start` extends it."""
        self._away[start] = end

    def commit(self) -> None:
        self._noted = 0
        if self._branch is None or self._samples or self._entries or self._away:
            self._write()

    def close(self) -> None:
        self._write()
        self._disconnect()

    def past(self, reached: int) -> "Past":
        """All that is noted so far, for another thread to read. The game stands at wall time `reached`."""
        from fangcun.game.past import Sample  # only the record's pages need these
        from fangcun.storage.past import Past

        if self._damage_found.is_set():
            self._begin_anew()
        self.commit()
        if self._branch is None:  # that commit may have found the file damaged, and moved it aside
            self.commit()
        present = Sample(self._game.now, self._game.readings())
        trouble = self._unwritten or self._begun_anew
        return Past(
            self._path, self._branch, present, reached - present.time, trouble, self._damage_found.set
        )

    def _note(self) -> None:
        self._noted += 1
        if self._noted >= _BATCH:
            self.commit()

    def _write(self) -> None:
        now = self._game.now
        try:
            database = self._database = self._database or tables.connect(self._path)
            with database:
                branch = self._branch or tables.enter_branch(
                    database, self._seed, self._opened_at, new=self._new_branch
                )
                tables.add_samples(database, branch, self._samples)
                tables.add_entries(database, branch, self._entries)
                tables.add_away(database, branch, self._away.items())
                tables.note_reach(database, branch, now)
                if now // HOUR != self._thinned_hour:
                    tables.thin_out(database, self._seed, now)
        except (sqlite3.Error, OverflowError) as error:
            _log.warning("history at %s is unavailable: %s", self._path, error)
            self._unwritten = message("record.unwritten", cause=tables.cause(error))
            if tables.is_beyond_repair(error):
                self._begin_anew()
        else:
            self._branch, self._thinned_hour, self._unwritten = branch, now // HOUR, None
            self._samples.clear()
            self._entries.clear()
            self._away.clear()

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
