"""Helpers for tests of ascension."""

from fangcun.automation.switches import SetSteward
from fangcun.content.disciples.disciples import STAGES
from fangcun.sect.disciples.training import LAST_STAGE
from tests.playing import reloaded


def perfected(game, *numbers):
    """A copy in which these disciples have passed every stage, with no time spent."""
    game = game.fork()
    for number in numbers:
        disciple = game.sect.disciple(number)
        disciple.stage, disciple.ready = LAST_STAGE, False
        disciple.training.put(game.now, STAGES[-1].ends_at)
        game.world.agenda.set(f"stage:{number}", None)
    return reloaded(game)


def without_stewards(game):
    for name, steward in game.automation.stewards.items():
        if steward.on:
            game.apply(SetSteward(name, False))
    return game
