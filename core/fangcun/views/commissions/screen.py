"""The board: a card for each commission, or the wait for the next, and the keepsake to come."""

from decimal import Decimal
from typing import Literal

from fangcun.automation.goal_chain.goal import GoalChain
from fangcun.automation.goal_chain.wording import goal_name
from fangcun.content.commissions.commissions import COMMISSION_RULES, KINDS
from fangcun.fate.prize_worth import Terms, worth
from fangcun.game.commissions.board import due_at, kind_name, next_keepsake, pay_for
from fangcun.game.commissions.chaining import can_chain, is_chained
from fangcun.game.commissions.conditions import asks_of
from fangcun.game.commissions.setups import Setup
from fangcun.game.commissions.state import Commission
from fangcun.game.game import Game
from fangcun.kernel.clock import HOUR, MINUTE, SECOND
from fangcun.kernel.messages import Duration
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.viewkit.widgets import ProgressView, progress_view, rough_duration
from fangcun.views.commissions.asks import AskView, ask_view, names_in
from fangcun.views.context import ViewContext
from fangcun.views.fate.prizes import WinningView, winning_views


class ChainOffer(View):
    working: bool
    replaces: str | None
    """The player's own goal, which setting this one would end."""


class CommissionCard(View):
    kind: str
    family: Literal["goods", "recipes", "layout", "duties"]
    name: str
    client: str
    line: str
    """The request, or the thanks once it is done."""
    hall: str | None
    item: str | None
    task: str
    asks: list[AskView]
    progress: ProgressView
    time: str
    done: bool
    new: bool
    pay: list[WinningView]
    chain: ChainOffer | None


class BoardPlace(View):
    card: CommissionCard | None
    wait: str


class CommissionsView(View):
    places: list[BoardPlace]
    tally: str
    swap: str
    """What a swap costs."""


def has_news(game: Game) -> bool:
    return any(each.done or each.new for each in game.state.commissions.board if each)


def draw(context: ViewContext, params: Params) -> CommissionsView:
    game, translator, setup = context.game, context.translator, Setup(context.game.sect)
    places = []
    for place, commission in enumerate(game.state.commissions.board):
        due = due_at(game, place)
        wait = None if due is None else rough_duration(translator, due - game.now)
        if commission:
            places.append(BoardPlace(_card(game, translator, setup, commission, wait), ""))
        else:
            places.append(BoardPlace(None, translator.text("commissions.next", wait=wait) if wait else ""))
    done, keepsake = sum(game.state.commissions.handed_in.values()), next_keepsake(game)
    return CommissionsView(
        places,
        translator.text("commissions.tally_to_go", done=done, count=keepsake.commissions - done)
        if keepsake
        else translator.text("commissions.tally", done=done),
        translator.text("commissions.swap_cost", wait=Duration(COMMISSION_RULES.swap_hours * HOUR)),
    )


def _card(
    game: Game, translator: Translator, setup: Setup, commission: Commission, wait: str | None
) -> CommissionCard:
    kind, subject, names = KINDS[commission.kind], commission.subject, names_in(commission.subject)
    key, made = f"commission.{kind.id}", min(commission.progress.at(game.now), Decimal(commission.goal))
    if kind.family == "goods":
        task = translator.text("commissions.make", count=translator.price(commission.goal), **names)
        progress = progress_view(translator, made, commission.goal)
    else:
        task = translator.text("commissions.hold", time=Duration(commission.goal * SECOND))
        minutes = {"done": int(made) * SECOND // MINUTE, "target": commission.goal * SECOND // MINUTE}
        progress = ProgressView(
            float(made / commission.goal), translator.text("commissions.minutes", **minutes)
        )
    if commission.done:
        time = translator.text("commissions.done")
    else:
        time = translator.text("ui.wait", wait=wait) if wait else translator.text("commissions.stalled")
    return CommissionCard(
        kind=kind.id,
        family=kind.family,
        name=translator.say(kind_name(kind.id)),
        client=translator.text(f"{key}.client"),
        line=translator.text(f"{key}.thanks" if commission.done else f"{key}.line", **names),
        hall=subject.hall or None,
        item=subject.item or None,
        task=task,
        asks=[] if commission.done else [ask_view(setup, translator, ask) for ask in asks_of(commission)],
        progress=progress,
        time=time,
        done=commission.done,
        new=commission.new,
        pay=winning_views(translator, worth(game.sect, pay_for(game, commission), Terms())),
        chain=_chain_offer(game, translator, commission) if can_chain(game, commission) else None,
    )


def _chain_offer(game: Game, translator: Translator, commission: Commission) -> ChainOffer:
    steward, working = game.automation.steward(GoalChain), is_chained(game, commission)
    goal = None if working or (steward.goal and steward.goal.leap) else steward.goal
    return ChainOffer(
        working and steward.on, translator.say(goal_name(goal.item, goal.count)) if goal else None
    )
