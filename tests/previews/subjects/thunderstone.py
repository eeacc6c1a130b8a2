"""Thunderstone. It knows nothing of the sect, so each trial plays a game of its own."""

from typing import get_args

from fangcun import Game
from fangcun.content.companions.companions import TemperamentId
from fangcun.sidegames.thunderstone.content.storybook import CHAPTERS
from fangcun.sidegames.thunderstone.rules import feature as delving
from fangcun.sidegames.thunderstone.rules import moves as delve
from fangcun.sidegames.thunderstone.rules.advice import advise
from fangcun.sidegames.thunderstone.rules.player_view import player_view
from tests.previews.promises import covers, no_preview
from tests.sidegames.thunderstone.delving import begun_chapter

no_preview(
    "it starts, leaves or steps through a game, and promises no figure",
    delving.DelveBegin,
    delving.DelveBeginChapter,
    delving.DelveBeginDaily,
    delving.DelveLeave,
    delving.DelveChooseSet,
    delve.DelveRest,
    delve.DelveDestroy,
    delve.DelveKeep,
    delve.DelveUndo,
)


@covers(delve.DelveFight, delve.DelveBuy, delve.DelveLevel, delve.DelveEndTurn)
def thunderstone_turns(trial):
    game = Game.new(1)
    seed, chapter = trial.random.randrange(10**6), trial.random.choice([None, *CHAPTERS])
    if chapter:
        begun_chapter(chapter, seed, temperament=trial.random.choice(get_args(TemperamentId)), game=game)
    else:
        game.apply(delving.DelveBegin(seed=seed))
    table, looks_from = game.side_games["thunderstone"].table(), trial.random.randrange(1, 15)
    while not table.delve.outcome and table.delve.turn < looks_from + 3:
        move = advise(player_view(table)).move
        board = trial.view("thunderstone", game).board if table.delve.turn >= looks_from else None
        escaped = len(table.board.escaped)
        game.apply(move)
        if board:
            same_turn(trial, board, move, table, escaped)


def same_turn(trial, board, move, table, escaped):
    match move:
        case delve.DelveFight():
            shown = board.hall[move.rank - 1]
            fight = next(
                each for each in reversed(table.delve.log) if each.deed in ("slew", "failed", "wounded")
            )
            trial.same((shown.wins, shown.final_attack), (fight.deed == "slew", fight.amount))
        case delve.DelveBuy():
            stack = next(each for each in board.village if each.face.id == move.card)
            trial.same((stack.open, stack.stock - 1), (True, table.board.stock[move.card]))
        case delve.DelveLevel():
            card = next(each for each in board.hand if each.piece == move.piece)
            trial.same(card.level_cost, board.xp - table.board.xp)
        case delve.DelveEndTurn():
            trial.same(board.escaping is not None, len(table.board.escaped) > escaped)
            trial.same(board.boss_escaping, table.delve.outcome == "lost")
