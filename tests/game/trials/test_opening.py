"""When trials open."""

from itertools import pairwise

from fangcun import Game
from fangcun.content.trials.trials import TRIAL_RULES, TRIALS
from fangcun.game.firsts import firsts
from fangcun.game.trials.opening import opens_in
from fangcun.game.trials.running import EnterTrial
from fangcun.kernel.clock import DAY, SECOND
from fangcun.sect.realms.gates import CeremonyHeld
from fangcun.views.pet.badge import waiting
from tests.game.trials.worlds import nearly_finished
from tests.playing import opened, unguided

FIRST, SECOND_TRIAL = list(TRIALS.values())[:2]


def hold_a_ceremony(game):
    game.world.report(CeremonyHeld(5, 1))
    game.perform()


def test_the_first_opens_with_the_page_and_the_pet_tells_of_it_until_it_is_entered():
    game = unguided(Game.new(1))
    assert not game.state.trials.opened
    opened(game, "trials")
    assert ("rule", f"trial_{FIRST.id}") in [(each.kind, each.id) for each in firsts(game)]
    assert "trial" in [each.kind.id for each in waiting(game)]
    game.apply(EnterTrial(FIRST.id))
    assert "trial" not in [each.kind.id for each in waiting(game)]


def test_the_pet_tells_of_a_trial_left_unfinished_once_the_running_one_is_done():
    game = opened(unguided(Game.new(1)), "trials")
    game.state.trials.opened[SECOND_TRIAL.id] = 0
    game.apply(EnterTrial(FIRST.id))
    game.apply(EnterTrial(SECOND_TRIAL.id))
    game = nearly_finished(game)
    game.advance(2 * SECOND)
    assert ("trial", 1) in [(each.kind.id, each.number) for each in waiting(game)]


def test_the_next_opens_between_heavens_but_never_far_from_its_day():
    game = opened(Game.new(1), "trials")
    assert opens_in(game) == (SECOND_TRIAL.day + TRIAL_RULES.days_late) * DAY
    hold_a_ceremony(game)
    assert opens_in(game) == TRIAL_RULES.days_after_heaven * DAY
    game.advance(opens_in(game))
    assert game.state.trials.opened[SECOND_TRIAL.id] == game.now
    before = opens_in(game)
    hold_a_ceremony(game)
    assert opens_in(game) == before


def test_the_table_spreads_over_the_rest_of_the_year():
    days = [each.day for each in TRIALS.values()]
    assert len(days) >= 18
    assert all(TRIAL_RULES.days_early + TRIAL_RULES.days_late <= b - a <= 22 for a, b in pairwise(days))
    assert 300 <= days[-1] + TRIAL_RULES.days_late <= 365 - 34
