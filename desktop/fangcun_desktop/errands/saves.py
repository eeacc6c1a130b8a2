"""Export, import and backups, for the settings; and the player's answers about the clock and the save."""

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
from fangcun.storage.save import moment, read
from fangcun.storage.transfer import export_save
from fangcun_desktop.errands.base import Desk, Errand


class BackupRow(msgspec.Struct):
    number: int
    when: str
    about: str
    replaced: bool
    restorable: bool


class ExportSave(Errand, tag="export_save"):
    def run(self, desk: Desk) -> str:
        name = f"fangcun-{local_text(desk.runtime.clock.wall_ms(), '%Y%m%d-%H%M')}.json"
        path = desk.file_to_save("saves.export", "saves.file_kind", name)
        export_save(desk.runtime.folder, desk.runtime.snapshot().result(), path)
        return desk.words.text("saves.exported", name=path.name)


class ImportSave(Errand, tag="import_save"):
    def run(self, desk: Desk) -> str:
        path = desk.file_to_open("saves.import", "saves.file_kind", "json")
        desk.runtime.replace(read_rehearsed(path)).result()
        return desk.words.text("saves.imported", name=path.name)


class ListBackups(Errand, tag="list_backups"):
    def run(self, desk: Desk) -> list[BackupRow]:
        return [_row(backup, desk.words) for backup in backups.newest_first(desk.runtime.folder)]


class RestoreBackup(Errand, tag="restore_backup"):
    number: int

    def run(self, desk: Desk) -> str:
        for backup in backups.newest_first(desk.runtime.folder):
            if backup.number == self.number:
                desk.runtime.replace(read_rehearsed(backup.path)).result()
                return desk.words.text("saves.restored", when=local_text(backup.saved_at))
        raise Refused("saves.backup_gone")


class AnswerClock(Errand, tag="answer_clock"):
    right: bool

    def run(self, desk: Desk) -> None:
        desk.runtime.answer_clock(right=self.right).result()


class DismissFallback(Errand, tag="dismiss_fallback"):
    def run(self, desk: Desk) -> None:
        desk.runtime.dismiss_fallback()


def _row(backup: backups.Backup, words: Words) -> BackupRow:
    when = local_text(backup.saved_at)
    try:
        summary = _summary(backup.path, backup.path.stat().st_mtime_ns)
    except (Refused, OSError):
        return BackupRow(backup.number, when, words.text("saves.unusable"), backup.replaced, restorable=False)
    about = words.text(
        "saves.about",
        age=Duration(summary["elapsed_ms"]),
        realm=realm_name(summary["realm"]),
        disciples=summary["disciples"],
        qi=words.whole(Decimal(summary["qi"])),
    )
    return BackupRow(backup.number, when, about, backup.replaced, restorable=True)


@functools.lru_cache(maxsize=512)
def _summary(path: Path, _modified: int) -> Summary:
    """Cached, since it loads a whole sect and replaced saves only ever add up."""
    return read(path).game.summary()


def local_text(wall_ms: int, layout: str = "%Y-%m-%d %H:%M") -> str:
    try:
        return moment(wall_ms).astimezone().strftime(layout)
    except (OSError, OverflowError, ValueError):  # systems know no zone for the very ends of the calendar
        return moment(wall_ms).strftime(layout)
