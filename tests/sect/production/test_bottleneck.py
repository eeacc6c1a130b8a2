from fangcun import Game
from fangcun.kernel.clock import DAY
from fangcun.sect.production.bottleneck import bottleneck
from fangcun.sect.production.recipes import SetRecipes
from tests.playing import sect_with


def forging(**levels):
    """Ore and timber become ingots, and those dark iron."""
    ample = {"herb_field": 95, "spirit_grove": 95, "iron_mine": 95, "qi_array": 15, "sword_forge": 15}
    return sect_with(levels=ample | {"training_ground": 5} | levels)


def settled(game):
    game.advance(DAY)
    return bottleneck(game.sect, {})


def test_a_sect_that_only_gathers_has_no_bottleneck():
    assert bottleneck(Game.new(1).sect, {}) is None


def test_a_shortage_is_traced_up_the_chain_to_what_nobody_makes():
    game = forging()
    game.apply(SetRecipes("iron_mine", ["dig_cinnabar"]))
    found = settled(game)
    assert (found.item, found.cause) == ("iron_ore", "unmade")
    assert set(found.halls) == {"sword_forge", "qi_array", "training_ground"}


def test_a_maker_that_lacks_nothing_but_is_too_small_is_the_bottleneck():
    found = settled(forging(sword_forge=1, training_ground=95, qi_array=25))
    assert found == ("iron_ingot", "slow", ["training_ground"])


def test_a_stock_that_is_running_down_is_named_before_it_slows_anything():
    game = sect_with(levels={"alchemy_room": 25}, items={"herb": 1000})
    assert bottleneck(game.sect, {}) == ("herb", "draining", ["alchemy_room"])


def test_goods_held_for_a_leap_are_told_apart_from_a_shortage():
    game = sect_with(levels={"herb_field": 9, "alchemy_room": 25})
    game.advance(1)
    assert bottleneck(game.sect, {}) == ("herb", "saving", ["alchemy_room"])


def test_a_scrap_that_runs_out_is_not_blamed_on_a_missing_recipe():
    game = sect_with(levels={"iron_mine": 15})
    game.apply(SetRecipes("iron_mine", ["resmelt_slag"]))
    assert settled(game) == ("slag", "scrap", ["iron_mine"])
