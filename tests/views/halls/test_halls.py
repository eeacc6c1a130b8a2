from decimal import Decimal
from math import prod

import pytest

from fangcun import BuyLevels, Game, Pat, Refused
from fangcun.content.halls.halls import HALLS
from fangcun.content.halls.mountains import PLOTS
from fangcun.game.guide.steps import SeeScreen
from fangcun.kernel.clock import HOUR
from fangcun.sect.halls.layout import MoveHall
from fangcun.sect.halls.nodes import BuyNode
from fangcun.sect.production.recipes import SetArray, SetRecipes
from tests.playing import sect_with, unguided
from tests.views.contexts import grown, late, view


def craft(game, hall):
    return view(game, "halls", hall=hall, page="craft").detail.craft


def marker(game, hall):
    return next(each for each in view(game, "halls").halls if each.id == hall)


def test_a_locked_hall_says_what_opens_it_until_that_is_done():
    game, opens = Game.new(1), HALLS["sword_forge"].opens
    lock = view(game, "halls", hall="sword_forge").detail.lock
    assert lock.task == f"Raise Iron Mine to level {opens.level}"
    assert lock.progress.text == f"1/{opens.level}"
    assert marker(game, "sword_forge").locked

    game.advance(HOUR)
    game.apply(BuyLevels("iron_mine", opens.level - 1))
    assert view(game, "halls", hall="sword_forge").detail.lock is None
    assert not marker(game, "sword_forge").locked


@pytest.mark.parametrize("count", [1, 10, 25, 100, "max"])
def test_an_offer_looks_affordable_exactly_when_the_game_accepts_it(count):
    game = grown(6)
    game.advance(HOUR)
    for hall in list(game.sect.state.halls):
        detail, before = view(game, "halls", hall=hall, count=count).detail, game.sect.level(hall)
        if detail.offer.affordable:
            game.apply(BuyLevels(hall, count))
            assert game.sect.level(hall) == before + detail.count
        else:
            assert detail.offer.share < 1
            with pytest.raises(Refused):
                game.apply(BuyLevels(hall, count))


def test_an_offer_fills_and_counts_down_while_the_player_saves():
    game = Game.new(1)
    before = view(game, "halls", count=5).detail.offer
    game.advance(5000)
    after = view(game, "halls", count=5).detail.offer
    assert before.share < after.share < 1
    assert " · in " in after.note
    assert before.note != after.note


def test_a_long_wait_says_that_it_is_at_the_present_rate():
    assert view(Game.new(1), "halls", count=9).detail.offer.note.endswith("m at this rate")


def test_a_price_that_no_wait_will_meet_names_the_missing_item():
    game = sect_with(levels={"herb_field": 5})
    game.apply(SetRecipes("herb_field", ["grow_rice"]))
    detail = view(game, "halls", hall="herb_field", count=10).detail
    assert detail.offer.note.endswith("Spirit Herb")
    assert next(item for item in detail.leap.items if item.id == "herb").short


def test_the_beads_start_again_after_a_leap():
    game = Game.new(1)
    game.advance(24 * HOUR)
    game.apply(BuyLevels("herb_field", 8))
    leap = view(game, "halls", hall="herb_field").detail.leap
    assert (leap.done, leap.level) == (9, 10)
    game.apply(BuyLevels("herb_field"))
    leap = view(game, "halls", hall="herb_field").detail.leap
    assert (leap.done, leap.level) == (0, 20)


def test_the_multipliers_shown_make_the_total_shown():
    game = Game.new(1)
    game.apply(Pat())
    shown = view(game, "breakdown", hall="herb_field").breakdown
    assert "A pat" in [step.source for step in shown.steps]
    product = prod(Decimal(step.value.removeprefix("×")) for step in shown.steps)
    base, total = (Decimal(text.removesuffix("/s")) for text in (shown.base, shown.total))
    assert base * product == pytest.approx(total, rel=Decimal("0.002"))


def test_a_recipe_above_the_halls_level_is_listed_but_cannot_be_chosen():
    recipes = craft(Game.new(1), "herb_field").recipes
    assert [(recipe.supply, recipe.changes) for recipe in recipes] == [
        ("Gathered from the land", []),
        ("At Lv 5", []),
        ("At Lv 10", []),
    ]


def test_an_unknown_hall_shows_the_goals():
    assert view(Game.new(1), "halls", hall="nowhere").detail.id == "iron_mine"


def test_only_the_mountain_on_show_is_drawn_and_it_follows_the_picked_hall():
    game = late(realm=3)
    assert [each.realm for each in view(game, "halls").mountains] == [1, 2, 3]
    assert {HALLS[each.id].realm for each in view(game, "halls").halls} == {3}
    game.apply(MoveHall("herb_field", HALLS["jade_pool"].plot))
    shown = view(game, "halls", hall="herb_field")
    assert (shown.realm, len(shown.halls)) == (2, 8)
    assert view(game, "halls", hall="herb_field", mountain=3).realm == 3
    assert view(game, "halls", hall="herb_field", mountain=4).realm == 2


def test_a_hall_whose_plot_was_taken_is_shown_where_it_will_be_built():
    game = sect_with(qi=10**9, levels={"iron_mine": 9})
    game.apply(MoveHall("iron_mine", HALLS["sword_forge"].plot))
    mortal = [(plot.x, plot.y) for plot in PLOTS.values() if plot.realm == 1]
    assert [(each.at.x, each.at.y) for each in view(game, "halls").halls] == mortal
    shown = marker(game, "sword_forge").plot
    game.apply(BuyLevels("sword_forge"))
    assert game.sect.state.halls["sword_forge"].plot == shown == HALLS["iron_mine"].plot


def test_only_the_picked_halls_links_carry_a_factor():
    links = view(late(realm=1), "halls", hall="alchemy_room").links
    assert len([link for link in links if link.factor]) == 4 < len(links)
    assert any(link.kinds == ["Supply"] and "Neighbours" in link.note for link in links)


def test_a_badges_factor_is_that_of_what_it_names():
    links = view(late(realm=1), "halls", hall="alchemy_room").links
    supply = next(link for link in links if link.kinds == ["Supply"])
    assert f"Supply {supply.factor}" in supply.note


def test_a_badge_counts_more_than_two_kinds_and_its_note_names_them():
    game = late()
    lit = [link for name in HALLS for link in view(game, "halls", hall=name).links if link.factor]
    many = [link for link in lit if link.strength > 2]
    assert many
    for link in many:
        assert link.kinds == [f"{link.strength} ties"]
        assert len(link.note.split(" · ")) == link.strength + 1


def test_what_is_not_unlocked_stays_out_of_sight():
    game = unguided(sect_with(levels={"spirit_grove": 12}))
    shown, made = view(game, "halls"), craft(game, "spirit_grove")
    assert (shown.links, shown.layout.rules, made.array, made.slots) == ([], [], None, "")
    assert not any(each.mastery or each.quality or each.byproduct for each in made.recipes)
    timber = craft(late(realm=1), "spirit_grove").recipes[0]
    assert all((timber.mastery, timber.quality, timber.byproduct))


def test_bedrock_waits_until_the_guide_brings_in_cultivation():
    game = Game.new(1)
    assert view(game, "halls").layout is None
    game.apply(SeeScreen("realm"))
    assert view(game, "halls").layout.bedrock == "1"


def test_with_no_hall_picked_the_scroll_shows_the_goals_even_on_an_older_mountain():
    assert view(Game.new(1), "halls").detail.id == "iron_mine"
    shown = view(sect_with(realm=2), "halls")
    assert (shown.detail.id, shown.realm) == ("iron_mine", 1)


def test_each_change_of_rotation_on_offer_is_accepted():
    game = late(realm=1)
    for recipe, label in ((1, "Add to rotation"), (0, "Take out"), (2, "Switch to this")):
        changes = {each.label: each for each in craft(game, "herb_field").recipes[recipe].changes}
        game.apply(SetRecipes("herb_field", changes[label].recipes))
    assert game.sect.state.halls["herb_field"].recipes == ["pick_tea"]


def test_an_array_is_offered_only_while_one_is_spare():
    game = late(realm=1)
    for hall in HALLS:
        if not craft(game, hall).array.can_have:
            break
        game.apply(SetArray(hall, "first"))
    with pytest.raises(Refused, match="array"):
        game.apply(SetArray(hall, "first"))
    assert craft(game, "herb_field").array.can_have


def test_a_node_looks_affordable_exactly_when_the_game_accepts_it():
    game, bought = sect_with(qi=10**4, levels={"herb_field": 8}), 0
    for index in range(12):
        line = view(game, "halls", hall="herb_field", page="nodes").detail.nodes.lines[index]
        if line.affordable:
            game.apply(BuyNode("herb_field", line.id))
            bought += 1
        else:
            with pytest.raises(Refused):
                game.apply(BuyNode("herb_field", line.id))
    assert 0 < bought < 12
    assert view(game, "halls", hall="herb_field", page="nodes").detail.nodes.owned == f"{bought}/60"


def test_a_gate_as_the_goal_names_no_hall():
    assert view(late(realm=1), "halls").goal.hall is None


def test_under_a_boost_a_level_shows_the_rate_that_its_payback_counts():
    game = Game.new(1)
    assert view(game, "halls", hall="iron_mine").detail.returns == "+0.6/s · pays back in 33s"
    game.apply(Pat())
    assert (
        view(game, "halls", hall="iron_mine").detail.returns == "+1.2/s (normally +0.6/s) · pays back in 33s"
    )
