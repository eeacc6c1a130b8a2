import pytest

from fangcun import BuyLevels
from fangcun.kernel.clock import DAY, GRID, HOUR
from fangcun.sect.income import explain_hall_qi
from fangcun.sect.production.recipes import SetRecipes
from tests.playing import refusal, sect_with, without_crits

pytestmark = pytest.mark.usefixtures("exact")

HUNGRY_FORGE = {"iron_mine": 2, "spirit_grove": 12, "sword_forge": 25}


def forge(game):
    (run,) = game.sect.flows.runs["sword_forge"]
    return run


def recipe_factor(game):
    steps = explain_hall_qi(game.sect, "sword_forge").steps
    return next(step.value for step in steps if step.source.key == "source.recipe")


def test_a_chain_turns_its_inputs_into_its_output_by_the_recipe():
    game = sect_with(levels={"iron_mine": 15, "spirit_grove": 15, "sword_forge": 8})
    without_crits(game)
    mined = game.sect.flows.made["iron_ore"] * 3600
    game.advance(HOUR)
    ingots = game.sect.held("iron_ingot")
    assert ingots > 100
    assert game.sect.held("iron_ore") == pytest.approx(mined - 2 * ingots)


def test_a_recipe_draws_on_the_storehouse_and_then_runs_as_fast_as_it_is_fed():
    game = sect_with(levels=HUNGRY_FORGE, items={"iron_ore": 500})
    without_crits(game)
    supplied = recipe_factor(game)
    assert forge(game).supply == 1
    game.advance(2 * HOUR)
    assert game.sect.state.marks == {"iron_ore": "dry"}
    assert forge(game).short_of == "iron_ore"
    assert 2 * forge(game).rate == pytest.approx(game.sect.flows.made["iron_ore"])
    assert 1 < recipe_factor(game) < supplied


def test_a_dry_mark_clears_once_the_stock_holds_ten_minutes_of_demand():
    game = sect_with(qi=10**9, levels=HUNGRY_FORGE, items={"timber": 10**6})
    without_crits(game)
    game.advance(HOUR)
    assert game.sect.state.marks == {"iron_ore": "dry"}
    game.apply(BuyLevels("iron_mine", 6))  # one more, and it would save for a leap
    ten_minutes = game.sect.flows.wanted["iron_ore"] * 600
    while game.sect.held("iron_ore") < ten_minutes:
        assert game.sect.state.marks == {"iron_ore": "dry"}
        assert game.now < DAY
        game.advance(GRID)
    game.advance(GRID)
    assert game.sect.state.marks == {}


def test_no_chain_can_eat_the_goods_that_a_leap_waits_for():
    game = sect_with(qi=10**9, levels={"iron_mine": 9, "spirit_grove": 61, "sword_forge": 61})
    assert game.sect.state.marks["iron_ore"] == "saving"
    assert forge(game).rate > 0
    game.advance(DAY)
    assert game.sect.state.marks["iron_ore"] == "dry"
    game.apply(BuyLevels("iron_mine"))
    assert game.sect.level("iron_mine") == 10


def test_a_hall_can_change_to_another_of_its_recipes():
    game = sect_with(levels={"iron_mine": 5})
    game.apply(SetRecipes("iron_mine", ["dig_cinnabar"]))
    game.advance(HOUR)
    assert game.sect.held("cinnabar") > 0
    assert game.sect.held("iron_ore") == 0


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (SetRecipes("iron_mine", ["dig_cinnabar"]), "refused.recipe_locked"),
        (SetRecipes("iron_mine", ["gather_herb"]), "refused.no_such_recipe"),
        (SetRecipes("iron_mine", []), "refused.recipe_count"),
        (SetRecipes("library", ["carve_slip"]), "refused.hall_not_built"),
    ],
)
def test_a_recipe_that_the_hall_cannot_run_is_refused(command, reason):
    assert refusal(sect_with(), command) == reason


def test_a_recipe_gets_a_share_of_the_halls_time_for_each_of_its_five_slots():
    game = sect_with(realm=4, levels={"iron_mine": 5}, unlocks=["recipe_queue"])
    rotation = ["dig_iron"] * 4 + ["dig_cinnabar"]
    game.apply(SetRecipes("iron_mine", rotation))
    assert [run.share * 5 for run in game.sect.flows.runs["iron_mine"]] == [4, 1]
    assert refusal(game, SetRecipes("iron_mine", [*rotation, "dig_iron"])) == "refused.recipe_count"
