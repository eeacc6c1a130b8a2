"""Lists the backups and restores one."""

import functools
from decimal import Decimal
from pathlib import Path

import msgspec

from fangcun.game.game import Summary
from fangcun.kernel.messages import Duration, Refused
from fangcun.sect.sect import realm_name
from fangcun.storage import backups
from fangcun.storage.save import local_time, read
from fangcun.storage.trial_load import read_after_trial
from fangcun.text.translator import Translator
from fangcun_desktop.bridge.requests.base import Request, RequestContext


class BackupRow(msgspec.Struct):
    number: int
    when: str
    about: str
    label: str | None
    """Why it is kept, unless it is a routine backup."""
    restorable: bool


class ListBackups(Request, tag="list_backups"):
    def run(self, context: RequestContext) -> list[BackupRow]:
        return [
            describe(backup, context.translator) for backup in backups.newest_first(context.runtime.folder)
        ]


class RestoreBackup(Request, tag="restore_backup"):
    number: int

    def run(self, context: RequestContext) -> str:
        for backup in backups.newest_first(context.runtime.folder):
            if backup.number == self.number:
                context.runtime.replace(read_after_trial(backup.path)).result()
                return context.translator.text("saves.restored", when=local_time(backup.saved_at))
        raise Refused("saves.backup_gone")


def describe(backup: backups.Backup, translator: Translator) -> BackupRow:
    when, label = local_time(backup.saved_at), _label(backup, translator)
    try:
        summary = _summary(backup.path, backup.path.stat().st_mtime_ns)
    except (Refused, OSError):
        return BackupRow(backup.number, when, translator.text("saves.unusable"), label, restorable=False)
    about = translator.text(
        "saves.about",
        age=Duration(summary["elapsed_ms"]),
        realm=realm_name(summary["realm"]),
        disciples=summary["disciples"],
        qi=translator.whole(Decimal(summary["qi"])),
    )
    return BackupRow(backup.number, when, about, label, restorable=True)


def _label(backup: backups.Backup, translator: Translator) -> str | None:
    if backup.mark:
        return translator.text(f"saves.{backup.mark}")
    return translator.text("saves.before_gap", gap=Duration(backup.gap)) if backup.gap else None


@functools.lru_cache(maxsize=512)
def _summary(path: Path, _modified: int) -> Summary:
    """Summarise a backup.

    It is cached, since it loads a whole sect and the list of kept backups only grows.
    """
    return read(path).game.summary()
