"""Which of the nine heavens the sect is under."""

from fangcun.content.heavens.heavens import sky_of
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View


class SkyView(View):
    id: str
    name: str
    lore: str


def sky_id(heaven: int) -> str | None:
    """None before the first heaven."""
    return sky_of(heaven).id if heaven else None


def sky_view(translator: Translator, heaven: int) -> SkyView | None:
    sky = sky_id(heaven)
    return SkyView(sky, translator.text(f"sky.{sky}"), translator.text(f"sky.{sky}.lore")) if sky else None
