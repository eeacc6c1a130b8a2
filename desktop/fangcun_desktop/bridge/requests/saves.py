"""Requests to export and import a sect. Imports are deferred, so that the pet starts sooner."""

from typing import Any

import msgspec

from fangcun.kernel.messages import Refused
from fangcun.storage.save import local_time
from fangcun_desktop.bridge.requests.base import Request, RequestContext
from fangcun_desktop.settings import portable
from fangcun_desktop.settings.preferences import read_settings


class ExportSave(Request, tag="export_save"):
    def run(self, context: RequestContext) -> str:
        from fangcun.storage.export import archive, transfer

        runtime, translator = context.runtime, context.translator
        name = f"fangcun-{local_time(runtime.clock.wall_ms(), '%Y%m%d-%H%M')}.{archive.SUFFIX}"
        path = context.file_to_save("export.title", "export.file_kind", name)
        save = runtime.snapshot().result()
        if transfer.is_for_save_alone(path):
            transfer.export_save(runtime.folder, save, path)
            return translator.text("export.done_save_alone", name=path.name)
        settings = portable.to_export(read_settings(runtime.folder.settings))
        left_out = transfer.export_sect(runtime.folder, save, path, settings, lambda: _record(context))
        done = translator.text("export.done", name=path.name)
        return f"{done} {translator.say(left_out)}" if left_out else done


def _record(context: RequestContext) -> bytes | None:
    try:
        return _snapshot(context)
    except Refused:  # a read that finds damage starts a recovery, so a second try can succeed
        return _snapshot(context)


def _snapshot(context: RequestContext) -> bytes | None:
    reader = context.runtime.read_history(waits=False).result()
    if reader.branch is None and reader.trouble:
        raise Refused(reader.trouble.key, **reader.trouble.args)
    return reader.snapshot()


class ImportedSect(msgspec.Struct):
    told: str
    settings: dict[str, Any]
    """The imported settings. The page applies them, as if the player had changed them."""


class ImportSave(Request, tag="import_save"):
    def run(self, context: RequestContext) -> ImportedSect:
        from fangcun.storage.export import archive, transfer

        path = context.file_to_open("import.title", "export.file_kind", archive.SUFFIX, "json", "zip")
        sect = archive.read_archive(path)
        context.runtime.replace(sect.save, sect.history).result()
        told = [context.translator.text("import.done", name=path.name)]
        told += map(context.translator.say, transfer.bring_card_sets(context.runtime.folder, sect))
        return ImportedSect(" ".join(told), portable.from_export(sect.settings))
