"""What packs offer the island's screen, and which of the sect's choices they cannot meet."""

from fangcun.content.packs.looks import (
    CLOTHING,
    COMPANION,
    DECORATION,
    ISLAND,
    Clothing,
    Decoration,
    DecorationKind,
    PackCompanion,
)
from fangcun.content.packs.pictures import Picture
from fangcun.content.packs.refs import pack_of
from fangcun.game.packs.looks import worn_by_companions
from fangcun.game.packs.state import WornSlot
from fangcun.viewkit.view import View
from fangcun.views.context import ViewContext


class OfferedCard(View):
    id: str
    """Its ref."""
    kind: WornSlot | DecorationKind
    name: str
    text: str
    picture: Picture
    frames: int
    """The tile shows the first."""
    wearers: list[int]


class OfferedIsland(View):
    id: str
    name: str


class Offered(View):
    cards: list[OfferedCard]
    islands: list[OfferedIsland]
    island: str | None
    """The one on show."""
    missing: list[str]
    """The refs of what the sect has chosen, and no pack now holds."""


def offered(context: ViewContext) -> Offered:
    packs, translator, looks = context.packs, context.translator, context.game.state.pack_looks
    worn = worn_by_companions(context.game.state)
    rows: list[tuple[str, PackCompanion | Clothing | Decoration]] = [
        *packs.rows(COMPANION).items(),
        *packs.rows(CLOTHING).items(),
        *packs.rows(DECORATION).items(),
    ]
    cards = [_card(context, ref, row, worn) for ref, row in rows]
    held = {(card.kind, card.id) for card in cards}
    islands = packs.rows(ISLAND)
    missing = {ref for slots in worn.values() for slot, ref in slots.items() if (slot, ref) not in held}
    missing |= looks.placed.keys() - packs.rows(DECORATION).keys()
    if looks.island and looks.island not in islands:
        missing.add(looks.island)
    return Offered(
        cards,
        [OfferedIsland(ref, row.name.say(translator)) for ref, row in islands.items()],
        looks.island if looks.island in islands else None,
        sorted(missing),
    )


def _card(
    context: ViewContext,
    ref: str,
    row: PackCompanion | Clothing | Decoration,
    worn: dict[int, dict[WornSlot, str]],
) -> OfferedCard:
    kind: WornSlot | DecorationKind
    if isinstance(row, PackCompanion):
        kind, picture, frames = "companion", row.art.sheets[0].picture, row.art.sheets[0].frames
    else:
        kind, picture, frames = row.slot if isinstance(row, Clothing) else row.kind, row.art.picture, 1
    translator, pack = context.translator, context.packs.in_use[pack_of(ref)]
    text = row.about.say(translator) or translator.text(
        "pack_looks.from_pack", pack=pack.name.say(translator)
    )
    wearers = [who for who, slots in worn.items() if (kind, ref) in slots.items()]
    return OfferedCard(ref, kind, row.name.say(translator), text, picture, frames, wearers)
