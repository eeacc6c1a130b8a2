"""Thunderstone, the solo deck-builder, as the rest of the program sees it."""

from collections.abc import Callable

from fangcun.content.table import constants
from fangcun.sidegames.side_game import Bot, HandbookData, Prize, SideGame, SideViewContext, Window
from fangcun.sidegames.thunderstone.rules.feature import DelveEnded, ThunderstoneContext, feature
from fangcun.sidegames.thunderstone.rules.records import FEATS
from fangcun.sidegames.thunderstone.rules.state import ThunderstoneState
from fangcun.viewkit.screen import Screen


def _measure(feat: str) -> Callable[[ThunderstoneState], int]:
    return lambda state: state.records.feats.get(feat, 0)


def _load_screen() -> Screen[SideViewContext[ThunderstoneState]]:
    from fangcun.sidegames.thunderstone.views.screen import draw

    return Screen(draw)


def _load_bots() -> dict[str, Bot[ThunderstoneState]]:
    from fangcun.sidegames.thunderstone.bots import BOTS, as_bot

    return {name: as_bot(player) for name, player in BOTS.items()}


def _load_handbook() -> HandbookData:
    from fangcun.sidegames.thunderstone.views.handbook import FIGURES, TABLES

    return HandbookData(FIGURES, TABLES)


THUNDERSTONE = SideGame(
    id="thunderstone",
    state_type=ThunderstoneState,
    make_host=ThunderstoneContext,
    features=(feature,),
    win_event=DelveEnded,
    is_win=lambda event: isinstance(event, DelveEnded) and event.outcome == "won",
    prize=constants("thunderstone_prize", Prize),
    measures={f"thunderstone:{feat}": _measure(feat) for feat in FEATS},
    chronicle_events=(DelveEnded,),
    window=Window(title="thunderstone.title", button="tab.thunderstone", size=(1200, 720)),
    load_screen=_load_screen,
    load_bots=_load_bots,
    load_handbook=_load_handbook,
)
