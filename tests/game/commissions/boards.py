"""Sects with a board of commissions, and ways to put a chosen one on it and to meet it."""

from fangcun.automation.switches import SetSteward
from fangcun.bots.bot import attempt
from fangcun.content.commissions.commissions import KINDS
from fangcun.game.commissions import board, posting
from fangcun.game.commissions.conditions import asks_of, solve
from fangcun.game.commissions.setups import Trial
from fangcun.kernel.numbers import in_game_context
from tests.playing import opened
from tests.saves.aged import sect_at


def quiet_sect(age="day_14"):
    """An aged sect whose stewards are off, so that it stays as a test arranges it."""
    game = sect_at(age)
    for steward in game.automation.stewards:
        attempt(game, SetSteward(steward, False))
    return opened(game, "commissions")


@in_game_context
def post(game, kind, place=0):
    """Put a commission of this kind on the board. None if this sect cannot be given one."""
    if commission := posting.pose(game.sect, KINDS[kind]):
        board.put_up(game, place, commission)
        game.perform()
        game.advance(0)
    return commission


@in_game_context
def arrange(game, place=0):
    for change in solve(Trial(game.sect), asks_of(game.state.commissions.board[place])):
        game.apply(change)


def finish(game, place=0):
    arrange(game, place)
    return game.advance(board.due_at(game, place) - game.now)
