"""Sects with a village below."""

from fangcun.game.village.state import Built
from tests.playing import opened, reloaded, sect_with, without_crits


def with_village(*openings):
    """A sect that makes only herbs, timber and ore."""
    game = sect_with(realm=3, levels={"herb_field": 20, "spirit_grove": 20, "iron_mine": 20})
    return opened(without_crits(game), "village", *openings)


def praying_for(game, *prayers, **built):
    """A copy with these prayers first in its list, and these buildings on these sites."""
    state = game.state.village
    state.built |= {building: Built(site, game.now) for building, site in built.items()}
    state.prayers = list(prayers)
    return reloaded(game)


def finish(game):
    """Let time pass until the building in hand stands, and return the events."""
    events = []
    while game.state.village.works:
        events += game.advance(game.world.agenda.due("tithe") - game.now)
    return events
