"""Keeps a checked copy of the history beside it, and rebuilds a damaged history from that copy."""

import contextlib
import os
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from fangcun.storage.files import set_aside
from fangcun.storage.history import tables

_COLUMNS: dict[str, tuple[Any, ...]] = {
    "branch": (int, str, int | None, int),
    "reach": (int, int),
    "run": (int, int, str),
    "anchor": (int, int, int, int),
    "seam": (int, int),
    "away": (int, int, int),
    "sample": (int, int, str),
    "chronicle": (int, int, int, str, str, int),
}
_GROWING = {"reach": "time", "away": "stop"}
"""The columns that grow after their row is written. For all others, the backup's value is trusted."""
_GARBLED = {"sample": "NOT json_valid(readings)", "chronicle": "NOT json_valid(headline)"}


class Recovery(NamedTuple):
    backed_up_to: int | None
    """The game time that the backup had reached. None if there was no good backup."""
    salvaged: bool
    """Rows that the backup lacked could still be read from the damaged file."""
    aside: Path | None = None
    """Where the damaged file is kept. None if it was missing or empty."""


def backup_of(path: Path) -> Path:
    return path.with_stem(f"{path.stem}.backup")


def backed_up_to(path: Path, seed: str) -> int:
    """The game time up to which the backup holds this sect, or 0."""
    with (
        contextlib.suppress(*tables.FAULTS),
        contextlib.closing(tables.connect_to_read(backup_of(path))) as kept,
    ):
        return tables.reach(kept, tables.latest_branch(kept, seed) or 0)
    return 0


def back_up(path: Path) -> None:
    """For any thread. If the file is damaged, it raises one of `tables.FAULTS` and the backup stays."""
    with _replacing(backup_of(path)) as copy:
        copy_checked(path, copy)


def copy_checked(path: Path, copy: sqlite3.Connection) -> None:
    with contextlib.closing(tables.connect_to_read(path)) as database:
        database.execute("BEGIN")  # so that what is copied is what was checked
        _check(database)
        database.backup(copy)


def recover(path: Path) -> Recovery:
    """Put what can be saved in place of a damaged, emptied or missing history. Nothing may have it open."""
    with _replacing(path) as database:
        recovery = rebuild(path, database)
        aside = None if _holds_nothing(path) else set_aside(path)
        for suffix in ("-wal", "-shm"):  # SQLite would apply these to the new file
            Path(f"{path}{suffix}").unlink(missing_ok=True)
    return recovery._replace(aside=aside)


def rebuild(path: Path, database: sqlite3.Connection) -> Recovery:
    """Fill an empty database from the backup, then from what can still be read of the history itself."""
    tables.create_tables(database)
    reached, salvaged = None, _merge(backup_of(path), database)
    if _is_sound(backup_of(path)):
        newest = database.execute("SELECT max(id) FROM branch").fetchone()[0]
        reached, salvaged = tables.reach(database, newest), False
    salvaged |= _merge(path, database)
    database.commit()
    return Recovery(reached, salvaged)


def _holds_nothing(path: Path) -> bool:
    """Whether the database has no rows, as when SQLite has opened a file that was missing or empty."""
    with contextlib.suppress(*tables.FAULTS), contextlib.closing(tables.connect_to_read(path)) as database:
        return not any(database.execute(f"SELECT 1 FROM {table}").fetchone() for table in _COLUMNS)
    return False


def _is_sound(path: Path) -> bool:
    with contextlib.suppress(*tables.FAULTS), contextlib.closing(tables.connect_to_read(path)) as database:
        _check(database)
        return True
    return False


def _check(database: sqlite3.Connection) -> None:
    """Raises one of `tables.FAULTS` unless every page and row can be read."""
    flaws = [
        # With no argument: newer SQLite takes one for a table's name, not for a limit.
        "SELECT 1 FROM pragma_integrity_check WHERE integrity_check != 'ok'",
        "SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM branch)",
        *(f"SELECT 1 FROM {table} WHERE {garbled}" for table, garbled in _GARBLED.items()),
    ]
    if any(database.execute(flaw).fetchone() for flaw in flaws):
        raise tables.Unsound


def _merge(path: Path, database: sqlite3.Connection) -> bool:
    """Add the sound rows of a file that may be damaged. Returns whether any sample or entry was new."""
    count = "SELECT (SELECT count(*) FROM sample) + (SELECT count(*) FROM chronicle)"
    (before,) = database.execute(count).fetchone()
    for table, columns in _COLUMNS.items():
        values = f"INTO {table} VALUES ({', '.join('?' * len(columns))})"
        if growing := _GROWING.get(table):
            insert = (
                f"INSERT {values} ON CONFLICT DO UPDATE SET {growing} = max({growing}, excluded.{growing})"
            )
        else:
            insert = f"INSERT OR IGNORE {values}"
        database.executemany(insert, _readable_rows(path, table))
        if table != "branch":
            orphan = "branch NOT IN (SELECT id FROM branch)"
            database.execute(f"DELETE FROM {table} WHERE {orphan} OR {_GARBLED.get(table, 0)}")
    return bool(database.execute(count).fetchone()[0] > before)


def _readable_rows(path: Path, table: str) -> Iterator[tuple[Any, ...]]:
    """The rows that can still be read, in the order written: those before the first damage and after the
    last.
    """
    latest: list[tuple[Any, ...]] = []
    try:
        yield from _rows(path, table, "ASC")
    except tables.FAULTS as error:
        if tables.is_out_of_reach(error) and path.exists():
            raise  # the file is only locked or unreachable, and may be undamaged
        with contextlib.suppress(*tables.FAULTS):
            latest.extend(_rows(path, table, "DESC"))
    yield from reversed(latest)


def _rows(path: Path, table: str, order: str) -> Iterator[tuple[Any, ...]]:
    columns = _COLUMNS[table]
    with contextlib.closing(tables.connect_to_read(path)) as database:
        database.execute(
            "PRAGMA writable_schema = ON"
        )  # without it, SQLite reads nothing of a file cut short
        for row in database.execute(f"SELECT * FROM {table} ORDER BY rowid {order}"):
            whole = (*row, 0)[: len(columns)]  # the first release's chronicle has no tally
            if len(whole) == len(columns) and all(map(isinstance, whole, columns)):
                yield whole


@contextlib.contextmanager
def _replacing(path: Path) -> Iterator[sqlite3.Connection]:
    """A new database that takes the place of `path` in one rename, unless the block raises."""
    temporary = path.with_name(f".fangcun-{os.urandom(4).hex()}.partial")
    try:
        with contextlib.closing(sqlite3.connect(temporary)) as database:
            database.execute("PRAGMA journal_mode = OFF")
            yield database
            database.execute(
                "PRAGMA journal_mode = DELETE"
            )  # one file, with no -wal beside it when it is read
        temporary.replace(path)
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink()
