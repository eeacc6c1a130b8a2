"""The page of Settings that lists the packs."""

from collections.abc import Iterable

from fangcun.content.packs.faults import Fault
from fangcun.content.packs.looks import CLOTHING, COMPANION, DECORATION, ISLAND
from fangcun.content.packs.pack import Pack, Shelved
from fangcun.content.packs.pictures import Picture
from fangcun.game.packs.naming import missing_packs
from fangcun.kernel.messages import excerpt
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.views.context import ViewContext


class PackFault(View):
    place: str
    what: str
    mend: str


class PackCard(View):
    id: str
    name: str
    byline: str
    about: str
    holds: str
    preview: Picture | None
    on: bool
    readable: bool
    folder: str | None
    faults: list[PackFault]
    dresses: bool
    """Whether the island's Dress page offers anything of it now."""
    decorates: bool


class MissingPack(View):
    id: str
    title: str
    is_used: bool


class PacksView(View):
    packs: list[PackCard]
    missing: list[MissingPack]


def draw(context: ViewContext, params: Params) -> PacksView:
    translator = context.translator
    return PacksView(
        [_card(translator, each) for each in context.packs.shelved.values()],
        [
            MissingPack(each.id, translator.say(each.title), each.is_used)
            for each in missing_packs(context.game.state, context.packs)
            if each.id not in context.packs.shelved
        ],
    )


def fault_views(translator: Translator, faults: Iterable[Fault]) -> list[PackFault]:
    return [PackFault(*map(translator.say, (each.place, each.what, each.mend))) for each in faults]


def holdings(translator: Translator, pack: Pack) -> str:
    """As in "1 companion · 12 lines"."""
    held = (
        translator.text(f"packs.holds.{kind.section}", count=len(rows)) for kind, rows in pack.rows.items()
    )
    return " · ".join(held) or translator.text("packs.holds.nothing")


def installed_text(translator: Translator, pack: Pack, replaced: Pack | None) -> str:
    name, holds = pack.name.say(translator), holdings(translator, pack)
    if replaced is None:
        return translator.text("packs.installed", name=name, holds=holds)
    earlier = replaced.name.say(translator)
    return translator.text(
        "packs.replaced", name=name, holds=holds, earlier=earlier, version=replaced.version
    )


def _card(translator: Translator, shelved: Shelved) -> PackCard:
    pack = shelved.pack
    offered = pack.rows if pack and shelved.on else {}
    return PackCard(
        id=shelved.id,
        name=pack.name.say(translator) if pack else shelved.id,
        byline=_byline(translator, pack) if pack else "",
        about=pack.about.say(translator) if pack else "",
        holds=holdings(translator, pack) if pack else "",
        preview=pack.preview if pack else None,
        on=shelved.on,
        readable=pack is not None,
        folder=excerpt(str(shelved.folder), 300) if shelved.folder else None,
        faults=fault_views(translator, shelved.faults),
        dresses=COMPANION in offered or CLOTHING in offered,
        decorates=DECORATION in offered or ISLAND in offered,
    )


def _byline(translator: Translator, pack: Pack) -> str:
    key = "packs.by" if pack.author else "packs.version"
    return translator.text(key, version=pack.version, author=pack.author.say(translator))
