"""Earlier saves, kept more and more thinly. They are numbered, so a wrong clock cannot misorder them."""

import contextlib
import re
from pathlib import Path
from typing import NamedTuple

from fangcun.kernel.clock import MINUTE
from fangcun.storage.files import make_folder, write_atomically
from fangcun.storage.folder import DataFolder
from fangcun.storage.save import moment

INTERVAL = 10 * MINUTE

_SPACINGS = (1, 6, 6 * 24, 6 * 24 * 7)
"""In backups: ten minutes, an hour, a day and a week of running."""
_KEPT_PER_SPACING = 5
_NAME = re.compile(r"(\d{6,})-\d{8}T\d{6}Z(-replaced)?\.json")


class Backup(NamedTuple):
    number: int
    path: Path
    replaced: bool
    """An import took its place. It may be the last copy of another sect, so it is never pruned."""


def newest_first(folder: DataFolder) -> list[Backup]:
    names = ((path, _NAME.fullmatch(path.name)) for path in folder.backups.glob("*.json"))
    return sorted((Backup(int(name[1]), path, bool(name[2])) for path, name in names if name), reverse=True)


def add(folder: DataFolder, data: bytes, saved_at: int, *, replaced: bool = False) -> Path:
    """`data` must be a save that has been validated."""
    make_folder(folder.backups)
    earlier = newest_first(folder)
    number = earlier[0].number + 1 if earlier else 0
    suffix = "-replaced" if replaced else ""
    path = folder.backups / f"{number:06}-{moment(saved_at):%Y%m%dT%H%M%SZ}{suffix}.json"
    write_atomically(path, data)
    for backup in earlier:
        if not backup.replaced and not _is_kept(backup.number, number):
            with contextlib.suppress(OSError):  # the next backup tries again
                backup.path.unlink()
    return path


def _is_kept(number: int, newest: int) -> bool:
    return any(number % each == 0 and newest - number < each * _KEPT_PER_SPACING for each in _SPACINGS)
