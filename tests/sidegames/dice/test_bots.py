import functools

import pytest

from fangcun.sidegames.dice.bots.players import PLAYERS, play_runs
from fangcun.sidegames.dice.content.records import CHARMS, STARTING_DICE

BUILDS = {"exact": "number", "pairs": "triple", "straights": "straight", "multiplier": None}
"""With the call that each must make more often than the others do."""


@functools.cache
def results(bot, runs, stake=1, start="d6"):
    return play_runs(PLAYERS[bot], start, runs, seed=1, stake=stake)


@pytest.mark.parametrize("start", STARTING_DICE)
def test_random_play_hardly_ever_wins(start):
    assert results("random", 25, start=start).win_rate < 0.05


@pytest.mark.slow
@pytest.mark.parametrize("bot", PLAYERS)
def test_every_bot_makes_only_legal_moves(bot):
    played = results(bot, 3)
    assert played.wins + played.losses.total() == 3


@pytest.mark.verify
def test_sensible_play_wins_most_runs_at_stake_1_and_few_at_stake_8():
    assert 0.55 <= results("sensible", 500).win_rate <= 0.80
    assert 0.05 <= results("sensible", 300, stake=8).win_rate <= 0.25


@pytest.mark.verify
def test_plain_play_seldom_wins():
    assert results("plain", 300).win_rate < 0.25


@pytest.mark.verify
def test_four_different_builds_are_within_fifteen_points_of_the_best():
    played = {build: results(build, 250) for build in BUILDS}
    rates = [each.win_rate for each in played.values()]
    assert min(rates) >= max(*rates, results("sensible", 500).win_rate) - 0.15
    for build, call in BUILDS.items():
        if call:
            assert build == max(played, key=lambda each: played[each].throws[call] / played[each].wins)


@pytest.mark.verify
def test_every_charm_is_in_some_wins_and_none_in_too_many():
    played = results("sensible", 500)
    assert played.charms.keys() == CHARMS.keys()
    assert max(played.charms.values()) <= 0.40 * played.wins
