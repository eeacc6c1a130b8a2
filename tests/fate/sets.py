"""Sects that own set talismans."""

from fangcun.content.fate.fate import TALISMANS
from fangcun.content.fate.sets import SET_TALISMANS, SETS
from fangcun.fate.sets.state import OwnedSetTalisman
from fangcun.fate.state import OwnedTalisman
from tests.playing import opened, reloaded, sect_with


def collector(*sets, seed=1):
    """A sect with these sets open and every other talisman owned, so that each draw is a duplicate."""
    game = sect_with(seed)
    game.fate.state.talismans = {each: OwnedTalisman() for each in TALISMANS}
    game.fate.purse.tokens = 10**6
    return opened(game, *(SETS[each].opening for each in sets))


def give(game, *talismans, copies=1):
    """Open the sets of these talismans, and add them to the sect's."""
    opened(game, *(SETS[SET_TALISMANS[each].set].opening for each in talismans))
    game.fate.state.sets.owned.update({each: OwnedSetTalisman(game.now, copies) for each in talismans})
    return game


def owning(game, *talismans, copies=1):
    """A copy of the sect that has been given these set talismans."""
    return reloaded(give(reloaded(game), *talismans, copies=copies))
