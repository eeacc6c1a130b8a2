"""Earlier saves, kept more and more thinly. They are numbered, so a wrong clock cannot misorder them."""

import contextlib
import re
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from fangcun.kernel.clock import DAY, HOUR, MINUTE, SECOND
from fangcun.storage.files import make_folder, write_atomically
from fangcun.storage.folder import DataFolder
from fangcun.storage.save import moment

INTERVAL = 10 * MINUTE

_PERIODS = (HOUR, DAY, 7 * DAY)
_KEPT_OF_EACH = 5
_NAME = re.compile(r"(\d{6,})-(\d{8}T\d{6}Z)(-replaced)?\.json")


class Backup(NamedTuple):
    number: int
    path: Path
    replaced: bool
    """An import took its place. It may be the last copy of another sect, so it is never pruned."""
    saved_at: int


def newest_first(folder: DataFolder) -> list[Backup]:
    found = []
    for path in folder.backups.glob("*.json"):
        if name := _NAME.fullmatch(path.name):
            with contextlib.suppress(ValueError):  # not a date, so not a name that the game gave
                saved_at = int(datetime.fromisoformat(name[2]).timestamp()) * SECOND
                found.append(Backup(int(name[1]), path, bool(name[3]), saved_at))
    return sorted(found, reverse=True)


def add(folder: DataFolder, data: bytes, saved_at: int, *, replaced: bool = False) -> Path:
    """`data` must be a save that has been validated."""
    make_folder(folder.backups)
    earlier = newest_first(folder)
    number = earlier[0].number + 1 if earlier else 0
    suffix = "-replaced" if replaced else ""
    path = folder.backups / f"{number:06}-{moment(saved_at):%Y%m%dT%H%M%SZ}{suffix}.json"
    write_atomically(path, data)
    for backup in _spare([backup for backup in newest_first(folder) if not backup.replaced]):
        with contextlib.suppress(OSError):  # the next backup tries again
            backup.path.unlink()
    return path


def _spare(backups: Sequence[Backup]) -> set[Backup]:
    """All but the latest few, and the first in each of the latest few hours, days and weeks that have one.

    The present time plays no part, so a clock that jumps by years costs one place, like any other day.
    """
    kept = set(backups[:_KEPT_OF_EACH])
    for period in _PERIODS:
        firsts = {backup.saved_at // period: backup for backup in backups}
        kept.update(list(firsts.values())[:_KEPT_OF_EACH])
    return set(backups) - kept
