"""Seeded goals for sects that were played for weeks, with every steward on and chance left as it is."""

import random
import re
from decimal import Decimal

from fangcun.automation.goal_chain import orders
from fangcun.automation.registry import STEWARDS
from fangcun.automation.switches import SetSteward
from fangcun.content.production.crafts import ITEMS
from fangcun.kernel.clock import DAY, HOUR, MINUTE, SECOND
from fangcun.kernel.numbers import in_game_context
from tests.saves.aged import sect_at
from tests.views.contexts import view


def with_all_stewards(age):
    game = sect_at(age)
    for steward in STEWARDS:
        game.apply(SetSteward(steward))
    return game


@in_game_context
def aged_goal(seed):
    """A sect, any item that it can make, and a count that takes about 1 to 12 hours at its present rates."""
    dice = random.Random(seed)
    game = with_all_stewards(dice.choice(["day_14", "day_25", "day_60"]))
    game.world.chance.seed = seed
    game.advance(dice.randrange(DAY))
    seconds = dice.randrange(HOUR, 12 * HOUR) // SECOND
    for item in dice.sample(list(ITEMS), len(ITEMS)):
        held, more = int(game.sect.held(item)), 10
        while True:
            planner, makers = orders.choose(game.sect, item, Decimal(held + more))
            plan = planner.plan(makers)
            if not plan.feasible:
                break
            if plan.span >= seconds * 3 // 4:
                return game, item, held + more
            more = int(more * min(8, seconds / max(1, plan.span)))
    raise AssertionError("this sect can make nothing")


def forecast_text(game, **draft):
    """What the page shows once it has asked for every slice."""
    shown = view(game, "goal_forecast", **draft)
    while shown.next_slice is not None:
        shown = view(game, "goal_forecast", **draft, slice=shown.next_slice)
    return shown.finish


def forecast_ms(game, **draft):
    parts = re.findall(r"(\d+)([dhms])\b", forecast_text(game, **draft))
    return sum(int(count) * {"d": DAY, "h": HOUR, "m": MINUTE, "s": SECOND}[unit] for count, unit in parts)
