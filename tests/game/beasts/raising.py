"""Sects with spirit beasts."""

from fangcun.content.halls.halls import HALLS
from fangcun.game.beasts.nest import WarmEgg, warm_time
from fangcun.game.beasts.state import Beast
from tests.playing import opened, reloaded, sect_with


def with_nest(*openings):
    """The first realm's halls on their own plots, in the Immortal Realm."""
    levels = {hall.id: 20 for hall in HALLS.values() if hall.realm == 1}
    return opened(sect_with(realm=2, levels=levels), "beasts", *openings)


def with_beasts(game, **halls):
    """A copy in which these beasts have just hatched, and tend these halls."""
    state = game.state.beasts
    state.nest = [egg for egg in state.nest if egg not in halls]
    state.hatched |= {beast: Beast(game.now, hall=hall) for beast, hall in halls.items()}
    return reloaded(game)


def hatch(game):
    """Warm the first egg, and return the events up to its hatching."""
    game.apply(WarmEgg(game.state.beasts.nest[0]))
    return game.advance(warm_time(game))
