"""The time that the goal's page shows is the time that the goal takes, with every steward at work."""

import pytest

from fangcun import BuyLevels
from fangcun.automation.chain.goal import SetGoal
from fangcun.automation.switches import SetSteward
from fangcun.game.game import Game
from fangcun.game.goal_forecast import GoalForecast
from fangcun.kernel.clock import DAY, HOUR, MINUTE
from fangcun.present.goal_forecast import GoalForecastView
from tests.automation.aged_goals import aged_goal, forecast_ms, forecast_text, with_all_stewards
from tests.automation.goals import time_to_reach
from tests.automation.sects import staffed
from tests.playing import digest
from tests.present.scenes import view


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
    assert shown == pytest.approx(taken, rel=0.1)


@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(n, marks=pytest.mark.verify) for n in range(2, 50))])
def test_a_forecast_with_every_steward_on_comes_within_a_tenth(seed):
    shown, taken = shown_and_taken(*aged_goal(seed))
    assert shown == pytest.approx(taken, rel=0.1)


def test_a_forecast_changes_nothing_and_never_draws_from_the_sects_seed(monkeypatch):
    game, seeds, advance = mining(500), set(), Game.advance
    before = digest(game)

    def noting_seed(trial, ms):
        seeds.add(trial.world.chance.seed)
        return advance(trial, ms)

    monkeypatch.setattr(Game, "advance", noting_seed)
    assert forecast_ms(game)
    assert len(seeds) >= 3
    assert game.world.chance.seed not in seeds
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


@pytest.mark.parametrize(
    ("hours", "text"),
    [
        ([10, 10, 11], "Done in about 10h"),
        ([12, 8, 10], "Done in about 10h (8h to 12h, as luck falls)"),
    ],
)
def test_trials_that_end_far_apart_are_shown_as_a_range(monkeypatch, hours, text):
    def play(forecast, *_):
        forecast._spans += [each * HOUR for each in hours]
        return iter(())

    monkeypatch.setattr(GoalForecast, "_play_trials", play)
    assert forecast_text(mining(500)) == text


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
