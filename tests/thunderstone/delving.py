"""Helpers that set a delve up and play it."""

from fangcun import Game
from fangcun.thunderstone.advice import advise
from fangcun.thunderstone.feature import DelveBegin
from fangcun.thunderstone.sight import sight
from fangcun.thunderstone.state import card_id


def begun(seed=1, difficulty="normal", cards=None, game=None):
    game = game or Game.new(1)
    game.apply(DelveBegin(difficulty, seed, cards))
    return game


def table_of(game):
    return game.thunderstone.table()


def play_out(game):
    """Follows the hints to the end, and returns every event."""
    events = []
    while not table_of(game).delve.outcome:
        events += game.apply(advise(sight(table_of(game))).move)
    return events


def hold(game, *cards):
    """Makes these the hand, from the player's own cards or else from the village, and returns the pieces."""
    table = table_of(game)
    board = table.board
    board.deck, board.hand = board.deck + board.hand, []
    for card in cards:
        if all(card_id(piece) != card for piece in board.deck):
            table.take(card)
            board.deck.append(board.discards.pop())
        board.hand.append(next(piece for piece in board.deck if card_id(piece) == card))
        board.deck.remove(board.hand[-1])
    return list(board.hand)
