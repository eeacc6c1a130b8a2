"""The wheel's slots, and the last spin."""

from fangcun.content.fate import Bounty
from fangcun.fate import odds
from fangcun.fate.state import WinningKind
from fangcun.fate.wheel import WheelSpun
from fangcun.present.fate.prizes import WinningView, latest, winning_views
from fangcun.present.screen import Params, Scene, View


class WheelSlotView(View):
    name: str
    rarity: int
    chance: str
    kind: WinningKind
    """Its chief prize, for the picture."""


class WheelView(View):
    slots: list[WheelSlotView]
    spins: int
    landed: int | None
    winnings: list[WinningView]


def draw(scene: Scene, params: Params) -> WheelView:
    fate, words = scene.game.fate, scene.words
    spun = latest(fate, WheelSpun)
    slots = [
        WheelSlotView(words.say(row.name), row.rarity, words.percent(row.p), _chief(lot.pays))
        for lot, row in zip(odds.WHEEL.lots, odds.WHEEL.rows({}), strict=True)
    ]
    winnings = winning_views(words, spun.winnings if spun else [])
    return WheelView(slots, fate.state.spins, spun.index if spun else None, winnings)


def _chief(pays: Bounty) -> WinningKind:
    paid: dict[WinningKind, int | None] = {
        "technique": pays.technique,
        "blessing": pays.blessings,
        "chest": pays.chest,
        "tokens": pays.tokens,
        "insight": pays.insight,
        "training": pays.training,
        "goods": pays.goods,
        "surge": pays.surge,
    }
    return next((kind for kind, amount in paid.items() if amount), "qi")
