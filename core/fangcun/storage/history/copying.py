"""Reads a save's record out of a history without changing it, whether or not the game has it open."""

import contextlib
import sqlite3
from pathlib import Path

from fangcun.kernel.messages import Refused
from fangcun.storage.history import backup, branches, export, tables
from fangcun.storage.save import Save


def record_of(save: Save, path: Path) -> bytes | None:
    """As `HistoryReader.snapshot`, for a save that is not being played. Damage is mended in the copy."""
    if not (path.exists() or backup.backup_of(path).exists()):
        return None
    origin = branches.Origin.of(save.game, save.lineage.starts)
    try:
        with contextlib.closing(_in_memory(path)) as copy:
            with copy:
                branch = branches.enter(copy, origin, replaced=False)
            return export.write(copy, branch, origin.now)
    except tables.FAULTS as error:
        raise Refused("record.unreadable", cause=tables.cause(error)) from error


def _in_memory(path: Path) -> sqlite3.Connection:
    copy = sqlite3.connect(":memory:")
    try:
        backup.copy_checked(path, copy)
    except tables.FAULTS as error:
        if path.exists() and not tables.is_beyond_repair(error):
            raise
        if backup.rebuild(path, copy) == backup.Recovery(None, salvaged=False):
            raise
    tables.create_tables(copy)
    return copy
