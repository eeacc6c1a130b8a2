"""The time that the goal's page shows is the time that the goal takes, with every steward at work."""

import pytest

from fangcun import BuyLevels
from fangcun.automation.goal_chain.goal import SetGoal
from fangcun.automation.switches import SetSteward
from fangcun.game.game import Game
from fangcun.kernel.clock import DAY, HOUR, MINUTE
from fangcun.views.automation.goal_forecast import GoalForecastView
from tests.automation.aged_goals import aged_goal, forecast_ms, forecast_text, with_all_stewards
from tests.automation.goals import time_to_reach
from tests.automation.sects import staffed
from tests.playing import digest
from tests.views.contexts import view


def shown_and_taken(game, item, count):
    shown = forecast_ms(game, item=item, count=count)
    game.apply(SetGoal(item, count))
    return shown, time_to_reach(game, 3 * shown)


def mining(count):
    game = staffed(qi=10**9, levels={"iron_mine": 1})
    game.apply(SetGoal("iron_ore", count))
    return game


def test_the_forecast_allows_for_pills_that_wear_off():
    shown, taken = shown_and_taken(with_all_stewards("day_25"), "moon_mirror", 1500)
    assert 0 <= shown - taken < MINUTE


@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(n, marks=pytest.mark.verify) for n in range(2, 50))])
def test_a_forecast_with_every_steward_on_is_right_to_the_minute(seed):
    shown, taken = shown_and_taken(*aged_goal(seed))
    assert 0 <= shown - taken < MINUTE


def test_a_forecast_changes_nothing():
    game = mining(500)
    before = digest(game)
    assert forecast_ms(game)
    assert digest(game) == before


def test_only_a_draw_that_asks_for_the_next_slice_works_on_the_forecast():
    game = mining(500)
    first = view(game, "goal_forecast")
    assert first.finish == "Working out the time…"
    assert view(game, "goal_forecast") == first
    second = view(game, "goal_forecast", slice=first.next_slice)
    assert second.next_slice != first.next_slice
    assert view(game, "goal_forecast", slice=first.next_slice) == second


def test_a_forecast_counts_down_and_is_made_again_after_a_command_or_a_long_wait():
    game = mining(1000)
    first = forecast_ms(game)
    game.advance(5 * MINUTE)
    assert view(game, "goal_forecast").next_slice is None
    assert forecast_ms(game) == first - 5 * MINUTE
    game.advance(6 * MINUTE)
    stale = view(game, "goal_forecast")
    assert stale.finish.startswith("Done in about")
    assert stale.next_slice is not None
    game.apply(BuyLevels("iron_mine", 4))
    assert view(game, "goal_forecast").finish == "Working out the time…"
    assert forecast_ms(game) < first / 2
    game.advance(21 * MINUTE)
    assert not view(game, "goal_forecast").finish.startswith("Done in about")


def test_a_goal_of_days_says_that_growth_will_bring_it_forward():
    game = staffed(levels={"iron_mine": 40, "sword_forge": 1})
    game.apply(SetGoal("iron_ingot", 5000))
    assert forecast_text(game).endswith("or sooner as the sect grows")
    shown = forecast_ms(game)
    assert shown > DAY + HOUR
    assert shown == pytest.approx(time_to_reach(game, 2 * shown), rel=0.1)


def test_there_is_no_forecast_without_a_goal_to_work_on():
    nothing, paused = GoalForecastView("", None), mining(500)
    paused.apply(SetSteward("goal_chain", False))
    assert view(paused, "goal_forecast") == nothing
    assert view(Game.new(1), "goal_forecast", item="herb", count=500) == nothing
    assert view(staffed(items={"herb": 5}), "goal_forecast", item="herb", count=5) == nothing
