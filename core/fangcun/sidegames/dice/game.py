"""King of Cheats, the dice game, as the rest of the program sees it."""

from collections.abc import Callable

from fangcun.content.table import constants
from fangcun.sidegames.dice.rules.context import DiceContext
from fangcun.sidegames.dice.rules.events import DiceRunWon, DiceUnlocked
from fangcun.sidegames.dice.rules.features import FEATURES
from fangcun.sidegames.dice.rules.records import MEASURES
from fangcun.sidegames.dice.rules.state import DiceState
from fangcun.sidegames.side_game import Bot, HandbookData, Prize, SideGame, SideViewContext, Window
from fangcun.viewkit.screen import Screen


def _measure(name: str) -> Callable[[DiceState], int]:
    return lambda state: MEASURES[name](state.records)


def _load_screen() -> Screen[SideViewContext[DiceState]]:
    from fangcun.sidegames.dice.views.screen import draw

    return Screen(draw)


def _load_bots() -> dict[str, Bot[DiceState]]:
    from fangcun.sidegames.dice.bots.players import PLAYERS, as_bot

    return {name: as_bot(player) for name, player in PLAYERS.items()}


def _load_handbook() -> HandbookData:
    from fangcun.sidegames.dice.views.handbook import FIGURES, TABLES

    return HandbookData(FIGURES, TABLES)


DICE = SideGame(
    id="dice",
    state_type=DiceState,
    make_host=DiceContext,
    features=FEATURES,
    win_event=DiceRunWon,
    prize=constants("dice_prize", Prize),
    measures={f"dice_{name}": _measure(name) for name in MEASURES},
    chronicle_events=(DiceRunWon, DiceUnlocked),
    window=Window(title="dice.title", button="tab.dice", size=(920, 670)),
    load_screen=_load_screen,
    load_bots=_load_bots,
    load_handbook=_load_handbook,
)
