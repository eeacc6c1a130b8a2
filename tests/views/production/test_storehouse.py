from fangcun import Game
from fangcun.content.production.crafts import ITEMS, RECIPES
from fangcun.kernel.clock import DAY, MINUTE
from fangcun.sect.production.recipes import SetRecipes
from tests.playing import without_crits
from tests.views.contexts import grown, late, view


def test_every_item_stands_once_on_the_shelf_of_its_tier():
    shelves = view(late(), "storehouse").shelves
    placed = [(item.id, tier) for tier, shelf in enumerate(shelves) for item in shelf.items]
    assert sorted(placed) == sorted((item.id, item.tier) for item in ITEMS.values())


def test_an_item_shows_its_whole_stock_its_flow_and_its_maker():
    game = Game.new(1)
    without_crits(game)
    game.advance(10 * MINUTE)
    detail = view(game, "storehouse", item="herb").detail
    assert (detail.item.stock, detail.item.flow) == ("21", "+2.156/min")
    assert (detail.makers[0].name, detail.makers[0].flow) == ("Herb Field", "+2.156/min")


def test_an_item_that_runs_dry_is_marked_in_the_storehouse_and_in_the_hall_it_starves():
    game = grown(5)
    other = next(each for each in RECIPES.values() if each.hall == "iron_mine" and each.output != "iron_ore")
    game.apply(SetRecipes("iron_mine", [other.id]))
    assert "runs dry" in view(game, "storehouse", item="iron_ore").detail.warnings[0]
    game.advance(30 * DAY)
    assert view(game, "storehouse", item="iron_ore").detail.item.mark == "Run dry"
    halls = view(game, "halls", hall="sword_forge", page="craft")
    assert halls.detail.craft.recipes[0].supply == "Short of Common Iron: 0%"
    assert "sword_forge" in [hall.id for hall in halls.halls if hall.starved]


def test_only_what_the_realm_has_reached_is_on_the_shelves():
    shelves = view(Game.new(1), "storehouse").shelves
    assert len(shelves) == 5
    assert "slag" not in [item.id for shelf in shelves for item in shelf.items]


def test_a_scrap_is_made_by_the_recipes_that_leave_it():
    forge = view(late(realm=1), "storehouse", item="slag").detail.makers[0]
    assert (forge.hall, forge.flow[0]) == ("sword_forge", "+")
    assert forge.purpose.startswith("Left over from")
