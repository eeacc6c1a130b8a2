"""Seeded sects of every age: a new or a kept one, varied by a short spell of play."""

from random import Random

from fangcun import Assign, BuyLevels, Game
from fangcun.automation.switches import SetSteward
from fangcun.bots.bot import attempt
from fangcun.bots.careless import Careless
from fangcun.content.halls.halls import HALL_RECIPES
from fangcun.game.guide.steps import SkipGuide
from fangcun.kernel.clock import HOUR, MINUTE
from fangcun.sect.halls.layout import MoveHall, open_plots
from fangcun.sect.production.recipes import SetRecipes
from tests.monkey import any_command
from tests.saves.aged import AGES, sect_at

STARTS = ("new", *AGES)


def seeded_sect(seed):
    random, start = Random(seed), STARTS[seed % len(STARTS)]
    game = Game.new(seed) if start == "new" else sect_at(start)
    game.world.chance.seed = seed
    attempt(game, SkipGuide())
    if start == "new":
        for _ in range(random.randrange(1, 6)):
            Careless().visit(game)
            game.advance(random.randrange(10 * MINUTE))
    if random.random() < 0.5:
        for steward in game.automation.stewards:
            attempt(game, SetSteward(steward, False))
    for _ in range(random.randrange(8)):
        attempt(game, _meddling(random, game))
    game.advance(random.randrange(3 * HOUR))
    for _ in range(random.randrange(12)):
        attempt(game, any_command(random, game))
    return game


def _meddling(random, game):
    """A change that leaves halls unstaffed, starved or far from their suppliers."""
    sect = game.sect
    hall = random.choice(sorted(sect.state.halls))
    return random.choice(
        [
            BuyLevels(hall, "max"),
            MoveHall(hall, random.choice(list(open_plots(sect)))),
            SetRecipes(hall, [random.choice(HALL_RECIPES[hall]).id]),
            Assign(random.choice(list(sect.roster) or [0]), hall),
        ]
    )
