"""The request that saves the island's portrait, which the page has drawn."""

from fangcun.kernel.messages import Refused
from fangcun.storage.save import local_time
from fangcun_desktop.bridge.requests.base import Request, RequestContext

_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"


class SavePortrait(Request, tag="save_portrait"):
    png: bytes

    def run(self, context: RequestContext) -> str:
        from fangcun.storage.export.transfer import check_destination
        from fangcun.storage.files import write_atomically

        if not self.png.startswith(_PNG_SIGNATURE):
            raise Refused("portrait.not_a_picture")
        name = f"fangcun-{local_time(context.runtime.clock.wall_ms(), '%Y%m%d')}.png"
        path = context.file_to_save("portrait.take", "portrait.file_kind", name)
        check_destination(context.runtime.folder, path)
        write_atomically(path, self.png)
        return context.translator.text("portrait.saved", name=path.name)
