import pytest

from fangcun import BuyLevels, Game, Pat
from fangcun.game.absence import AbsenceLog
from fangcun.game.achievements.awards import AchievementEarned, progress
from fangcun.game.rewards import PRIZES, pay_win
from fangcun.kernel.clock import DAY, HOUR

pytestmark = pytest.mark.usefixtures("exact")


def test_an_achievement_is_earned_once_and_pays_its_tokens():
    game = Game.new(1)
    assert AchievementEarned("first_pat") in game.apply(Pat())
    tokens = game.state.purse.tokens
    assert tokens > 0
    assert AchievementEarned("first_pat") not in game.apply(Pat())
    assert game.state.purse.tokens == tokens
    assert {each.achievement.id: each.reached for each in progress(game)}["hundred_pats"] == 2


def test_an_achievement_can_be_earned_while_the_player_is_away():
    assert AchievementEarned("one_day") in Game.new(1).advance(DAY)


def test_side_games_pay_up_to_their_daily_limit():
    game = Game.new(1)
    for _ in range(2):
        purse = game.state.purse
        tokens, chests = purse.tokens, sum(purse.chests)
        for _ in range(10):
            pay_win(game, "dice")
            pay_win(game, "thunderstone")
        assert purse.tokens - tokens == PRIZES["dice"].wins_a_day * PRIZES["dice"].tokens
        assert sum(purse.chests) - chests == PRIZES["thunderstone"].wins_a_day
        game.advance(DAY)


def test_an_absence_sums_up_what_was_gained_and_what_happened():
    game = Game.new(1)
    game.advance(HOUR)
    game.apply(BuyLevels("herb_field", 5))
    log, qi = AbsenceLog(game), game.sect.qi
    log.note(game.advance(DAY))
    absence = log.close(game)
    assert (absence.ms, absence.gains["qi"]) == (DAY, game.sect.qi - qi)
    assert absence.gains["item:herb"] > 0
    assert "achievement_earned" in [happening.tag for happening in absence.happenings]
