"""Helpers that set a delve up and play it."""

from fangcun import Game
from fangcun.sidegames.thunderstone.content.storybook import CHAPTERS, NUMBERS
from fangcun.sidegames.thunderstone.rules.advice import advise
from fangcun.sidegames.thunderstone.rules.feature import DelveBegin, DelveBeginChapter
from fangcun.sidegames.thunderstone.rules.player_view import player_view
from fangcun.sidegames.thunderstone.rules.state import Reader, card_id


def begun(seed=1, difficulty="normal", cards=None, game=None):
    game = game or Game.new(1)
    game.apply(DelveBegin(difficulty, seed, cards))
    return game


def begun_chapter(chapter, seed=1, difficulty="normal", temperament=None, game=None):
    """A game at the start of this chapter, with those before it counted as won."""
    game = game or Game.new(1)
    for earlier in list(CHAPTERS)[: NUMBERS[chapter] - 1]:
        game.state.thunderstone.records.chapters.setdefault(earlier, "easy")
    game.apply(DelveBeginChapter(chapter, difficulty, seed, temperament and Reader(1, temperament)))
    return game


def table_of(game):
    return game.side_games["thunderstone"].table()


def play_out(game):
    """Follows the hints to the end, and returns every event."""
    events = []
    while not table_of(game).delve.outcome:
        events += game.apply(advise(player_view(table_of(game))).move)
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
