"""Installing, switching, sharing and removing packs, and giving a page one of their pictures."""

from pathlib import Path
from typing import Literal

import msgspec

from fangcun.content.packs.faults import Faulty
from fangcun.content.packs.limits import MEGABYTE, ZIP_MEGABYTES
from fangcun.content.packs.refs import PackId
from fangcun.game.packs.naming import missing_packs
from fangcun.storage.export.transfer import check_destination
from fangcun.storage.files import read_at_most, write_atomically
from fangcun.views.packs.screen import PackFault, fault_views, installed_text
from fangcun_desktop.bridge.requests.base import Cancelled, Request, RequestContext


class PackReport(msgspec.Struct):
    told: str | None
    """None if the pack was not installed."""
    faults: list[PackFault] = []
    notes: list[str] = []


class PackPicture(Request, tag="pack_picture"):
    key: str

    def run(self, context: RequestContext) -> bytes | None:
        return context.runtime.shelf.picture(self.key)


class InstallPack(Request, tag="install_pack"):
    """A page never names a path: the player picks one, or has dropped one on the window."""

    source: Literal["file", "folder", "dropped", "example", "new"]

    def run(self, context: RequestContext) -> PackReport:
        path, translator = self._path(context), context.translator
        try:
            pack, replaced, notes = context.runtime.shelf.install(path, follow=self.source != "example")
        except Faulty as faulty:
            return PackReport(None, fault_views(translator, faulty.faults))
        return PackReport(installed_text(translator, pack, replaced), notes=[*map(translator.say, notes)])

    def _path(self, context: RequestContext) -> Path:
        from fangcun.storage.packs.starting import EXAMPLE, write_pack

        match self.source:
            case "file":
                return context.file_to_open("packs.pick", "packs.file_kind", "zip")
            case "folder":
                return context.folder_to_pick("packs.pick")
            case "example":
                return EXAMPLE
            case "new":
                write_pack(folder := context.folder_to_pick("packs.start_title"))
                return folder
            case "dropped":
                try:
                    return context.dropped.popleft()
                except IndexError:
                    raise Cancelled from None


class SwitchPack(Request, tag="switch_pack"):
    id: PackId
    on: bool

    def run(self, context: RequestContext) -> None:
        context.runtime.shelf.switch(self.id, on=self.on)


class RemovePack(Request, tag="remove_pack"):
    id: PackId

    def run(self, context: RequestContext) -> None:
        context.runtime.shelf.remove(self.id)


class ForgetPack(Request, tag="forget_pack"):
    """The player does not want a pack that the sect was played with elsewhere."""

    id: PackId

    def run(self, context: RequestContext) -> None:
        context.runtime.shelf.note_missing(self.id, forget=True)


class NoteMissingPacks(Request, tag="note_missing_packs"):
    """Closes the notice. Settings goes on listing them."""

    def run(self, context: RequestContext) -> None:
        shelf = context.runtime.shelf
        for each in context.runtime.call(
            lambda game: missing_packs(game.state, shelf.packs), waits=False
        ).result():
            shelf.note_missing(each.id, forget=False)


class SharePack(Request, tag="share_pack"):
    id: PackId

    def run(self, context: RequestContext) -> str:
        path = context.file_to_save("packs.share_title", "packs.file_kind", f"{self.id}.zip")
        check_destination(context.runtime.folder, path)
        write_atomically(path, read_at_most(context.runtime.shelf.copy_of(self.id), ZIP_MEGABYTES * MEGABYTE))
        return context.translator.text("packs.shared", path=str(path))


class WriteTexts(Request, tag="write_texts"):
    def run(self, context: RequestContext) -> str:
        from fangcun.storage.packs.texts import write_texts

        path = context.file_to_save("packs.texts", "packs.texts_kind", "translation.csv")
        check_destination(context.runtime.folder, path)
        count, done = write_texts(path)
        return context.translator.text("packs.texts_written", count=count, done=done, path=str(path))
