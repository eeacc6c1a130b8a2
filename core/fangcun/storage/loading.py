"""Finds the sect of a data folder: its save or, if that is damaged or gone, the newest good backup."""

import itertools
import os
from pathlib import Path
from typing import NamedTuple

from fangcun.kernel.messages import Message, Refused, message
from fangcun.storage import backups
from fangcun.storage.document import Damaged
from fangcun.storage.files import cannot_write
from fangcun.storage.folder import DataFolder
from fangcun.storage.save import Save, read


class Loaded(NamedTuple):
    save: Save
    fallback: Message | None = None
    """What to tell the player, if this came from a backup."""


class NoGoodBackup(Refused):
    """The save is damaged or gone, and nothing can take its place. Its argument `problem` says which."""


def load(folder: DataFolder) -> Loaded | None:
    """None if no sect was ever saved here; `Refused` if one was, but will not load. Writes nothing."""
    try:
        return Loaded(read(folder.save))
    except Damaged as damage:
        return _fall_back(folder, damage.reason)
    except Refused as refusal:
        # A dangling link means that the save's drive is away, not that the save is lost.
        if not isinstance(refusal.__cause__, FileNotFoundError) or folder.save.is_symlink():
            raise
    if not backups.newest_first(folder):
        return None
    return _fall_back(folder, message("storage.missing", path=str(folder.save)))


def set_aside(path: Path) -> Path | None:
    """Move an unreadable file or folder, if there is one, to a name that nothing overwrites."""
    if not os.path.lexists(path):
        return None
    names = (path.with_stem(f"{path.stem}.unreadable-{number}") for number in itertools.count(1))
    aside = next(name for name in names if not os.path.lexists(name))
    try:
        return path.rename(aside)
    except OSError as error:
        raise cannot_write(aside, error) from error


def _fall_back(folder: DataFolder, problem: Message) -> Loaded:
    for backup in backups.newest_first(folder):
        try:
            save = read(backup.path)
        except Refused:
            continue
        return Loaded(save, message("storage.fell_back", problem=problem, backup=backup.path.name))
    raise NoGoodBackup("storage.no_backup", problem=problem)
