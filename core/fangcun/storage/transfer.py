"""Copies a save out of or into a data folder."""

import contextlib
import os
from pathlib import Path

from fangcun.kernel.messages import Refused
from fangcun.storage import backups
from fangcun.storage.files import writable_target, write_atomically
from fangcun.storage.folder import DataFolder
from fangcun.storage.history import History
from fangcun.storage.loading import set_aside
from fangcun.storage.lock import sole_use
from fangcun.storage.rehearsal import read_rehearsed
from fangcun.storage.save import Save, encode, read


def export_save(folder: DataFolder, save: Save, path: Path) -> None:
    check_destination(folder, path)
    write_atomically(path, encode(save))


def check_destination(folder: DataFolder, path: Path) -> None:
    """Only `import` and the running game may replace the folder's own files: they keep what was there."""
    target = writable_target(path)
    own = (folder.save, folder.history, folder.lock, folder.settings, folder.backups)
    if target.exists() and any(target.is_relative_to(os.path.realpath(each)) for each in own):
        raise Refused("storage.own_file", path=str(path))


def import_save(folder: DataFolder, path: Path) -> Path | None:
    """Make the save at `path` the folder's sect. Returns where the save that it replaced is kept."""
    save = read_rehearsed(path)
    with sole_use(folder):
        kept = _keep_current(folder)
        install(folder, save)
        History(folder.history, save.game, new_branch=True).close()
    return kept


def install(folder: DataFolder, save: Save) -> None:
    """Write another sect over the save. Needs the folder's lock."""
    data = encode(save)
    # First, so that a later fallback finds this sect and not the one that it replaced.
    backup = backups.add(folder, data, save.date)
    try:
        write_atomically(folder.save, data)
    except Refused:
        with contextlib.suppress(OSError):
            backup.unlink()
        raise


def _keep_current(folder: DataFolder) -> Path | None:
    try:
        current = read(folder.save)
    except Refused:
        return set_aside(folder.save)
    return backups.add(folder, encode(current), current.date, mark="replaced")
