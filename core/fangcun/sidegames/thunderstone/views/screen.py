"""The whole Thunderstone screen: the records and the prize, and the delve if there is one."""

from fangcun.sidegames.side_game import SideViewContext
from fangcun.sidegames.thunderstone.content.difficulties import DIFFICULTIES
from fangcun.sidegames.thunderstone.rules.records import OWN, result_of
from fangcun.sidegames.thunderstone.rules.state import (
    Difficulty,
    Outcome,
    Result,
    Standing,
    ThunderstoneState,
)
from fangcun.sidegames.thunderstone.rules.table import Table
from fangcun.sidegames.thunderstone.views.board import DelveBoard, Pile, draw_board
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View


class ThunderstoneParams(Params):
    pile: Pile | None = None
    hint: bool = False


class DelveResult(View):
    seed: int
    difficulty: Difficulty
    own_set: bool
    mode: str
    outcome: Outcome
    score: int
    escapes: int
    turns: int


class DelveStanding(View):
    name: str
    played: int
    won: int
    best: int | None


class ThunderstoneView(View):
    board: DelveBoard | None
    result: DelveResult | None
    """How the delve on the table stands. Its outcome counts only once `over` is set."""
    over: bool
    is_best: bool
    newcomer: bool
    own_set: bool
    """Whether the next game uses the player's own cards, if this computer has any."""
    prize: str
    standings: list[DelveStanding]
    recent: list[DelveResult]
    streak: int


def draw(context: SideViewContext[ThunderstoneState], params: ThunderstoneParams) -> ThunderstoneView:
    translator, state = context.translator, context.state
    records = state.records
    table = Table(state.delve) if state.delve else None
    result = result_of(table, table.delve.outcome or "abandoned") if table else None
    rows = {key: records.standings.get(key, Standing()) for key in (*DIFFICULTIES, OWN) if key != "guided"}
    return ThunderstoneView(
        board=draw_board(table, translator, params.pile, hint=params.hint) if table else None,
        result=_result(result, translator) if result else None,
        over=bool(table and table.delve.outcome),
        is_best=result is not None and any(row.best == result for row in rows.values()),
        newcomer=not records.recent,
        own_set=_prefers_own_set(state),
        prize=_prize(context),
        standings=[
            DelveStanding(_mode(key, translator), row.played, row.won, row.best.score if row.best else None)
            for key, row in rows.items()
            if key != OWN or row.played
        ],
        recent=[_result(each, translator) for each in records.recent],
        streak=records.streak,
    )


def _prefers_own_set(state: ThunderstoneState) -> bool:
    """Whether to offer the player's own cards. Until they choose, follow what their last game used."""
    if state.prefers_own_set is not None:
        return state.prefers_own_set
    games = [state.delve] if state.delve else state.records.recent
    return bool(games) and games[0].own_set


def _mode(key: str, translator: Translator) -> str:
    return translator.text("thunderstone.own_set" if key == OWN else f"delve_difficulty.{key}")


def _result(result: Result, translator: Translator) -> DelveResult:
    mode = _mode(OWN if result.own_set else result.difficulty, translator)
    return DelveResult(
        result.seed,
        result.difficulty,
        result.own_set,
        mode,
        result.outcome,
        result.score,
        result.escapes,
        result.turns,
    )


def _prize(context: SideViewContext[ThunderstoneState]) -> str:
    translator = context.translator
    if left := context.paid_wins_left:
        return translator.text("thunderstone.prize.left", left=left, most=context.prize.wins_a_day)
    return translator.text("thunderstone.prize.spent", wait=translator.duration(context.pays_again_in))
