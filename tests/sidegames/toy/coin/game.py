"""The whole toy game. `test_adding_a_game.py` copies this package in beside the real side games."""

from collections.abc import Iterator
from dataclasses import dataclass

from fangcun.content.table import constants
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message
from fangcun.kernel.records import Command, Count, Event, State
from fangcun.kernel.world import World
from fangcun.sidegames.side_game import HandbookData, Prize, SideGame, SideViewContext, Window
from fangcun.viewkit.screen import Screen
from fangcun.viewkit.view import Params, View

SIDES = 2


class CoinState(State):
    heads: Count = 0


@dataclass
class CoinContext:
    world: World
    state: CoinState


class CoinToss(Command, tag="coin_toss"):
    pass


class CoinWon(Event, tag="coin_won"):
    def headline(self) -> Message:
        return Message("coin.won")


feature = Feature[CoinContext]()


@feature.command(CoinToss)
def _toss(context: CoinContext, _: CoinToss) -> None:
    if context.world.chance.below("coin", SIDES) == 0:
        context.state.heads += 1
        context.world.report(CoinWon())


class CoinView(View):
    score: str
    paid_wins_left: int


def draw(context: SideViewContext[CoinState], params: Params) -> CoinView:
    return CoinView(context.translator.text("coin.score", heads=context.state.heads), context.paid_wins_left)


def toss_until_heads(state: CoinState, seed: int) -> Iterator[Command]:
    before = state.heads
    while state.heads == before:
        yield CoinToss()


COIN = SideGame(
    id="coin",
    state_type=CoinState,
    make_host=CoinContext,
    features=(feature,),
    win_event=CoinWon,
    prize=constants("coin_prize", Prize),
    measures={"coin_heads": lambda state: state.heads},
    chronicle_events=(CoinWon,),
    window=Window(title="coin.title", button="tab.coin", size=(400, 300)),
    load_screen=lambda: Screen(draw),
    load_bots=lambda: {"sensible": toss_until_heads},
    load_handbook=lambda: HandbookData(figures={"coin_sides": SIDES}),
)
