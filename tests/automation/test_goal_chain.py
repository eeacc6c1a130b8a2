"""The goal chain reaches its goal when it says it will, and gives the halls back."""

import random
from decimal import Decimal

import pytest

from fangcun import BuyLevels
from fangcun.automation.goal_chain.goal import CancelGoal, GoalChain, GoalReached, SetGoal
from fangcun.automation.reserve import SetReserve
from fangcun.automation.switches import SetSteward
from fangcun.content.production.crafts import ITEMS, RECIPES
from fangcun.kernel.clock import DAY, GRID, HOUR, MINUTE
from fangcun.sect.production.recipes import SetRecipes
from fangcun.text.translator import Translator
from fangcun.views.automation.goal_chain import GoalChainParams
from fangcun.views.context import ViewContext
from fangcun.views.screens import SCREENS
from tests.automation.goals import goal_of, one_at_a_time, seeded_goal, time_to_reach, workshop
from tests.fate.luck import only
from tests.playing import digest, plenty, refusal, reloaded, sect_with, without_crits

SWORD = "primordial_sword"


def seeds(quick, thorough):
    return [*range(quick), *(pytest.param(n, marks=pytest.mark.verify) for n in range(quick, thorough))]


def page(game, **params):
    return SCREENS["goal_chain"].draw(ViewContext(game, Translator("en")), GoalChainParams(**params)).plan


def is_given_back(game):
    state = game.sect.state
    return not (state.quotas or state.earmarks or any(hall.orders for hall in state.halls.values()))


def assert_on_time(game, item, count):
    plain = one_at_a_time(game, item, count)
    game.apply(SetGoal(item, count))
    forecast = goal_of(game).finish - game.now
    took = time_to_reach(game, 2 * forecast)
    assert took == pytest.approx(forecast, rel=0.1)
    assert took <= plain
    assert is_given_back(game)


@pytest.mark.parametrize("seed", seeds(8, 200))
def test_a_goal_is_reached_within_a_tenth_of_its_forecast_and_no_later_than_one_recipe_at_a_time(seed):
    assert_on_time(*seeded_goal(seed))


@pytest.mark.parametrize("count", [1, 50])
def test_the_primordial_sword_is_made_from_nothing_on_time(count):
    assert_on_time(workshop(), SWORD, count)


@pytest.mark.verify
@pytest.mark.parametrize("item", ITEMS)
def test_every_item_can_be_a_goal(item):
    assert_on_time(workshop(), item, 300)


@pytest.mark.parametrize("seed", seeds(3, 30))
def test_cuts_reloads_and_looks_at_the_plan_change_nothing(seed):
    whole, item, count = seeded_goal(seed)
    whole.apply(SetGoal(item, count))
    cut, dice = reloaded(whole), random.Random(seed)
    spans = [dice.randrange(dice.choice((GRID, 10 * MINUTE, 3 * HOUR))) for _ in range(12)]
    whole.advance(sum(spans))
    for span in spans:
        cut.advance(span)
        page(cut), page(cut, item=SWORD)
        cut = reloaded(cut)
    assert digest(cut) == digest(whole)


@pytest.mark.parametrize("on", [False, True])
def test_only_a_steward_on_duty_makes_what_no_hall_is_set_to_make(on):
    game = workshop(1)
    game.apply(SetGoal("qi_pill", 20))
    game.apply(SetSteward("goal_chain", on))
    reached = only(GoalReached, game.advance(HOUR))
    assert [(event.notice, event.item) for event in reached] == [("goal", "qi_pill")] * on
    assert (game.sect.held("qi_pill") >= 20) == on
    assert is_given_back(game)


def test_cancelling_gives_the_halls_back_with_what_the_player_has_set_meanwhile():
    game, untouched = workshop(), workshop()
    game.apply(SetGoal(SWORD))
    assert not is_given_back(game)
    for each in (game, untouched):
        each.apply(SetRecipes("herb_field", ["grow_rice"]))
    game.apply(CancelGoal())
    assert game.sect.state.halls == untouched.sect.state.halls
    assert is_given_back(game)
    assert game.automation.steward(GoalChain).log[-1].what.key == "deed.give_up"
    assert refusal(game, CancelGoal()) == "rest.no_goal"


def test_ingredients_for_exactly_one_are_enough_with_no_hall_to_make_more():
    stock = RECIPES["forge_primordial_sword"].inputs
    game = without_crits(sect_with(realm=5, levels={"heart_summit": 9}, items=stock, unlocks="all"))
    game.apply(SetGoal(SWORD))
    assert list(game.sect.state.quotas) == ["forge_primordial_sword"]
    assert time_to_reach(game, DAY)
    assert game.sect.held(SWORD) >= 1


def test_by_products_in_hand_spare_a_busy_hall():
    bare, stocked = workshop(1), workshop(1, items={"slag": 10**5})
    for game in (bare, stocked):
        game.apply(SetGoal("iron_ingot", 2000))
    assert "resmelt_slag" in stocked.sect.state.quotas
    assert goal_of(stocked).finish < goal_of(bare).finish


def test_a_hall_is_shared_between_steps_and_keeps_the_rest_of_its_time():
    game = workshop(1)
    game.apply(SetGoal("ward_talisman", 100))
    assert {"make_paper", "grind_ink", "draw_ward"} <= game.sect.state.halls["talisman_hall"].orders.keys()
    assert sum(game.sect.state.halls["herb_field"].orders.values()) == pytest.approx(1)
    assert game.sect.state.quotas["gather_herb"] < 0.5


def test_other_recipes_leave_the_plans_goods_alone():
    levels = {"training_ground": 1, "sword_forge": 1, "qi_array": 1, "portal": 50}
    stock = {"dark_iron": 20, "jade_slip": 10**4}
    free, planned = (without_crits(sect_with(levels=levels, items=stock, unlocks="all")) for _ in range(2))
    planned.apply(SetGoal("dark_iron", 21))
    for game in (free, planned):
        game.advance(10 * MINUTE)
    assert free.sect.held("dark_iron") < 10
    assert planned.sect.held("dark_iron") >= 20


def test_the_plan_makes_anew_what_the_reserve_holds():
    game = workshop(1, items={"herb": 5000})
    game.apply(SetGoal("qi_pill", 300))
    game.apply(SetReserve("herb", Decimal(5000)))
    while goal_of(game):
        game.advance(MINUTE)
        assert game.sect.held("herb") >= 5000
        assert game.now < DAY


def test_a_goal_out_of_reach_says_what_is_missing_and_starts_once_that_is_there():
    game = sect_with(qi=10**30, levels={"alchemy_room": 8}, items=plenty() | {"qi_pill": 0}, unlocks="all")
    assert page(game, item=SWORD, count=10**6 + 1).obstacles == [
        Translator("en").text(
            "chain.needs_realm", **names("forge_primordial_sword"), realm=Translator("en").text("realm.dao")
        )
    ]
    (unbuilt,) = page(game, item="array_disc", count=10**6 + 1).obstacles
    assert unbuilt.endswith("it is not built")
    game.apply(SetGoal("qi_pill", 5))
    game.advance(HOUR)
    assert page(game).obstacles[0].endswith("at level 10, and it is at 8")
    assert game.automation.steward(GoalChain).resting.key == "chain.needs_level"
    assert is_given_back(game)
    game.apply(BuyLevels("alchemy_room", 2))
    assert time_to_reach(game, 10 * MINUTE)


def names(recipe):
    translator = Translator("en")
    return {
        "recipe": translator.text(f"recipe.{recipe}"),
        "hall": translator.text(f"hall.{RECIPES[recipe].hall}"),
    }


def test_the_plan_flags_the_hall_whose_next_levels_would_shorten_it():
    levels = {"herb_field": 30, "alchemy_room": 1}
    slow, raised = (sect_with(levels=levels | more, unlocks="all") for more in ({}, {"alchemy_room": 2}))
    for game in (slow, raised):
        game.apply(SetGoal("qi_powder", 50))
    assert [node.id for node in page(slow).graph.nodes if node.state == "bottleneck"] == ["qi_powder"]
    assert goal_of(raised).finish == pytest.approx(goal_of(slow).finish / 2, rel=0.02)


def test_a_goal_must_be_a_real_item_that_is_not_yet_in_hand():
    game = workshop(1, items={"herb": 5})
    assert refusal(game, SetGoal("cake")) == "refused.no_such_goal"
    assert refusal(game, SetGoal("herb", 5)) == "refused.goal_in_hand"
    assert refusal(game, SetGoal("herb", 0)) == "refused.bad_command"
    assert refusal(sect_with(), SetGoal("herb", 50)) == "refused.not_unlocked"
