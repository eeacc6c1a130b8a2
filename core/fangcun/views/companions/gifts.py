"""The touches and gifts that a companion can be offered, and what is known of their tastes."""

from fangcun.content.companions.companions import COMPANIONS, Manner, TouchKind
from fangcun.content.production.crafts import MAKERS
from fangcun.sect.companions.touch import TOUCHES, Taste, can_spare, is_made, taste_for
from fangcun.sect.sect import Sect, hall_name, item_name
from fangcun.sect.state import Companion
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View


class TouchChoice(View):
    kind: TouchKind
    taste: Taste | None
    """None until it has been tried."""


class GiftChoice(View):
    item: str
    name: str
    manner: Manner
    taste: Taste | None
    """None until it has been tried."""
    made: bool
    """Whether the sect makes it yet, so that it can be given."""
    note: str
    """What giving it takes from the storehouse, or where it is made."""


def touch_choices(companion: Companion) -> list[TouchChoice]:
    return [TouchChoice(kind, _known_taste(companion, kind)) for kind in TOUCHES]


def gift_choices(sect: Sect, translator: Translator, companion: Companion) -> list[GiftChoice]:
    return [
        GiftChoice(
            item=item,
            name=translator.say(item_name(item)),
            manner=manner,
            taste=_known_taste(companion, item),
            made=is_made(sect, item),
            note=_note(sect, translator, item),
        )
        for item, manner in COMPANIONS.gifts.items()
    ]


def _known_taste(companion: Companion, thing: str) -> Taste | None:
    return taste_for(companion.id, thing) if thing in companion.tastes else None


def _note(sect: Sect, translator: Translator, item: str) -> str:
    if not is_made(sect, item):
        return translator.text("gift.not_made", hall=hall_name(MAKERS[item][0].hall))
    return translator.text("gift.takes_one" if can_spare(sect, item) else "gift.only_a_taste")
