"""What each law counts, and that each trial asks for a plan of its own."""

from decimal import Decimal
from typing import get_args

import pytest

from fangcun.bots.trial_pacing import best_borrowed, changes_to_top_grade, days_to_finish
from fangcun.bots.trials import FITTED_PLANS, play_as_usual, play_to_the_law
from fangcun.content.decrees.decrees import DECREES
from fangcun.content.trials.trials import FIT, PACES, TRIAL_RULES, TRIALS, Count, Plan, law_of
from fangcun.game.trials.counts import COUNTS, Survey
from fangcun.game.trials.harmony import harmony
from fangcun.game.trials.plans import founded, plan_of
from fangcun.game.trials.pocket import Pocket
from fangcun.game.trials.rewards import KEEPSAKE_OF
from fangcun.game.trials.running import present
from fangcun.kernel.clock import DAY, MINUTE
from fangcun.text.translator import Translator
from fangcun.views.common.estimates import round_duration
from tests.game.trials.worlds import inside, with_trials
from tests.views.contexts import view

pytestmark = pytest.mark.usefixtures("exact")

#  top                  grove(j)
#                          |
#  middle   talisman(f) - array(g) - herb(h) - forge(i)
#                                       |         |
#  foot     training(a)              alchemy(d) - mine(e)      and a stair from training up to talisman
PLAN = Plan(
    plots=dict(zip(TRIAL_RULES.halls, [f"mortal_{plot}" for plot in "hjeidgfa"], strict=True)),
    recipes={
        "herb_field": ["gather_herb"],
        "spirit_grove": ["fell_timber"],
        "iron_mine": ["dig_cinnabar"],
        "sword_forge": ["smelt_ingot"],
        "alchemy_room": ["grind_powder", "roll_qi_pill"],
        "qi_array": ["catch_dew"],
        "talisman_hall": ["grind_ink"],
        "training_ground": ["hammer_dark_iron"],
    },
    posts={
        "wood": "herb_field",
        "earth": "herb_field",
        "water": "iron_mine",
        "fire": "seclusion",
        "metal": "study",
    },
)
COUNTED = {  # herb, grove, mine, forge, alchemy, array, talisman, training
    "neighbour": "31222321",
    "only_neighbour": "01000001",
    "rival": "10211111",
    "mother_and_child": "00000000",
    "next_tier": "10120000",
    "peer": "10001101",
    "customer_next_door": "10000000",
    "supplier_above": "00012011",
    "step_to_supplier": "00020013",
    "tier": "00012022",
    "second_recipe": "00001000",
    "unstaffed": "01011111",
    "worker_at_the_foot": "00100000",
    "onlooker": "00022100",
    "master": "10000000",
    "dreaming_neighbour": "20200000",
    "scholar": "00100001",
    "fellow_faster": "00000000",
    "crafting": "00001010",
    "ingredient_next_door": "00001000",
    "unwatched": "00100000",
    "decree": "00010011",
}


def counted(count, plan):
    pocket = Pocket(law_of("lonely_peaks"), founded(plan, seed=0), Decimal(1))
    pocket.advance(MINUTE)
    survey = Survey(pocket.sect, DECREES["one_trick"])
    return "".join(str(int(COUNTS[count](survey, hall))) for hall in TRIAL_RULES.halls)


@pytest.mark.parametrize("count", COUNTS)
def test_each_count_on_a_known_mountain(count):
    assert counted(count, PLAN) == COUNTED[count]


def test_the_counts_that_the_known_mountain_leaves_at_nothing():
    swapped = PLAN.plots | {"iron_mine": "mortal_d", "alchemy_room": "mortal_e"}
    assert counted("mother_and_child", Plan(swapped, PLAN.recipes, PLAN.posts)) == "10000000"
    no_herbs = PLAN.recipes | {"herb_field": ["grow_rice"]}
    assert counted("fellow_faster", Plan(swapped, no_herbs, PLAN.posts)) == "00011000"


def test_every_count_is_some_trials_and_no_two_trials_share_a_count_a_reward_or_a_keepsake():
    used = [clause.per for trial in TRIALS.values() for clause in trial.clauses] + ["decree"]
    assert (
        sorted(used) == sorted(COUNTS) == sorted(name for kind in get_args(Count) for name in get_args(kind))
    )
    assert len({trial.reward.stat for trial in TRIALS.values()}) == len(TRIALS)
    assert KEEPSAKE_OF.keys() == TRIALS.keys()


@pytest.mark.parametrize("trial", TRIALS)
def test_the_top_grade_can_be_reached_but_not_with_another_trials_plan(trial):
    second, third = FIT.grades[trial]
    assert 1 < second < third <= harmony(law_of(trial), FITTED_PLANS[trial])
    assert best_borrowed(trial) < third


def test_the_page_promises_the_days_that_each_plan_really_takes():
    assert PACES.keys() == FITTED_PLANS.keys()
    trial = "crowded_house"  # Its harmony says least about its pace.
    for fitted, plan in ((False, law_of(trial).usual), (True, FITTED_PLANS[trial])):
        taken = round_duration(Translator("en"), int(days_to_finish(trial, plan) * DAY))
        assert taken in view(inside(trial, fitted=fitted), "trial_world").world.pace


@pytest.mark.parametrize("play", [play_as_usual, play_to_the_law])
def test_a_bot_enters_one_trial_at_a_time_with_its_own_kind_of_plan(play):
    game = with_trials()
    assert play(game)
    assert not play(game)
    expected = FITTED_PLANS["lonely_peaks"] if play is play_to_the_law else law_of("lonely_peaks").usual
    assert plan_of(present(game).state.sect) == expected


@pytest.mark.verify
@pytest.mark.parametrize("trial", TRIALS)
def test_a_plan_made_for_the_law_finishes_a_quarter_sooner_and_both_take_three_to_ten_days(trial):
    usual, fitted = days_to_finish(trial, law_of(trial).usual), days_to_finish(trial, FITTED_PLANS[trial])
    assert 3 <= fitted <= 0.75 * usual
    assert usual <= 10
    assert (usual, fitted) == pytest.approx(PACES[trial][:2], abs=0.01), "run `refit trials paces`"
    assert changes_to_top_grade(trial, most=2) is None
