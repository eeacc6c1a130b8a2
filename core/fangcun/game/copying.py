"""Copies a game's state, and the caches that opening a save would otherwise have to rebuild."""

import copy

import msgspec

from fangcun.game.state import GameState
from fangcun.game.subsystems import Subsystems

_ENCODER = msgspec.msgpack.Encoder()
_DECODER = msgspec.msgpack.Decoder(GameState)


def copy_state(state: GameState) -> GameState:
    return _DECODER.decode(_ENCODER.encode(state))


def copy_caches(source: Subsystems, target: Subsystems) -> None:
    """Each cache is copied one level deep, so a rule must replace an entry of a cache and never edit it."""
    target.world.modifiers.copy_from(source.world.modifiers)
    vars(target.sect.cache).update({name: copy.copy(each) for name, each in vars(source.sect.cache).items()})
    solver = target.sect.cache.solver
    vars(solver).update({name: copy.copy(each) for name, each in vars(solver).items()})
    target.fate.shared_effects = source.fate.shared_effects.copy()
