"""Writes the running game's save and its backups.

It never overwrites a file that it has not kept a copy of.
"""

import gc
from pathlib import Path
from typing import NamedTuple

from fangcun.kernel.clock import MINUTE, SECOND
from fangcun.kernel.messages import Message, Refused, message
from fangcun.storage import backups
from fangcun.storage.document import MAX_BYTES
from fangcun.storage.export.transfer import install
from fangcun.storage.files import read_if_present, set_aside, write_atomically
from fangcun.storage.folder import DataFolder
from fangcun.storage.lineage import Lineage
from fangcun.storage.save import Save, decode, encode
from fangcun.storage.trial_load import play_on_trial

BACKUP_INTERVAL = 10 * MINUTE
BACKUP_INTERVAL_AFTER_CHOICE = 30 * SECOND


class ForeignSave(NamedTuple):
    """A save that another program put in place of this run's."""

    save: Save
    backup: Path
    """Its copy among the backups, marked as arrived."""


class SaveFile:
    """Its methods need the folder's lock, and raise `Refused` on a disk error."""

    def __init__(self, folder: DataFolder, loaded: bytes | None, *, damaged: bool) -> None:
        self._folder = folder
        self._known = loaded
        """What save.json held when this run last read or wrote it."""
        self._damaged = damaged
        self._backed_up: Lineage | None = None
        self._backed_up_at = 0
        self._backed_up_data = b""

    def check(self) -> ForeignSave | Message | None:
        """See whether another program has replaced the save, and keep that file so that it is safe to write.

        Returns the foreign save if it loads, a message if it would not load and was moved aside, or None if
        there is nothing to report.
        """
        data = self._read()
        if data is None or (data == self._known and not self._damaged):
            return None
        if data == self._known:  # the player has already been told of this damage
            self._move_aside()
            return None
        try:
            save = decode(data)
            play_on_trial(save)
        except Refused as flaw:
            return message("storage.moved_aside", cause=flaw.reason, name=self._move_aside())
        backup = backups.add(self._folder, data, save.date, mark="arrived")
        self._known, self._damaged, self._backed_up = data, False, None
        return ForeignSave(save, backup)

    def write(self, save: Save, data: bytes, steady_ms: int, *, closing: bool) -> None:
        """Write the save, and a backup if one is due. `data` is `save` encoded. Call `check` first."""
        back_up = self._is_backup_due(save, steady_ms) or (closing and data != self._backed_up_data)
        if back_up:
            decode(data)  # a save that would not load is worse than an older one that does
            gc.collect()  # that decoded copy is cyclic garbage, and would hold memory for hours
        write_atomically(self._folder.save, data, self._require_unchanged)
        self._known = data
        if back_up:
            backups.add(self._folder, data, save.date)
            self._backed_up, self._backed_up_at, self._backed_up_data = save.lineage, steady_ms, data

    def install(self, save: Save, steady_ms: int) -> None:
        """Write another sect over the save. Call `check` first."""
        self._require_unchanged()
        install(self._folder, save)
        self._known = self._backed_up_data = encode(save)
        self._backed_up, self._backed_up_at = save.lineage, steady_ms

    def _is_backup_due(self, save: Save, steady_ms: int) -> bool:
        # By real time, not the game's: a long catch-up must not push out the earlier backups with its own.
        if self._backed_up is None:
            return True
        interval = BACKUP_INTERVAL if self._backed_up.follows(save.lineage) else BACKUP_INTERVAL_AFTER_CHOICE
        return steady_ms - self._backed_up_at >= interval

    def _read(self) -> bytes | None:
        return read_if_present(self._folder.save, MAX_BYTES + 1)

    def _require_unchanged(self) -> None:
        if self._read() not in (None, self._known):
            raise Refused("storage.changed_meanwhile", path=str(self._folder.save))

    def _move_aside(self) -> str:
        aside = set_aside(self._folder.save)
        self._known, self._damaged = None, False
        return aside.name if aside else self._folder.save.name
