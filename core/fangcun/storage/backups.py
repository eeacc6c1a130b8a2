"""Backups of the save, thinned out as they age. They are numbered, so a wrong clock cannot misorder them."""

import contextlib
import re
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Literal, NamedTuple, cast

from fangcun.kernel.clock import DAY, HOUR, MINUTE, SECOND
from fangcun.storage.files import cannot_write, make_folder, write_atomically
from fangcun.storage.folder import DataFolder
from fangcun.storage.save import moment

Mark = Literal["replaced", "kept", "arrived"]
"""Why a backup is never pruned.

replaced: the player chose another sect over it.
kept: it is the last that the game wrote before the save was changed from outside.
arrived: it came from elsewhere, and the player has yet to choose between it and the present sect.
"""

_PERIODS = (10 * MINUTE, HOUR, DAY, 7 * DAY)
_KEPT_OF_EACH = 5
_RECENT_GAPS_KEPT = 3
_NAME = re.compile(r"(\d{6,})-(\d{8}T\d{6}Z)(?:-(replaced|kept|arrived)|-before-(\d+)h)?\.json")


class Backup(NamedTuple):
    number: int
    path: Path
    saved_at: int
    mark: Mark | None = None
    gap: int = 0
    """For a backup made just before a long gap was played: that gap, rounded down to hours."""


def newest_first(folder: DataFolder) -> list[Backup]:
    found = []
    for path in folder.backups.glob("*.json"):
        if name := _NAME.fullmatch(path.name):
            with contextlib.suppress(ValueError):  # not a date, so not a name that the game gave
                saved_at = int(datetime.fromisoformat(name[2]).timestamp()) * SECOND
                mark = cast(Mark | None, name[3])
                found.append(Backup(int(name[1]), path, saved_at, mark, int(name[4] or 0) * HOUR))
    return sorted(found, key=lambda backup: (backup.number, backup.path), reverse=True)


def add(folder: DataFolder, data: bytes, saved_at: int, *, mark: Mark | None = None, gap: int = 0) -> Path:
    """Write a new backup and prune the old ones. `data` must be a save that has been validated."""
    make_folder(folder.backups)
    earlier = newest_first(folder)
    number = earlier[0].number + 1 if earlier else 0
    suffix = f"-{mark}" if mark else f"-before-{gap // HOUR}h" if gap else ""
    path = folder.backups / f"{number:06}-{moment(saved_at):%Y%m%dT%H%M%SZ}{suffix}.json"
    write_atomically(path, data)
    for backup in _prunable([backup for backup in newest_first(folder) if not backup.mark]):
        with contextlib.suppress(OSError):  # the next backup tries again
            backup.path.unlink()
    return path


def set_mark(path: Path, mark: Mark | None) -> None:
    """Change why a backup is kept. With None it is pruned like any other."""
    number, date, *_ = path.stem.split("-")
    try:
        path.rename(path.with_stem("-".join(filter(None, (number, date, mark)))))
    except FileNotFoundError:
        pass  # the player may delete backups
    except OSError as error:
        raise cannot_write(path, error) from error


def _prunable(backups: Sequence[Backup]) -> set[Backup]:
    """The backups to delete. Those kept are the latest few, the first in each of the latest few periods, and
    some from before long gaps.

    The present time is not used, so a clock that jumps by years pushes out one backup, like any other new
    day.
    """
    kept = set(backups[:_KEPT_OF_EACH])
    for period in _PERIODS:
        firsts = {backup.saved_at // period: backup for backup in backups}
        kept.update(list(firsts.values())[:_KEPT_OF_EACH])
    longest_since = 0
    for place, backup in enumerate(backup for backup in backups if backup.gap):
        if place < _RECENT_GAPS_KEPT or backup.gap > longest_since:
            kept.add(backup)
        longest_since = max(longest_since, backup.gap)
    return set(backups) - kept
