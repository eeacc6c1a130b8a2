"""A talisman as a card shows it, whether or not it belongs to a set."""

from fangcun.fate import odds
from fangcun.fate.talisman_levels import Copies, DrawnTalisman, copies_for_next_level, level
from fangcun.kernel.messages import Amount, Message
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View
from fangcun.viewkit.widgets import ProgressView, progress_view


class TalismanFace(View):
    id: str
    name: str
    grade: int
    grade_name: str
    level: int
    """Its level, or 0 if the player has never drawn it."""


class TurnedTalisman(View):
    face: TalismanFace
    rarity: int
    result: str
    effect: str


def grade_name(grade: int) -> Message:
    return odds.TALISMAN.name_of(odds.TALISMAN.lots[grade].id)


def face(
    translator: Translator, talisman: str, name: Message, grade: int, owned: Copies | None
) -> TalismanFace:
    return TalismanFace(
        talisman, translator.say(name), grade, translator.say(grade_name(grade)), level(owned) if owned else 0
    )


def turned(translator: Translator, drawn: DrawnTalisman, shown: TalismanFace, effect: str) -> TurnedTalisman:
    result = translator.text(
        f"fate_tab.talismans.{drawn.result}",
        level=drawn.level,
        qi=Amount(drawn.qi),
        copies=drawn.copies,
        needed=drawn.needed,
    )
    return TurnedTalisman(shown, drawn.rarity, result, effect)


def copies_view(translator: Translator, owned: Copies | None) -> ProgressView | None:
    """The copies collected towards the next level."""
    needed = owned and copies_for_next_level(owned)
    return progress_view(translator, owned.copies, needed) if owned and needed else None
