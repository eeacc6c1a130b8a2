"""Sects to draw, and a short way to draw them."""

import msgspec

from fangcun.content.halls.halls import HALLS
from fangcun.game.game import Game
from fangcun.kernel.numbers import in_game_context
from fangcun.text.translator import Translator
from fangcun.views.context import ViewContext
from fangcun.views.screens import SCREENS
from tests.playing import best_offer, sect_with

LONGEST_WAIT_MS = 3_600_000


def view(game, screen, language="en", **params):
    chosen = SCREENS[screen]
    return chosen.draw(ViewContext(game, Translator(language)), msgspec.convert(params, chosen.params_type))


@in_game_context
def grown(halls, seed=1):
    """A sect played by its best offers until `halls` halls stand."""
    game = Game.new(seed)
    while len(game.sect.state.halls) < halls:
        offer = best_offer(game.sect)
        if offer.wait == 0:
            game.apply(offer.command)
        else:
            game.advance(min(offer.wait, LONGEST_WAIT_MS))
    return game


def late(realm=5, level=60, **holdings):
    """Every hall of the realms so far at one level, with everything unlocked."""
    levels = {hall.id: level for hall in HALLS.values() if hall.realm <= realm}
    return sect_with(realm=realm, levels=levels, unlocks="all", **holdings)
