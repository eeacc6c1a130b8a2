"""Seeded sects with a goal to reach, and a plain plan to measure the goal chain against."""

import random
from decimal import Decimal

from fangcun.automation.goal_chain.goal import GoalChain, GoalReached, SetGoal
from fangcun.automation.goal_chain.makers import first_makers
from fangcun.automation.goal_chain.plan import LUMP
from fangcun.automation.goal_chain.survey import BYPRODUCTS, Survey
from fangcun.content.halls.halls import HALL_RECIPES, HALLS
from fangcun.content.production.crafts import ITEMS, RECIPES
from fangcun.kernel.clock import GRID, HOUR, MINUTE, next_multiple
from fangcun.kernel.numbers import in_game_context
from fangcun.sect.production.recipes import SetRecipes
from tests.playing import reloaded, sect_with, without_crits


def goal_of(game):
    return game.automation.steward(GoalChain).goal


def workshop(realm=5, level=40, **more):
    halls = [hall.id for hall in HALLS.values() if hall.realm <= realm]
    return without_crits(sect_with(realm=realm, levels=dict.fromkeys(halls, level), unlocks="all", **more))


def seeded_goal(seed):
    """A sect with uneven halls on any recipes and some stock, and a goal that it can reach in hours."""
    dice = random.Random(seed)
    realm = dice.randint(2, 5)
    levels = {hall.id: dice.randint(8, 55) for hall in HALLS.values() if hall.realm <= realm}
    stock = {item: dice.randrange(60) for item in ITEMS if dice.random() < 0.3}
    game = without_crits(sect_with(seed, realm=realm, levels=levels, items=stock, unlocks="all"))
    for hall, level in levels.items():
        if dice.random() < 0.5:
            game.apply(
                SetRecipes(hall, [dice.choice([r.id for r in HALL_RECIPES[hall] if r.level <= level])])
            )
    game.advance(dice.randrange(2 * HOUR))
    span = dice.randint(30, 480) * MINUTE
    for item in dice.sample(list(ITEMS), len(ITEMS)):
        trial, held, more = reloaded(game), int(game.sect.held(item)), 1
        while True:
            trial.apply(SetGoal(item, held + more))
            finish = goal_of(trial).finish
            if finish is None:
                break
            if finish - game.now >= span // 2:
                return game, item, held + more
            more *= max(2, min(8, span // (finish - game.now)))
    raise AssertionError("this sect can make nothing")


def time_to_reach(game, limit):
    """Milliseconds until the goal is reported, having looked every minute."""
    began = game.now
    while game.now - began < limit:
        if any(isinstance(event, GoalReached) for event in game.advance(MINUTE)):
            return game.automation.steward(GoalChain).log[-1].time - began
    return None


@in_game_context
def one_at_a_time(game, item, count):
    """How long each item's first maker would take, run alone and in turn, with nothing eating the goods."""
    survey, makers = Survey(game.sect), first_makers(game.sect)
    stock = {each: survey.spare(each) for each in ITEMS} | {item: game.sect.held(item)}
    made = dict.fromkeys(RECIPES, Decimal(0))

    def fetch(wanted, count):
        seconds, craft = 0, survey.craft(*makers[wanted])
        if (lack := count - stock[wanted]) > 0:
            recipe = craft.recipe
            output = lack if recipe.output == wanted else lack / craft.scrap * craft.gives
            before = craft.batches_for(made[recipe.id], with_mastery=True)
            made[recipe.id] += output
            batches = craft.batches_for(made[recipe.id], with_mastery=True) - before
            seconds = sum(fetch(each, batches * need) for each, need in craft.needs) + batches / craft.speed
            stock[recipe.output] += output
            if recipe.byproduct:
                stock[recipe.byproduct.item] += batches * craft.scrap
        stock[wanted] -= count
        return seconds

    end = game.now + int(fetch(item, Decimal(count)) * 1000)
    return next_multiple(end, LUMP if item in BYPRODUCTS else GRID) - game.now
