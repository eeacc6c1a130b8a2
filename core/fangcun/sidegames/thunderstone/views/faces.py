"""The face of a card: its name, picture, figures and keywords, each with its explanation."""

import functools
import zlib

from fangcun.sidegames.thunderstone.rules.cards import EFFECTS, IN_THE_DUNGEON, TRAITS, Card, CardType, is_foe
from fangcun.sidegames.thunderstone.sheets.sheet import built_in
from fangcun.text.player_text import visible_name
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View

_FIGURES = ("attack", "magic", "light", "strength", "weight", "xp")


class CardMark(View):
    id: str
    value: int
    label: str
    about: str


class CardFace(View):
    id: str
    type: CardType
    name: str
    kind: str
    picture: str
    """The id of the built-in card whose drawing it shows."""
    level: int
    cost: int
    gold: int
    health: int | None
    figures: list[CardMark]
    keywords: list[CardMark]
    footnote: str
    text: str


def name_of(card: Card, translator: Translator) -> str:
    return _either(card.name_zh, card.name_en, translator) or card.id


@functools.lru_cache(maxsize=256)
def face_of(card: Card, translator: Translator, *, owned: bool = False) -> CardFace:
    """A monster that is `owned` is a trophy, so what mattered in the fight is left off."""
    is_trophy = owned and is_foe(card)

    def about(field: str, value: int) -> str:
        text = translator.text(f"thunderstone.mark.{field}.about", n=value)
        is_promise = is_foe(card) and not owned and field not in ("xp", *IN_THE_DUNGEON)
        return translator.text("thunderstone.note.once_slain", text=text) if is_promise else text

    def marks(fields: tuple[str, ...]) -> list[CardMark]:
        return [
            CardMark(
                field,
                value,
                translator.text(f"thunderstone.mark.{field}.label", n=value),
                about(field, value),
            )
            for field in fields
            if (value := int(getattr(card, field))) and not (is_trophy and field in ("xp", *IN_THE_DUNGEON))
        ]

    notes = [field for field in ("gold", "vp", "xp_cost") if getattr(card, field)]
    if is_trophy and card.vp:
        notes.remove("vp")
    return CardFace(
        id=card.id,
        type=card.type,
        name=name_of(card, translator),
        kind=translator.text(f"thunderstone.type.{card.type}", level=card.level),
        picture=picture_of(card),
        level=card.level if card.type == "hero" else 0,
        cost=card.cost,
        gold=card.gold,
        health=card.health if is_foe(card) and not owned else None,
        figures=marks(_FIGURES),
        keywords=marks(("vp", *EFFECTS) if is_trophy else (*EFFECTS, *TRAITS)),
        footnote=" · ".join(
            translator.text(f"thunderstone.note.{name}", n=getattr(card, name)) for name in notes
        ),
        text=_either(card.text_zh, card.text_en, translator),
    )


def picture_of(card: Card) -> str:
    """A player's own card borrows the drawing of the built-in card that is most like it."""
    types = {known.id: known.type for known in built_in()}
    if card.picture in types:
        return card.picture
    if types.get(card.id) == card.type:
        return card.id

    def likeness(known: Card) -> tuple[bool, int, int]:
        # A hero's levels must share a face, so only its family chooses among the heroes.
        fields = () if card.type == "hero" else ("attack", "magic", "light", *EFFECTS, *TRAITS)
        shared = sum(bool(getattr(card, field)) == bool(getattr(known, field)) for field in fields)
        pair = f"{card.family}/{known.family}" if card.type == "hero" else f"{card.id}/{known.id}"
        return known.level == card.level, shared, zlib.crc32(pair.encode())

    return max((known for known in built_in() if known.type == card.type), key=likeness).id


def _either(zh: str, en: str, translator: Translator) -> str:
    """A player's own card may have its text in one language only."""
    zh, en = visible_name(zh), visible_name(en)
    return translator.pick(zh, en) or zh or en
