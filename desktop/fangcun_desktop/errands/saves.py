"""Export, import and backups, for the settings."""

from datetime import datetime

from fangcun.storage.transfer import export_save
from fangcun_desktop.errands.base import Desk, Errand


class ExportSave(Errand, tag="export_save"):
    def run(self, desk: Desk) -> str:
        name = f"fangcun-{datetime.now().astimezone():%Y%m%d-%H%M}.json"
        path = desk.file_to_save("saves.export", "saves.file_kind", name)
        export_save(desk.runtime.folder, desk.runtime.snapshot().result(), path)
        return desk.words.text("saves.exported", path=str(path))
