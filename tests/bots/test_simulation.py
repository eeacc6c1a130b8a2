import pytest

from fangcun import BuyLevels, Game
from fangcun.bots.simulation import Bot, simulate
from fangcun.kernel.clock import DAY, MINUTE, next_multiple
from tests.playing import digest
from tests.saves import played


class Shopper(Bot):
    def next_visit(self, after):
        return next_multiple(after, 25 * MINUTE) if after < 100 * MINUTE else None

    def visit(self, game):
        game.apply(BuyLevels("herb_field", 1))
        return 1


def test_with_no_player_a_simulation_is_just_time_passing():
    simulated, advanced = played(), played()
    outcome = simulate(simulated, DAY + 1, Bot())
    advanced.advance(DAY + 1)
    assert digest(simulated) == digest(advanced)
    assert outcome.purchases_first_hour == 0


@pytest.mark.parametrize("step", [7_777, 25 * MINUTE, 2 * DAY])
def test_the_step_changes_nothing(step):
    stepped, whole = Game.new(3), Game.new(3)
    outcomes = simulate(stepped, DAY, Shopper(), step=step), simulate(whole, DAY, Shopper())
    assert digest(stepped) == digest(whole)
    assert [outcome.purchases_first_hour for outcome in outcomes] == [2, 2]


def test_a_simulation_stops_at_the_realm_asked_for():
    game = Game.new(3)
    simulate(game, DAY, Bot(), until_realm=1)
    assert game.now == 0
