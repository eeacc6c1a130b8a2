"""Sects that have the star chart."""

from fangcun.content.stars.stars import MANSIONS, STAR_RULES
from fangcun.game.stars import light
from fangcun.game.stars.setting import SetEcho
from fangcun.sect.state import Honoured, Look, Name
from tests.playing import opened, reloaded, sect_with

QUARTERS = ("stars", "western_sky", "southern_sky")
EVERY_STAR = sum(len(each.stars) for each in MANSIONS.values())


def honour(game, root):
    """One more echo, under a name that the sect has used."""
    state = game.sect.state
    state.last_disciple += 1
    number = state.last_disciple
    name = state.disciples[number % len(state.disciples)].name
    return Honoured(number, Name(name.family, name.given), Look(number, number, number), root, 3, 0, game.now)


def charted(*roots, quarters=QUARTERS[:1]):
    """A True Divine sect whose ascended have these roots, on the day that its chart opens."""
    game = sect_with(realm=4)
    game.sect.state.honour_roll += [honour(game, root) for root in roots]
    return opened(reloaded(game), *quarters)


def place(game, root, mansion, star):
    """Set a new echo of this root, and return the events."""
    waiting, echo = game.state.stars.waiting, honour(game, root)
    waiting[:] = [echo, *waiting][: STAR_RULES.waiting]
    return game.apply(SetEcho(echo.id, mansion, star))


def fill(game, stars):
    """Set so many stars, in the open mansions by turns, each with the root that it likes."""
    for turn in range(stars):
        offered = list(light.open_stars(game).items())
        mansion, free = offered[turn % len(offered)]
        place(game, MANSIONS[mansion].stars[free[0]].likes, mansion, free[0])
    return game


def begin_chart(game):
    """Open the whole sky, set thirty stars, and have three echoes wait."""
    fill(opened(game, *QUARTERS), 30)
    game.state.stars.waiting[:] = [honour(game, root) for root in ("wood", "earth", "water")]
