"""Notices at launch that the save is not the one that the game last wrote, and keeps that one."""

import contextlib
from typing import NamedTuple

from fangcun.kernel.messages import Refused
from fangcun.storage import backups
from fangcun.storage.document import MAX_BYTES
from fangcun.storage.files import read_at_most
from fangcun.storage.folder import DataFolder
from fangcun.storage.lineage import Lineage
from fangcun.storage.save import Save, lineage_if_intact


class LastWritten(NamedTuple):
    backup: backups.Backup
    lineage: Lineage


def displaced_by(folder: DataFolder, save: Save) -> LastWritten | None:
    """The game's last backup, if `save` was edited or lacks a choice that the backup holds."""
    last = _last_written(folder)
    return last if last and (save.edited or not save.lineage.includes(last.lineage)) else None


def _last_written(folder: DataFolder) -> LastWritten | None:
    for backup in backups.newest_first(folder):
        if backup.mark in (None, "kept"):
            with contextlib.suppress(Refused):
                if lineage := lineage_if_intact(read_at_most(backup.path, MAX_BYTES)):
                    return LastWritten(backup, lineage)
    return None
