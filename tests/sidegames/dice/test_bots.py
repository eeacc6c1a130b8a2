import functools

import pytest

from fangcun.sidegames.dice.bots.players import BUILDS, PLAYERS, play_runs
from fangcun.sidegames.dice.content.records import STARTING_DICE

FULL = 2000
SAMPLE = 150


@functools.cache
def results(bot, start, runs):
    return play_runs(PLAYERS[bot], start, runs, seed=1)


def sizes(starts):
    """A small sample for one die in every test run, and the full count for each of `starts` in `verify`."""
    full = [pytest.param(start, FULL, marks=pytest.mark.verify) for start in starts]
    return pytest.mark.parametrize(("start", "runs"), [("d6", SAMPLE), *full])


@sizes(STARTING_DICE)
def test_random_play_hardly_ever_wins(start, runs):
    assert results("random", start, runs).win_rate < 0.05


@pytest.mark.slow
@sizes(STARTING_DICE)
def test_sensible_play_wins_about_half_and_often_loses_before_the_last_three_levels(start, runs):
    played = results("sensible", start, runs)
    assert 0.40 <= played.win_rate <= 0.65
    assert sum(count for level, count in played.losses.items() if level < 10) >= played.losses.total() / 4


@pytest.mark.verify
def test_the_multiplier_build_is_within_ten_points_of_the_best():
    rates = {build: results(build, "d6", FULL).win_rate for build in BUILDS}
    assert rates["multiplier"] >= max(rates.values()) - 0.10
