"""Finds the sect of a data folder: its save or, if that is damaged or gone, the newest good backup."""

from pathlib import Path
from typing import NamedTuple

from fangcun.kernel.messages import Message, Refused, message
from fangcun.storage import backups
from fangcun.storage.document import MAX_BYTES, Damaged
from fangcun.storage.files import read_if_present
from fangcun.storage.folder import DataFolder
from fangcun.storage.save import Save, decode_file, local_time, read
from fangcun.storage.trial_load import trial_load_file


class Loaded(NamedTuple):
    save: Save
    data: bytes | None
    """What save.json holds, damaged or not. None if it is missing."""
    fallback: Message | None = None
    """What to tell the player, if `save` came from a backup."""


class NoGoodBackup(Refused):
    """The save is damaged or gone, and nothing can take its place. Its argument `problem` says which."""


def load(folder: DataFolder) -> Loaded | None:
    """Load the folder's sect, writing nothing.

    Returns None if none was ever saved here, and raises `Refused` if one was but will not load.
    """
    data = read_if_present(folder.save, MAX_BYTES + 1)
    if data is None:
        if not backups.newest_first(folder):
            return None
        return _fall_back(folder, data, message("storage.missing", path=str(folder.save)))
    try:
        return Loaded(_playable(folder.save, decode_file(folder.save, data)), data)
    except Damaged as damage:
        return _fall_back(folder, data, damage.reason)


def _playable(path: Path, save: Save) -> Save:
    if save.edited:
        trial_load_file(path, save)
    return save


def _fall_back(folder: DataFolder, data: bytes | None, problem: Message) -> Loaded:
    # The sect that was being played comes before any that only arrived from another computer.
    for backup in sorted(backups.newest_first(folder), key=lambda backup: backup.mark == "arrived"):
        try:
            save = _playable(backup.path, read(backup.path))
        except Refused:
            continue
        return Loaded(save, data, message("storage.fell_back", problem=problem, when=local_time(save.date)))
    raise NoGoodBackup("storage.no_backup", problem=problem)
