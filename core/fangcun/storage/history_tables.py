"""The tables of history.sqlite3 and the SQL over them.

History is a tree. A branch continues its parent from the game time `forked_at`; the newest is being played.
"""

import sqlite3
from collections.abc import Iterable
from pathlib import Path

from fangcun.kernel.messages import Argument, message
from fangcun.storage.sampling import PERIODS, SPANS

CHRONICLE_LIMIT = 100_000
CEREMONY = "ceremony_held"
"""The one kind of entry that outlives the limit, since the charts mark it."""

_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA cache_size = -128;  -- KB. Writing touches few pages, and the default fills to 2 MB over days.
CREATE TABLE IF NOT EXISTS branch (
    id INTEGER PRIMARY KEY, seed TEXT NOT NULL, parent INTEGER, forked_at INTEGER NOT NULL);
CREATE TABLE IF NOT EXISTS sample (
    branch INTEGER NOT NULL, time INTEGER NOT NULL, readings TEXT NOT NULL, PRIMARY KEY (branch, time));
CREATE TABLE IF NOT EXISTS chronicle (
    id INTEGER PRIMARY KEY, branch INTEGER NOT NULL, time INTEGER NOT NULL,
    kind TEXT NOT NULL, headline TEXT NOT NULL);
CREATE INDEX IF NOT EXISTS chronicle_by_time ON chronicle (branch, time);
CREATE TABLE IF NOT EXISTS away (
    branch INTEGER NOT NULL, start INTEGER NOT NULL, stop INTEGER NOT NULL, PRIMARY KEY (branch, start));
CREATE TABLE IF NOT EXISTS reach (branch INTEGER PRIMARY KEY, time INTEGER NOT NULL);
"""
_LINEAGE = """
WITH RECURSIVE lineage (branch, until) AS (
    SELECT :branch, :until
    UNION ALL
    SELECT parent, min(until, forked_at) FROM branch JOIN lineage ON id = lineage.branch WHERE parent < id)
"""
SAMPLES = f"""{_LINEAGE} SELECT time, readings FROM lineage JOIN sample USING (branch)
    WHERE time BETWEEN :since AND until AND time % :step = 0 ORDER BY time"""
FIRST_SAMPLE = f"""{_LINEAGE} SELECT min(time) FROM lineage JOIN sample USING (branch)
    WHERE time BETWEEN :since AND until"""
AWAY = f"""{_LINEAGE} SELECT start, min(stop, until) FROM lineage JOIN away USING (branch)
    WHERE start < until AND min(stop, until) > :since ORDER BY start"""
SEAMS = f"""{_LINEAGE} SELECT DISTINCT forked_at FROM lineage JOIN branch ON id = lineage.branch
    WHERE parent IS NOT NULL AND forked_at BETWEEN :since AND until ORDER BY forked_at"""
BRANCHES = f"{_LINEAGE} SELECT branch, until FROM lineage ORDER BY branch DESC"
ENTRIES = """SELECT time, id, kind, headline FROM chronicle
    WHERE branch = :branch AND time BETWEEN :since AND min(:until, :time) AND (time, id) < (:time, :number)
    AND (:kinds IS NULL OR instr(:kinds, ' ' || kind || ' ')) ORDER BY time DESC, id DESC"""
"""Of one branch, so that it walks the index and a first page costs the same however long the chronicle."""

_CAUSES = {
    "SQLITE_BUSY": "record.cause.locked",
    "SQLITE_LOCKED": "record.cause.locked",
    "SQLITE_NOTADB": "record.cause.damaged",
    "SQLITE_CORRUPT": "record.cause.damaged",
    "SQLITE_CANTOPEN": "record.cause.unopened",
    "SQLITE_FULL": "storage.cause.disk_full",
    "SQLITE_READONLY": "storage.cause.read_only",
}
_READ_WAIT_S = 1.0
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


def connect_to_read(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", timeout=_READ_WAIT_S, uri=True)


def cause(error: Exception) -> Argument:
    key = _CAUSES.get(_code(error))
    return message(key) if key else str(error)


def is_beyond_repair(error: Exception) -> bool:
    return _code(error) in ("SQLITE_NOTADB", "SQLITE_CORRUPT")


def enter_branch(database: sqlite3.Connection, seed: str, now: int, *, new: bool) -> int:
    """The branch on which a sect that stands at `now` goes on."""
    (latest,) = database.execute("SELECT max(id) FROM branch").fetchone()
    (parent,) = database.execute("SELECT max(id) FROM branch WHERE seed = ?", (seed,)).fetchone()
    if new or parent is None or parent != latest or now < _forked_at(database, parent):
        insert = "INSERT INTO branch (seed, parent, forked_at) VALUES (?, ?, ?)"
        return database.execute(insert, (seed, _author(database, seed, now) or parent, now)).lastrowid or 0
    # History is committed before the save, so it can be ahead. That span is about to be played again.
    database.execute("DELETE FROM sample WHERE branch = ? AND time > ?", (parent, now))
    database.execute("DELETE FROM chronicle WHERE branch = ? AND time > ?", (parent, now))
    database.execute("DELETE FROM away WHERE branch = ? AND start >= ?", (parent, now))
    database.execute(
        "UPDATE away SET stop = :now WHERE branch = :id AND stop > :now", {"id": parent, "now": now}
    )
    return int(parent)


def add_samples(database: sqlite3.Connection, branch: int, rows: Iterable[tuple[int, str]]) -> None:
    database.executemany("INSERT OR REPLACE INTO sample VALUES (?, ?, ?)", ((branch, *row) for row in rows))


def add_entries(database: sqlite3.Connection, branch: int, rows: Iterable[tuple[int, str, str]]) -> None:
    insert = "INSERT INTO chronicle (branch, time, kind, headline) VALUES (?, ?, ?, ?)"
    database.executemany(insert, ((branch, *row) for row in rows))


def add_away(database: sqlite3.Connection, branch: int, rows: Iterable[tuple[int, int]]) -> None:
    database.executemany("INSERT OR REPLACE INTO away VALUES (?, ?, ?)", ((branch, *row) for row in rows))


def note_reach(database: sqlite3.Connection, branch: int, now: int) -> None:
    database.execute("INSERT OR REPLACE INTO reach VALUES (?, ?)", (branch, now))


def thin_out(database: sqlite3.Connection, seed: str, now: int) -> None:
    """Another sect's samples stay as they are: `now` says nothing of their age."""
    thin = """DELETE FROM sample
        WHERE branch IN (SELECT id FROM branch WHERE seed = ?) AND time < ? AND time % ? != 0"""
    for span, coarser in zip(SPANS, PERIODS[1:], strict=True):
        database.execute(thin, (seed, now - span, coarser))
    oldest = "DELETE FROM chronicle WHERE id <= (SELECT max(id) FROM chronicle) - ? AND kind != ?"
    database.execute(oldest, (CHRONICLE_LIMIT, CEREMONY))


def _author(database: sqlite3.Connection, seed: str, now: int) -> int | None:
    """The branch that made a save of game time `now`.

    Game time keeps pace with the wall, so it is the first to have got that far. Later ones only caught up.
    """
    query = "SELECT min(id) FROM branch JOIN reach ON id = reach.branch WHERE seed = ? AND time >= ?"
    author: int | None = database.execute(query, (seed, now)).fetchone()[0]
    return author


def _code(error: Exception) -> str:
    """Without the detail of an extended code."""
    return "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])


def _forked_at(database: sqlite3.Connection, branch: int) -> int:
    return int(database.execute("SELECT forked_at FROM branch WHERE id = ?", (branch,)).fetchone()[0])
