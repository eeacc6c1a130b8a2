"""Sits a game down at the dice table with whatever dice and blessings a test needs."""

from fangcun import Game
from fangcun.kernel.chance import Chance
from fangcun.sidegames.dice.bots.players import PLAYERS
from fangcun.sidegames.dice.content.records import DICE
from fangcun.sidegames.dice.rules import moves
from fangcun.sidegames.dice.rules.state import Die, Level, Shop, Throw
from tests.playing import reloaded


def run_of(game):
    return game.state.dice.run


def seated(*dice, level=6, chips=10, blessings=(), showing=None, seed=1, call=None, rival=None, **run_fields):
    """The first three `dice` are in play. `showing` is which face of each is about to land.

    A `rival` holds every third level, and there is none unless one is named.
    """
    game = Game.new(1)
    game.apply(moves.DiceStart("d6", str(seed)))
    run = run_of(game)
    run.dice = [Die.of(DICE[die]) for die in dice]
    run.level = Level(
        level, list(range(min(3, len(dice)))), call, throw=showing and Throw(showing, rolling=True)
    )
    run.rivals = [rival] * 4 if rival else []
    run.chips, run.blessings = chips, list(blessings)
    for name, value in run_fields.items():
        setattr(run, name, value)
    return reloaded(game)


def shopping(*dice, chips=50, blessings=(), seed=1, level=6, **options):
    game = seated(*dice, chips=chips, blessings=blessings, seed=seed, **options)
    run = run_of(game)
    run.phase, run.level = "shop", Level(level, [], 9)
    run.shop = Shop(["d4", "blank"], ["weight", "recarve", "raise"], ["greedy", "rewind"])
    run.shop.charms = [] if "ducks" in run.charms else ["ducks"]
    return reloaded(game)


def clear_level(game):
    """With its second throw, the first having been written in as enough."""
    run_of(game).level.scores = [100_000]
    thrown = game.apply(moves.DiceThrow())
    return thrown + (game.apply(moves.DiceScore()) if run_of(game).level.throw else [])


def win(game, die="d6", stake=1):
    game.apply(moves.DiceStart(die, abandon=True, stake=stake))
    run_of(game).level.number = 12
    return clear_level(game)


def sensible_move(game):
    """The first of its moves, which is enough: asked again, it goes on from there."""
    return PLAYERS["sensible"](run_of(game), Chance(0))[0]


def told(events, kind):
    return [event for event in events if isinstance(event, kind)]
