"""How bots set echoes on the star chart. Each function returns how many real decisions it made."""

from fangcun.content.stars.stars import MANSIONS
from fangcun.game.game import Game
from fangcun.game.stars import light
from fangcun.game.stars.setting import SetEcho


def set_first(game: Game) -> int:
    """Set each echo on the first star that is open."""
    decisions = 0
    while moves := _moves(game):
        game.apply(moves[0])
        decisions += len(moves) > 1
    return decisions


def set_brightest(game: Game) -> int:
    decisions = 0
    while moves := _moves(game):
        game.apply(max(moves, key=lambda move: _worth(game, move)))
        decisions += len(moves) > 1
    return decisions


def _moves(game: Game) -> list[SetEcho]:
    waiting = game.state.stars.waiting
    offered = light.open_stars(game) if waiting else {}
    return [SetEcho(echo.id, each, star) for echo in waiting for each in offered for star in offered[each]]


def _worth(game: Game, move: SetEcho) -> tuple[int, int, int]:
    """Its light; then the empty neighbours that like a root which it feeds; then how near the end it is."""
    state, mansion = game.state.stars, MANSIONS[move.mansion]
    root, held = (
        next(each.element for each in state.waiting if each.id == move.echo),
        light.roots(state, mansion),
    )
    empty = [other for other in light.neighbours(mansion, move.star) if held[other] is None]
    promise = sum(light.feeds(root, mansion.stars[other].likes) for other in empty)
    return light.light_at(mansion, held, move.star, root), promise, -held.count(None)
