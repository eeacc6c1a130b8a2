"""Lists the backups and restores one."""

import functools
from decimal import Decimal
from pathlib import Path

import msgspec

from fangcun.content.words import Words
from fangcun.game.game import Summary
from fangcun.kernel.messages import Duration, Refused
from fangcun.sect.sect import realm_name
from fangcun.storage import backups
from fangcun.storage.rehearsal import read_rehearsed
from fangcun.storage.save import local_time, read
from fangcun_desktop.errands.base import Desk, Errand


class BackupRow(msgspec.Struct):
    number: int
    when: str
    about: str
    label: str | None
    """Why it is kept, unless it is a routine backup."""
    restorable: bool


class ListBackups(Errand, tag="list_backups"):
    def run(self, desk: Desk) -> list[BackupRow]:
        return [describe(backup, desk.words) for backup in backups.newest_first(desk.runtime.folder)]


class RestoreBackup(Errand, tag="restore_backup"):
    number: int

    def run(self, desk: Desk) -> str:
        for backup in backups.newest_first(desk.runtime.folder):
            if backup.number == self.number:
                desk.runtime.replace(read_rehearsed(backup.path)).result()
                return desk.words.text("saves.restored", when=local_time(backup.saved_at))
        raise Refused("saves.backup_gone")


def describe(backup: backups.Backup, words: Words) -> BackupRow:
    when, label = local_time(backup.saved_at), _label(backup, words)
    try:
        summary = _summary(backup.path, backup.path.stat().st_mtime_ns)
    except (Refused, OSError):
        return BackupRow(backup.number, when, words.text("saves.unusable"), label, restorable=False)
    about = words.text(
        "saves.about",
        age=Duration(summary["elapsed_ms"]),
        realm=realm_name(summary["realm"]),
        disciples=summary["disciples"],
        qi=words.whole(Decimal(summary["qi"])),
    )
    return BackupRow(backup.number, when, about, label, restorable=True)


def _label(backup: backups.Backup, words: Words) -> str | None:
    if backup.mark:
        return words.text(f"saves.{backup.mark}")
    return words.text("saves.before_gap", gap=Duration(backup.gap)) if backup.gap else None


@functools.lru_cache(maxsize=512)
def _summary(path: Path, _modified: int) -> Summary:
    """Cached, since it loads a whole sect and backups that are kept for good only ever add up."""
    return read(path).game.summary()
