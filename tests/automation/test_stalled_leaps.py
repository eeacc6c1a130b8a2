"""A goal chain with no goal makes the goods for a leap that would otherwise wait for ever."""

import pytest

from fangcun import BuyLevels
from fangcun.automation.goal_chain.goal import GoalReached, SetGoal
from fangcun.automation.switches import SetSteward
from fangcun.content.halls.halls import HALL_RECIPES, HALLS
from fangcun.kernel.clock import DAY, HOUR
from fangcun.sect.production.recipes import SetRecipes
from tests.automation.goals import goal_of
from tests.playing import digest, refusal, reloaded, sect_with, without_crits

HALL = "herb_field"
NEEDED, OTHER = HALL_RECIPES[HALL][:2]


def stalled(qi="1e30"):
    levels = {hall.id: 40 for hall in HALLS.values() if hall.realm == 1} | {HALL: 29}
    game = without_crits(sect_with(qi=qi, levels=levels, unlocks="all"))
    game.apply(SetRecipes(HALL, [OTHER.id]))
    return game


def tended(**holdings):
    game = stalled(**holdings)
    game.apply(SetSteward("goal_chain"))
    game.advance(HOUR)
    return game


def test_the_leap_gets_its_goods_in_silence_and_the_hall_is_given_back():
    alone = stalled()
    alone.advance(DAY)
    assert refusal(alone, BuyLevels(HALL, 1))

    game = tended()
    assert (goal_of(game).item, goal_of(game).leap) == (NEEDED.output, HALL)
    assert not any(isinstance(event, GoalReached) for event in game.advance(DAY))
    game.apply(BuyLevels(HALL, 1))
    assert goal_of(game) is None
    assert (game.sect.state.halls[HALL].recipes, game.sect.state.halls[HALL].orders) == ([OTHER.id], {})


def test_a_leap_whose_qi_is_not_in_hand_borrows_no_hall():
    assert goal_of(tended(qi=0)) is None


def test_the_players_goal_replaces_it():
    game = tended()
    game.apply(SetGoal(OTHER.output, 10**6))
    game.advance(2 * HOUR)
    assert (goal_of(game).item, goal_of(game).leap) == (OTHER.output, None)


@pytest.mark.parametrize("hours", [1, 7])
def test_time_away_equals_time_watched(hours):
    whole, cut = tended(), tended()
    whole.advance(14 * HOUR)
    for _ in range(14 // hours):
        cut = reloaded(cut)
        cut.advance(hours * HOUR)
    assert digest(cut) == digest(whole)
