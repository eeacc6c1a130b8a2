"""Helpers for tests of the heavens: sects that keep decrees, and sects that stand at their gate."""

from fangcun.content.decrees.decrees import DECREES
from fangcun.sect.decrees.choosing import KeepDecree
from fangcun.sect.realms.gates import gate_of
from fangcun.sect.state import DecreeState
from tests.playing import reloaded


def at_the_gate(game):
    """The same sect, given whatever it lacks for its next ceremony."""
    sect, gate = game.sect, gate_of(game.sect)
    sect.state.echoes = max(sect.state.echoes, gate.echoes)
    sect.state.cultivation.add(sect.now, gate.cultivation)
    for good in gate.goods:
        good.made.add(sect.now, good.count)
    return reloaded(game)


def offering(game, *decrees):
    """The same sect in the last realm, with these decrees on offer, and high enough to keep them all."""
    state = game.sect.state
    state.heaven = max(state.heaven, len(state.decrees.kept) + 1)
    state.decrees.offered = list(decrees)
    state.decrees.passed = [each for each in state.decrees.passed if each not in decrees]
    game.world.agenda.set("decrees", None)
    return reloaded(game)


def keep(game, decree):
    """Keep a decree by the real command, as if it had been offered."""
    game.sect.state.decrees.offered = [decree]
    passed = game.sect.state.decrees.passed
    passed[:] = [each for each in passed if each != decree]
    game.apply(KeepDecree(decree))
    return game


def keeping(game, *decrees):
    """The same sect with these decrees kept and no others, in a heaven from which it could keep them all."""
    state = game.sect.state
    state.heaven, state.decrees = len(DECREES), DecreeState(kept=dict.fromkeys(decrees, 0))
    return reloaded(game)
