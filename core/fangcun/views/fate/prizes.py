"""Prizes as the pages draw them, and the draw that paid them."""

from collections.abc import Iterable
from typing import TypeVar

from fangcun.content.fate.fate import CHEST_GRADES, Bounty
from fangcun.content.production.crafts import ITEMS
from fangcun.fate.fate import Fate
from fangcun.fate.state import Winning, WinningKind
from fangcun.fate.winnings import winning_text
from fangcun.kernel.clock import MINUTE
from fangcun.kernel.messages import Duration
from fangcun.kernel.records import Event
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View

E = TypeVar("E", bound=Event)

_DEAREST_FIRST = ("technique", "blessing", "chest", "tokens", "insight", "qi", "surge", "training", "mood")
_TIMED = ("qi", "insight", "training", "goods", "surge")
_COUNTED = ("mood", "tokens", "blessings", "technique")


class WinningView(View):
    kind: WinningKind
    item: str | None
    text: str


def latest(fate: Fate, kind: type[E]) -> E | None:
    event = fate.latest.get(kind)
    return event if isinstance(event, kind) else None


def winning_views(translator: Translator, winnings: Iterable[Winning]) -> list[WinningView]:
    order = (*_DEAREST_FIRST, "goods")
    return [
        WinningView(
            each.kind, each.subject if each.subject in ITEMS else None, translator.say(winning_text(each))
        )
        for each in sorted(winnings, key=lambda each: order.index(each.kind))
    ]


def bounty_text(translator: Translator, pays: Bounty) -> str:
    """What a prize pays before any bonus, for the handbook."""
    parts = [] if pays.chest is None else [translator.text(f"chest_tier.{list(CHEST_GRADES)[pays.chest]}")]
    for kind in (*_TIMED, *_COUNTED):
        if amount := int(getattr(pays, kind)):
            shown = Duration(amount * MINUTE) if kind in _TIMED else amount
            parts.append(translator.text(f"handbook.pays.{kind}", amount=shown))
    return translator.text("handbook.comma").join(parts)
