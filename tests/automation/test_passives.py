"""Each mechanism that works by itself changes what happens."""

import pytest

from fangcun import BuyLevels
from fangcun.content.halls.halls import HALL_RECIPES, HALLS
from fangcun.content.production.crafts import RECIPES
from fangcun.kernel.clock import DAY, HOUR
from fangcun.kernel.numbers import in_game_context
from fangcun.sect.production.recipes import SetArray, SetRecipes
from fangcun.text.translator import Translator
from fangcun.views.automation.passives import PASSIVES
from tests.automation.sects import last_realm
from tests.playing import plenty, refusal, reloaded, sect_with
from tests.views.contexts import view

MORTAL = {hall.id: 30 for hall in HALLS.values() if hall.realm == 1}


def pair(mechanism, *others, span=0, **holdings):
    """The same sect with the mechanism and without it."""
    games = [sect_with(unlocks=unlocks, **holdings) for unlocks in ([mechanism, *others], others)]
    for game in games:
        game.advance(span)
    assert not games[1].sect.has(mechanism)
    return games


def test_mastery_raises_qi():
    on, off = pair("mastery", levels={"herb_field": 15}, span=HOUR // 5)
    assert on.sect.state.qi.rate > off.sect.state.qi.rate


def test_synergy_raises_qi():
    on, off = pair("synergy", levels=MORTAL)
    assert on.sect.state.qi.rate > off.sect.state.qi.rate


def test_quality_raises_yield():
    on, off = pair("quality", "mastery", levels={"herb_field": 30}, span=HOUR)
    assert on.sect.flows.made["herb"] > off.sect.flows.made["herb"]


def test_by_products_arrive():
    recipe = next(each for each in RECIPES.values() if each.byproduct and each.hall in MORTAL)
    on, off = pair("byproducts", levels={recipe.hall: 50}, items=dict.fromkeys(recipe.inputs, 10**6))
    for game in (on, off):
        game.apply(SetRecipes(recipe.hall, [recipe.id]))
        game.advance(HOUR)
    assert on.sect.held(recipe.byproduct.item) > off.sect.held(recipe.byproduct.item)


def test_a_queue_makes_two_things_in_one_hall():
    hall = next(hall for hall in MORTAL if len({each.output for each in HALL_RECIPES[hall][:2]}) == 2)
    on, off = pair("recipe_queue", levels={hall: 50}, items=plenty())
    both = SetRecipes(hall, [each.id for each in HALL_RECIPES[hall][:2]])
    on.apply(both)
    assert [run.rate > 0 for run in on.sect.flows.runs[hall]] == [True, True]
    assert refusal(off, both) == "refused.recipe_count"


def test_an_array_lifts_the_porters_cap():
    game = last_realm()
    game.sect.add_items(plenty(10**12))
    game.sect.state.marks.clear()
    game = reloaded(game)
    runs = [run for runs in game.sect.flows.runs.values() for run in runs]
    capped = next(run for run in runs if run.rating.reach < run.rating.capacity)
    game.apply(SetArray(capped.recipe.hall, "normal"))
    assert game.sect.flows.runs[capped.recipe.hall][0].rate > capped.rate
    assert refusal(sect_with(), SetArray("herb_field", "normal")) == "refused.no_array"


def test_the_formula_names_every_multiplier():
    on, off = pair("breakdown", "synergy", levels=MORTAL)
    whole, short = (view(game, "breakdown", hall="herb_field").breakdown for game in (on, off))
    assert len(whole.steps) > len(short.steps)
    assert whole.total == short.total


def test_bulk_buying_does_in_one_command_what_takes_many():
    bulk, single = sect_with(qi=3000), sect_with(qi=3000)
    bulk.apply(BuyLevels("herb_field", "max"))
    single.apply(BuyLevels("herb_field"))
    assert bulk.sect.level("herb_field") > single.sect.level("herb_field") + 1


@pytest.mark.parametrize("mechanism", PASSIVES)
def test_what_a_passive_mechanism_gives_is_told_in_full(mechanism):
    game = sect_with(levels=MORTAL, unlocks="all")
    game.advance(DAY)
    facts = in_game_context(PASSIVES[mechanism])(game.sect)
    for key in (f"passive.{mechanism}.now", f"passive.{mechanism}.detail"):
        told = Translator("en").text(key, **facts)
        assert told != key
        assert "{" not in told
