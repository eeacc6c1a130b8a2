"""The gate's estimates, against the time that the bots then really take."""

from statistics import median

import pytest

from fangcun import Game
from fangcun.bots.simulation import BOTS, simulate
from fangcun.kernel.clock import DAY, HOUR
from fangcun.sect.goals.next_goal import gate_goals
from tests.saves.aged import sect_at

pytestmark = pytest.mark.usefixtures("exact")


def forecasts_to_the_gate(game, bot):
    """Plays through the next gate. For each part, every six hours: the days shown and the days taken."""
    state, shown, met = game.sect.state, [], {}
    place = state.realm, state.heaven
    while (state.realm, state.heaven) == place:
        for part, goal in enumerate(gate_goals(game.sect)):
            if goal.done >= goal.total:
                met.setdefault(part, game.now)
            elif goal.estimated and game.now % (6 * HOUR) < HOUR and game.now >= 6 * HOUR:
                shown.append((part, game.now, goal.wait))
        simulate(game, HOUR, bot)
    return [(wait / DAY, (met.get(part, game.now) - then) / DAY) for part, then, wait in shown]


def check(pairs):
    """Each is within a quarter and a day, and half of them within a tenth."""
    assert [(shown, taken) for shown, taken in pairs if abs(shown - taken) > taken / 4 + 1] == []
    assert median(abs(shown / taken - 1) for shown, taken in pairs) < 0.1


def test_the_estimate_holds_for_a_sect_six_hours_old():
    pairs = forecasts_to_the_gate(sect_at("hour_6"), BOTS["casual"]())
    check(pairs)
    shown, taken = pairs[1]
    assert shown == pytest.approx(taken, rel=0.15), "the first estimate of cultivation"


@pytest.mark.verify
@pytest.mark.parametrize(("bot", "seed"), [("careless", 21), ("casual", 22), ("active", 23)])
def test_the_estimates_hold_in_every_realm(bot, seed):
    game, player = Game.new(seed), BOTS[bot]()
    check([pair for _ in range(5) for pair in forecasts_to_the_gate(game, player)])
