"""The record of a sect: samples for charts, and a chronicle. No fault in it ever stops play."""

import contextlib
import logging
import sqlite3
from collections import deque
from collections.abc import Iterable, Iterator
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

import msgspec

from fangcun.game.game import Game
from fangcun.kernel.clock import HOUR
from fangcun.kernel.messages import Message, Refused
from fangcun.kernel.records import Event, tag_of
from fangcun.storage import history_tables as tables
from fangcun.storage.loading import set_aside

_log = logging.getLogger(__name__)

_END_OF_TIME = 2**63 - 1
_BATCH = 500
_MOST_WAITING = 5000
"""While the file cannot be written, older rows are dropped rather than let memory grow."""
_BEYOND_REPAIR = ("SQLITE_NOTADB", "SQLITE_CORRUPT")


class Sample(NamedTuple):
    time: int
    readings: dict[str, Decimal]


class Entry(NamedTuple):
    time: int
    kind: str
    """The event's tag."""
    headline: Message


class History:
    """Rows wait in memory until `commit`. Use it from one thread at a time."""

    def __init__(self, path: Path, game: Game, *, new_branch: bool = False) -> None:
        """`new_branch` is for a game that does not follow on from the last one: imported or restored."""
        self._path = path
        self._seed = str(game.state.world.chance.seed)  # it may not fit in SQLite's integers
        self._opened_at = self._now = game.now
        self._new_branch = new_branch
        self._database: sqlite3.Connection | None = None
        self._branch: int | None = None
        self._thinned_hour = -1
        self._noted = 0
        self._samples: deque[tuple[int, str]] = deque(maxlen=_MOST_WAITING)
        self._entries: deque[tuple[int, str, str]] = deque(maxlen=_MOST_WAITING)

    def sample(self, game: Game) -> None:
        self._samples.append((game.now, _json(game.readings())))
        self._note(game.now)

    def tell(self, now: int, events: Iterable[Event]) -> None:
        for event in events:
            if headline := event.headline():
                self._entries.append((now, tag_of(type(event)), _json(headline)))
                self._note(now)

    def commit(self) -> None:
        self._noted = 0
        if self._branch is not None and not self._samples and not self._entries:
            return
        with self._surviving_faults():
            database = self._database = self._database or tables.connect(self._path)
            with database:
                branch = self._branch or tables.enter_branch(
                    database, self._seed, self._opened_at, new=self._new_branch
                )
                tables.add_samples(database, branch, self._samples)
                tables.add_entries(database, branch, self._entries)
                if self._now // HOUR != self._thinned_hour:
                    tables.thin_out(database, self._now)
            self._branch, self._thinned_hour = branch, self._now // HOUR
            self._samples.clear()
            self._entries.clear()

    def close(self) -> None:
        self.commit()
        self._disconnect()

    def samples(self, since: int = 0, until: int = _END_OF_TIME) -> list[Sample]:
        """Oldest first. Empty while the file cannot be read."""
        self.commit()
        with self._surviving_faults():
            if self._database and self._branch:
                rows = tables.samples(self._database, self._branch, since, until)
                return [Sample(time, msgspec.json.decode(row, type=dict[str, Decimal])) for time, row in rows]
        return []

    def chronicle(self, limit: int, until: int = _END_OF_TIME) -> list[Entry]:
        """Newest first. Empty while the file cannot be read."""
        self.commit()
        with self._surviving_faults():
            if self._database and self._branch:
                rows = tables.entries(self._database, self._branch, until, limit)
                return [Entry(time, kind, msgspec.json.decode(row, type=Message)) for time, kind, row in rows]
        return []

    def _note(self, now: int) -> None:
        self._now = now
        self._noted += 1
        if self._noted >= _BATCH:
            self.commit()

    @contextlib.contextmanager
    def _surviving_faults(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, msgspec.DecodeError, OverflowError) as error:
            _log.warning("history at %s is unavailable: %s", self._path, error)
            if getattr(error, "sqlite_errorname", "").startswith(_BEYOND_REPAIR):
                self._disconnect()
                self._branch = None
                with contextlib.suppress(Refused):
                    set_aside(self._path)

    def _disconnect(self) -> None:
        if self._database:
            self._database.close()
            self._database = None


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
