"""The chests that wait, and the last opening."""

from fangcun.fate import odds
from fangcun.fate.chests import ChestsOpened
from fangcun.fate.prizes import parts_held
from fangcun.viewkit.view import Params, View
from fangcun.views.context import ViewContext
from fangcun.views.fate.prizes import WinningView, latest, winning_views


class ChestPile(View):
    name: str
    grade: str
    count: int
    note: str


class ChestOpening(View):
    title: str
    tier: int
    rarity: int
    winnings: list[WinningView]


class ChestsView(View):
    piles: list[ChestPile]
    opening: ChestOpening | None
    parts: list[WinningView]
    """The fractions of a chest or token that the player has towards the next whole one."""


def draw(context: ViewContext, params: Params) -> ChestsView:
    fate, translator = context.game.fate, context.translator
    piles = [
        ChestPile(
            translator.say(odds.CHEST_TIER.name_of(tier.id)),
            translator.text(f"fate_tab.chests.{tier.id}"),
            count,
            translator.text("fate_tab.chests.holds", count=tier.draws),
        )
        for tier, count in zip(odds.CHEST_TIER.lots, fate.purse.chests, strict=True)
    ]
    parts = winning_views(translator, parts_held(fate))
    opened = latest(fate, ChestsOpened)
    if opened is None:
        return ChestsView(piles, None, parts)
    if (count := sum(opened.counts)) > 1:
        title = translator.text("fate_tab.chests.opened", count=count)
    elif len(opened.prizes) == 1:
        title = translator.say(odds.CHEST_PRIZE.name_of(next(iter(opened.prizes))))
    else:
        title = piles[opened.tier].name
    winnings = winning_views(translator, opened.winnings)
    return ChestsView(piles, ChestOpening(title, opened.tier, opened.rarity, winnings), parts)
