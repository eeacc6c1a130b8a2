"""The wheel's slots, and the last spin."""

from fangcun.content.fate.fate import Bounty
from fangcun.fate import odds
from fangcun.fate.state import WinningKind
from fangcun.fate.wheel import WheelSpun
from fangcun.viewkit.view import Params, View
from fangcun.views.context import ViewContext
from fangcun.views.fate.prizes import WinningView, latest, winning_views


class WheelSlotView(View):
    name: str
    rarity: int
    chance: str
    kind: WinningKind
    """The slot's main prize, which decides its picture."""


class WheelView(View):
    slots: list[WheelSlotView]
    spins: int
    landed: int | None
    winnings: list[WinningView]


def draw(context: ViewContext, params: Params) -> WheelView:
    fate, translator = context.game.fate, context.translator
    spun = latest(fate, WheelSpun)
    slots = [
        WheelSlotView(translator.say(row.name), row.rarity, translator.percent(row.p), _chief(lot.pays))
        for lot, row in zip(odds.WHEEL.lots, odds.WHEEL.rows({}), strict=True)
    ]
    winnings = winning_views(translator, spun.winnings if spun else [])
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
