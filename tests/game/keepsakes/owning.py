"""Sects that own keepsakes, for the tests of every layer."""

from fangcun.content.keepsakes.keepsakes import KEEPSAKES


def owning(game, *keepsakes):
    """The same game with these keepsakes or, with none named, all of them."""
    game.state.keepsakes.found.update(dict.fromkeys(keepsakes or KEEPSAKES, 0))
    return game
