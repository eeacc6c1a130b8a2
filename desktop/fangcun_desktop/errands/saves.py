"""Export and import, for the settings. Their imports wait for first use, to spare the pet's start."""

from typing import Any

import msgspec

from fangcun.kernel.messages import Refused
from fangcun.storage.save import local_time
from fangcun_desktop import portable_settings
from fangcun_desktop.errands.base import Desk, Errand
from fangcun_desktop.preferences import read_settings


class ExportSave(Errand, tag="export_save"):
    def run(self, desk: Desk) -> str:
        from fangcun.storage import archive, transfer

        runtime, words = desk.runtime, desk.words
        name = f"fangcun-{local_time(runtime.clock.wall_ms(), '%Y%m%d-%H%M')}.{archive.SUFFIX}"
        path = desk.file_to_save("export.title", "export.file_kind", name)
        save = runtime.snapshot().result()
        if transfer.is_for_save_alone(path):
            transfer.export_save(runtime.folder, save, path)
            return words.text("export.done_save_alone", name=path.name)
        settings = portable_settings.to_export(read_settings(runtime.folder.settings))
        left_out = transfer.export_sect(runtime.folder, save, path, settings, lambda: _record(desk))
        done = words.text("export.done", name=path.name)
        return f"{done} {words.say(left_out)}" if left_out else done


def _record(desk: Desk) -> bytes | None:
    try:
        return _snapshot(desk)
    except Refused:  # if that met damage, asking again recovers from it
        return _snapshot(desk)


def _snapshot(desk: Desk) -> bytes | None:
    past = desk.runtime.recall(waits=False).result()
    if past.branch is None and past.trouble:
        raise Refused(past.trouble.key, **past.trouble.args)
    return past.snapshot()


class ImportedSect(msgspec.Struct):
    told: str
    settings: dict[str, Any]
    """For the page to change, as if the player had."""


class ImportSave(Errand, tag="import_save"):
    def run(self, desk: Desk) -> ImportedSect:
        from fangcun.storage import archive, transfer

        path = desk.file_to_open("import.title", "export.file_kind", archive.SUFFIX, "json", "zip")
        sect = archive.read_archive(path)
        desk.runtime.replace(sect.save, sect.history).result()
        told = [desk.words.text("import.done", name=path.name)]
        told += map(desk.words.say, transfer.bring_card_sets(desk.runtime.folder, sect))
        return ImportedSect(" ".join(told), portable_settings.from_export(sect.settings))
