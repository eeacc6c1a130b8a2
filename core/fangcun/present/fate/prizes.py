"""Prizes as the pages draw them, and the draw that paid them."""

from collections.abc import Iterable
from typing import TypeVar

from fangcun.content.crafts import ITEMS
from fangcun.content.words import Words
from fangcun.fate.fate import Fate
from fangcun.fate.state import Winning, WinningKind
from fangcun.fate.winnings import winning_text
from fangcun.kernel.records import Event
from fangcun.present.screen import View

E = TypeVar("E", bound=Event)

_DEAREST_FIRST = ("technique", "blessing", "chest", "tokens", "insight", "qi", "surge", "training", "mood")


class WinningView(View):
    kind: WinningKind
    item: str | None
    text: str


def latest(fate: Fate, kind: type[E]) -> E | None:
    event = fate.latest.get(kind)
    return event if isinstance(event, kind) else None


def winning_views(words: Words, winnings: Iterable[Winning]) -> list[WinningView]:
    order = (*_DEAREST_FIRST, "goods")
    return [
        WinningView(each.kind, each.subject if each.subject in ITEMS else None, words.say(winning_text(each)))
        for each in sorted(winnings, key=lambda each: order.index(each.kind))
    ]
