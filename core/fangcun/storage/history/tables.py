"""The tables of history.sqlite3 and the SQL over them.

History is a tree. A branch shares its parent's rows up to game time `forked_at`; the newest is in play.
"""

import os
import sqlite3
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import quote

from fangcun.game.calendar import Anchor
from fangcun.kernel.messages import Argument, message
from fangcun.storage.history.sampling import PERIODS, SPANS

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
_VERSION = 1
_UPGRADE = f"""
BEGIN IMMEDIATE;
-- The game's tally of this kind of event, just after it. A save with a lower tally has not seen it.
ALTER TABLE chronicle ADD COLUMN tally INTEGER NOT NULL DEFAULT 0;
CREATE TABLE anchor (
    branch INTEGER NOT NULL, time INTEGER NOT NULL, wall_offset INTEGER NOT NULL, zone INTEGER NOT NULL,
    PRIMARY KEY (branch, time));
-- Each launch, import or restore, under the id that saves know it by.
CREATE TABLE run (branch INTEGER NOT NULL, start INTEGER NOT NULL, id TEXT NOT NULL, UNIQUE (id, branch));
-- Where an imported or restored save took over.
CREATE TABLE seam (branch INTEGER NOT NULL, time INTEGER NOT NULL, PRIMARY KEY (branch, time));
INSERT INTO seam SELECT id, forked_at FROM branch WHERE parent IS NOT NULL;
-- One wrong figure in these tables would hide or misdate a whole past. An index is a second copy of each,
-- which SQLite's integrity check compares with the first.
CREATE INDEX branch_copy ON branch (seed, parent, forked_at);
CREATE INDEX reach_copy ON reach (time);
CREATE INDEX run_copy ON run (start);
CREATE INDEX anchor_copy ON anchor (wall_offset, zone);
PRAGMA user_version = {_VERSION};
COMMIT;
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
SEAMS = f"""{_LINEAGE} SELECT DISTINCT time FROM lineage JOIN seam USING (branch)
    WHERE time BETWEEN :since AND until ORDER BY time"""
ANCHORS = f"""{_LINEAGE} SELECT time, wall_offset, zone FROM lineage JOIN anchor USING (branch)
    WHERE time < until ORDER BY time, branch"""
RUNS = f"""{_LINEAGE} SELECT DISTINCT start, id FROM lineage JOIN run USING (branch)
    WHERE start < until ORDER BY start, branch, run.rowid"""
WHOLE_CHRONICLE = f"""{_LINEAGE} SELECT time, kind, headline, tally FROM lineage JOIN chronicle USING (branch)
    WHERE time <= until ORDER BY time, id"""
BRANCHES = f"{_LINEAGE} SELECT branch, until FROM lineage ORDER BY branch DESC"
ENTRIES = """SELECT time, id, kind, headline FROM chronicle
    WHERE branch = :branch AND time BETWEEN :since AND min(:until, :time) AND (time, id) < (:time, :number)
    AND (:kinds IS NULL OR instr(:kinds, ' ' || kind || ' ')) ORDER BY time DESC, id DESC"""
"""Reads one branch at a time, so that it walks the index and a first page costs the same however long the
chronicle is.
"""

_CAUSES = {
    "SQLITE_BUSY": "record.cause.locked",
    "SQLITE_LOCKED": "record.cause.locked",
    "SQLITE_CANTOPEN": "record.cause.unopened",
    "SQLITE_FULL": "storage.cause.disk_full",
    "SQLITE_READONLY": "storage.cause.read_only",
}
_READ_WAIT_S = 1.0
_LOCK_WAIT_S = 0.1
"""Short, because the game waits meanwhile and the rows can be written next time."""


class Unsound(sqlite3.DatabaseError):
    """SQLite can read the file, but it does not hold what the game wrote."""

    sqlite_errorname = "SQLITE_CORRUPT"


FAULTS = (sqlite3.Error, OSError, OverflowError, UnicodeDecodeError, TypeError)
"""What using a history can raise. The last two come of a garbled schema and a value of the wrong type."""


def connect(path: Path) -> sqlite3.Connection:
    database = sqlite3.connect(path, timeout=_LOCK_WAIT_S, check_same_thread=False)
    database.text_factory = _text
    try:
        create_tables(database)
    except FAULTS:
        database.close()
        raise
    return database


def create_tables(database: sqlite3.Connection) -> None:
    """Also brings the tables of an earlier version up to date."""
    database.executescript(_SCHEMA)
    if database.execute("PRAGMA user_version").fetchone()[0] < _VERSION:
        database.executescript(_UPGRADE)


def connect_to_read(path: Path) -> sqlite3.Connection:
    # The slashes are escaped too, or SQLite would refuse a network share's server as the URI's host.
    name = quote(os.fsencode(path.absolute()), safe="")
    database = sqlite3.connect(f"file:{name}?mode=ro", timeout=_READ_WAIT_S, uri=True)
    database.text_factory = _text
    return database


def cause(error: Exception) -> Argument:
    key = "record.cause.damaged" if is_beyond_repair(error) else _CAUSES.get(_code(error))
    return message(key) if key else str(error)


def is_beyond_repair(error: Exception) -> bool:
    """Whether `error` means that the file is damaged, and must be rebuilt from its backup."""
    # The SQL is fixed, so a plain error or a broken constraint means that the tables are not the game's.
    codes = ("SQLITE_NOTADB", "SQLITE_CORRUPT", "SQLITE_ERROR", "SQLITE_CONSTRAINT")
    return isinstance(error, UnicodeDecodeError | TypeError) or _code(error) in codes


def is_out_of_reach(error: Exception) -> bool:
    """Whether `error` means only that the file is locked or cannot be opened."""
    return _code(error) in ("SQLITE_BUSY", "SQLITE_LOCKED", "SQLITE_CANTOPEN")


def check_outline(database: sqlite3.Connection) -> None:
    """A quick check of the small tables that say whose each row is, and when."""
    for table in ("branch", "reach", "run", "anchor"):
        if database.execute(f"PRAGMA integrity_check({table})").fetchone() != ("ok",):
            raise Unsound


def is_empty(database: sqlite3.Connection) -> bool:
    return database.execute("SELECT 1 FROM branch").fetchone() is None


def add_samples(database: sqlite3.Connection, branch: int, rows: Iterable[tuple[int, str]]) -> None:
    database.executemany("INSERT OR REPLACE INTO sample VALUES (?, ?, ?)", ((branch, *row) for row in rows))


def add_entries(database: sqlite3.Connection, branch: int, rows: Iterable[tuple[int, str, str, int]]) -> None:
    insert = "INSERT INTO chronicle (branch, time, kind, headline, tally) VALUES (?, ?, ?, ?, ?)"
    database.executemany(insert, ((branch, *row) for row in rows))


def add_away(database: sqlite3.Connection, branch: int, rows: Iterable[tuple[int, int]]) -> None:
    database.executemany("INSERT OR REPLACE INTO away VALUES (?, ?, ?)", ((branch, *row) for row in rows))


def add_anchors(database: sqlite3.Connection, branch: int, rows: Iterable[tuple[int, int, int]]) -> None:
    database.executemany(
        "INSERT OR REPLACE INTO anchor VALUES (?, ?, ?, ?)", ((branch, *row) for row in rows)
    )


def add_runs(database: sqlite3.Connection, branch: int, rows: Iterable[tuple[int, str]]) -> None:
    database.executemany("INSERT OR IGNORE INTO run VALUES (?, ?, ?)", ((branch, *row) for row in rows))


def add_seams(database: sqlite3.Connection, branch: int, rows: Iterable[tuple[int]]) -> None:
    database.executemany("INSERT OR IGNORE INTO seam VALUES (?, ?)", ((branch, *row) for row in rows))


def add_branch(database: sqlite3.Connection, seed: str, parent: int | None, forked_at: int) -> int:
    insert = "INSERT INTO branch (seed, parent, forked_at) VALUES (?, ?, ?)"
    return database.execute(insert, (seed, parent, forked_at)).lastrowid or 0


def latest_branch(database: sqlite3.Connection, seed: str) -> int | None:
    latest: int | None = database.execute("SELECT max(id) FROM branch WHERE seed = ?", (seed,)).fetchone()[0]
    return latest


def anchors(database: sqlite3.Connection, branch: int, until: int) -> list[Anchor]:
    return [Anchor(*row) for row in database.execute(ANCHORS, {"branch": branch, "until": until})]


def reach(database: sqlite3.Connection, branch: int) -> int:
    """The game time up to which a branch is recorded."""
    query = "SELECT coalesce(max(time), 0) FROM reach WHERE branch = ?"
    return int(database.execute(query, (branch,)).fetchone()[0])


def note_reach(database: sqlite3.Connection, branch: int, now: int) -> None:
    database.execute("INSERT OR REPLACE INTO reach VALUES (?, ?)", (branch, now))


def thin_out(database: sqlite3.Connection, seed: str, now: int) -> None:
    """Delete this sect's old samples and excess entries.

    Other sects' rows stay, since `now` says nothing of their age.
    """
    thin = """DELETE FROM sample
        WHERE branch IN (SELECT id FROM branch WHERE seed = ?) AND time < ? AND time % ? != 0"""
    for span, coarser in zip(SPANS, PERIODS[1:], strict=True):
        database.execute(thin, (seed, now - span, coarser))
    if database.execute("SELECT coalesce(max(id), 0) FROM chronicle").fetchone()[0] > CHRONICLE_LIMIT:
        _drop_oldest_entries(database, seed, now)


def _drop_oldest_entries(database: sqlite3.Connection, seed: str, now: int) -> None:
    """The limit counts the entries that the sect's chronicle shows, not those of undone branches."""
    room = CHRONICLE_LIMIT
    count = "SELECT count(*) FROM chronicle WHERE branch = ? AND time <= ?"
    newest_spare = """SELECT time, id FROM chronicle WHERE branch = ? AND time <= ?
        ORDER BY time DESC, id DESC LIMIT 1 OFFSET ?"""
    drop = """DELETE FROM chronicle WHERE branch IN (SELECT id FROM branch WHERE seed = ?1)
        AND time <= ?2 AND (time, id) <= (?2, ?3) AND kind != ?4"""
    shown = database.execute(BRANCHES, {"branch": latest_branch(database, seed), "until": now}).fetchall()
    for branch, until in shown:
        if spare := database.execute(newest_spare, (branch, until, room)).fetchone():
            database.execute(drop, (seed, *spare, CEREMONY))
            return
        room -= database.execute(count, (branch, until)).fetchone()[0]


def _text(stored: bytes) -> str:
    """Decode text leniently, so that one garbled row does not end the query."""
    return stored.decode(errors="replace")


def _code(error: Exception) -> str:
    """SQLite's primary error code, without the detail of an extended one."""
    return "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])
