"""Helpers for tests of the luck systems."""

from decimal import Decimal

from fangcun.content.fate.pieces import FORMS
from fangcun.content.halls.halls import HALLS
from fangcun.fate.expeditions import SendOnExpedition
from fangcun.fate.furnaces import StartFiring, done_in
from fangcun.sect.disciples.training import BrokeThrough
from tests.playing import plenty, sect_with

PILL, ARTIFACT = "qi_nourishing_pellet", "iron_sceptre"


def rich(seed=1, **more):
    levels = {hall.id: 10 for hall in HALLS.values() if hall.realm == 1}
    return sect_with(seed, levels=levels, items=plenty(10**9), **more)


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


def make(game, form):
    game.apply(StartFiring(form))
    game.advance(done_in(game.fate, FORMS[form].kind))
    return game.fate.state.pieces[-1]


def stake(game, bonus=1000, disciple=1):
    game.world.report(BrokeThrough(disciple, game.sect.disciple(disciple).name, 1, Decimal(bonus), False))
    game._engine.settle()
    return game.fate.state.stakes[-1]


def lucky(seed=1):
    """A sect with something waiting on every page of the fate tab."""
    game = rich(seed)
    for number in (1, 2, 3):
        game.apply(SendOnExpedition(number))
    for _ in range(3):
        make(game, PILL)
        make(game, ARTIFACT)
    game.fate.purse.tokens, game.fate.purse.chests = 40, [3, 2, 1, 1, 1]
    game.fate.state.spins = 3
    stake(game)
    stake(game)
    return game
