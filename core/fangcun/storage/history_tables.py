"""The tables of history.sqlite3 and the SQL over them.

History is a tree. A branch continues its parent from the game time `forked_at`; the newest is being played.
"""

import sqlite3
from collections.abc import Iterable
from pathlib import Path

from fangcun.storage.sampling import PERIODS, SPANS

CHRONICLE_LIMIT = 100_000

_SCHEMA = """
PRAGMA journal_mode = WAL;
CREATE TABLE IF NOT EXISTS branch (
    id INTEGER PRIMARY KEY, seed TEXT NOT NULL, parent INTEGER, forked_at INTEGER NOT NULL);
CREATE TABLE IF NOT EXISTS sample (
    branch INTEGER NOT NULL, time INTEGER NOT NULL, readings TEXT NOT NULL, PRIMARY KEY (branch, time));
CREATE TABLE IF NOT EXISTS chronicle (
    id INTEGER PRIMARY KEY, branch INTEGER NOT NULL, time INTEGER NOT NULL,
    kind TEXT NOT NULL, headline TEXT NOT NULL);
CREATE INDEX IF NOT EXISTS chronicle_by_time ON chronicle (branch, time);
"""
_LINEAGE = """
WITH RECURSIVE lineage (branch, until) AS (
    SELECT :branch, :until
    UNION ALL
    SELECT parent, min(until, forked_at) FROM branch JOIN lineage ON id = lineage.branch WHERE parent < id)
"""
_LOCK_WAIT_S = 0.1
"""Short, because the game waits meanwhile and the rows can be written next time."""


def connect(path: Path) -> sqlite3.Connection:
    database = sqlite3.connect(path, timeout=_LOCK_WAIT_S, check_same_thread=False)
    try:
        database.executescript(_SCHEMA)
    except sqlite3.Error:
        database.close()
        raise
    return database


def enter_branch(database: sqlite3.Connection, seed: str, now: int, *, new: bool) -> int:
    """The branch on which a sect that stands at `now` goes on."""
    (latest,) = database.execute("SELECT max(id) FROM branch").fetchone()
    (parent,) = database.execute("SELECT max(id) FROM branch WHERE seed = ?", (seed,)).fetchone()
    if new or parent is None or parent != latest or now < _forked_at(database, parent):
        insert = "INSERT INTO branch (seed, parent, forked_at) VALUES (?, ?, ?)"
        return database.execute(insert, (seed, parent, now)).lastrowid or 0
    # History is committed before the save, so it can be ahead. That span is about to be played again.
    database.execute("DELETE FROM sample WHERE branch = ? AND time > ?", (parent, now))
    database.execute("DELETE FROM chronicle WHERE branch = ? AND time > ?", (parent, now))
    return int(parent)


def add_samples(database: sqlite3.Connection, branch: int, rows: Iterable[tuple[int, str]]) -> None:
    database.executemany("INSERT OR REPLACE INTO sample VALUES (?, ?, ?)", ((branch, *row) for row in rows))


def add_entries(database: sqlite3.Connection, branch: int, rows: Iterable[tuple[int, str, str]]) -> None:
    insert = "INSERT INTO chronicle (branch, time, kind, headline) VALUES (?, ?, ?, ?)"
    database.executemany(insert, ((branch, *row) for row in rows))


def thin_out(database: sqlite3.Connection, now: int) -> None:
    for span, coarser in zip(SPANS, PERIODS[1:], strict=True):
        database.execute("DELETE FROM sample WHERE time < ? AND time % ? != 0", (now - span, coarser))
    oldest = "DELETE FROM chronicle WHERE id <= (SELECT max(id) FROM chronicle) - ?"
    database.execute(oldest, (CHRONICLE_LIMIT,))


def samples(database: sqlite3.Connection, branch: int, since: int, until: int) -> list[tuple[int, str]]:
    query = """SELECT time, readings FROM lineage JOIN sample USING (branch)
        WHERE time BETWEEN :since AND until ORDER BY time"""
    return database.execute(_LINEAGE + query, {"branch": branch, "since": since, "until": until}).fetchall()


def entries(database: sqlite3.Connection, branch: int, until: int, limit: int) -> list[tuple[int, str, str]]:
    query = """SELECT time, kind, headline FROM lineage JOIN chronicle USING (branch)
        WHERE time <= until ORDER BY time DESC, id DESC LIMIT :limit"""
    return database.execute(_LINEAGE + query, {"branch": branch, "until": until, "limit": limit}).fetchall()


def _forked_at(database: sqlite3.Connection, branch: int) -> int:
    return int(database.execute("SELECT forked_at FROM branch WHERE id = ?", (branch,)).fetchone()[0])
