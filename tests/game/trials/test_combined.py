"""After the table's last trial, the old worlds come back with decrees in them."""

import pytest

from fangcun.bots.trial_pacing import days_to_finish, is_well_paced
from fangcun.bots.trials import FITTED_PLANS, follow
from fangcun.content.trials.trials import COMBINED, JOINER, TRIAL_RULES, TRIALS, law_of
from fangcun.game.trials.harmony import harmony
from fangcun.game.trials.opening import opens_in
from fangcun.game.trials.running import EnterTrial, present
from fangcun.kernel.clock import DAY, SECOND
from tests.game.trials.worlds import inside, nearly_finished, with_trials
from tests.heavens import keeping
from tests.playing import reloaded
from tests.saves.aged import sect_at
from tests.views.contexts import view

pytestmark = pytest.mark.usefixtures("exact")

PAIR = "lonely_peaks+one_trick"


def open_another(game):
    """Returns the trial and the decree of the one that opens."""
    before = set(game.state.trials.opened)
    game.world.agenda.set("trial_opens", game.now + 1)
    game.advance(1)
    (pair,) = game.state.trials.opened.keys() - before
    return pair.split(JOINER)


def test_they_open_one_at_a_time():
    game = with_trials()
    pair = JOINER.join(open_another(game))
    assert opens_in(game) is None
    game.apply(EnterTrial(pair))
    game = nearly_finished(game)
    game.advance(2 * SECOND)
    assert game.now + opens_in(game) == 1 + TRIAL_RULES.combined_every_days * DAY


def test_the_sects_own_decrees_come_first_and_neither_laws_nor_decrees_repeat_soon():
    game = with_trials(game=keeping(sect_at("day_60"), "dragon"))
    own = sum(law_of(pair).decree.id == "dragon" for pair in COMBINED)
    trials, decrees = zip(*(open_another(game) for _ in range(own + 6)), strict=True)
    assert decrees[:own] == ("dragon",) * own != ()
    assert (len(set(trials)), len(set(decrees))) == (own + 6, 7)


def test_after_the_very_last_the_pages_promise_no_more():
    game = with_trials(*list(COMBINED)[1:])
    open_another(game)
    game = reloaded(game)
    assert opens_in(game) is None
    assert "Every world has opened" in view(game, "trials").coming
    assert "waits until" not in view(game, "discoveries", subject="trials").hints[0].text


def test_a_hall_that_meets_the_decree_gives_more_qi_and_the_page_says_why():
    game = inside(PAIR)
    sect = present(game).sect
    bonuses = {
        hall: step.value
        for hall in TRIAL_RULES.halls
        for step in sect.modifiers.explain("qi", sect.hall_scopes(hall)).steps
        if step.source.key == "decree.one_trick"
    }
    assert bonuses == dict.fromkeys(["sword_forge", "training_ground"], TRIAL_RULES.decree_qi)
    assert "keeps to a single recipe" in view(game, "trial_world").world.law[2]


def test_each_grade_pays_once_and_counts_towards_no_achievement_of_the_table():
    game = nearly_finished(inside(PAIR))
    chests = sum(game.fate.purse.chests)
    game.advance(2 * SECOND)
    record = game.state.trials.records[PAIR]
    assert (record.grade, sum(game.fate.purse.chests) - chests) == (1, 1)
    for plan in (FITTED_PLANS[PAIR], law_of(PAIR).usual, FITTED_PLANS[PAIR]):
        follow(game, PAIR, plan)
    assert (record.grade, sum(game.fate.purse.chests) - chests) == (3, 3)
    game.advance(DAY)
    earned = reloaded(game).state.record.achievements.keys()
    assert earned & {"trial_1", "trial_mastered", "trial_combined"} == {"trial_combined"}


def test_every_top_grade_can_be_reached_but_neither_by_the_law_alone_nor_by_the_decree_alone():
    assert len(COMBINED) * TRIAL_RULES.combined_every_days > 365
    for pair, (second, third) in COMBINED.items():
        law = law_of(pair)
        assert 1 < second < third <= harmony(law, FITTED_PLANS[pair]), pair
        assert max(harmony(law, FITTED_PLANS[law.trial.id]), TRIAL_RULES.decree_qi) < third, pair
    assert FITTED_PLANS.keys() == {*TRIALS, *COMBINED}


@pytest.mark.verify
@pytest.mark.parametrize("pair", COMBINED)
def test_each_lasts_as_long_as_a_trial_should(pair):
    assert is_well_paced(days_to_finish(pair, law_of(pair).usual), days_to_finish(pair, FITTED_PLANS[pair]))
