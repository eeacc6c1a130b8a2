import pytest

from fangcun import BuyLevels
from fangcun.content.production.crafts import RECIPES
from fangcun.sect.halls.layout import MoveHall, link_kinds
from fangcun.sect.income import explain_hall_qi, hall_qi
from fangcun.sect.production.artisanry import offerings
from fangcun.sect.production.recipes import SetRecipes
from tests.playing import plenty, refusal, sect_with

pytestmark = pytest.mark.usefixtures("exact")


def test_a_supplier_next_door_raises_qi_insight_and_training():
    game = sect_with(levels={"alchemy_room": 5}, unlocks=["synergy"])
    sect = game.sect
    game.apply(MoveHall("alchemy_room", "mortal_l"))

    def rates():
        return hall_qi(sect, "alchemy_room"), sect.state.insight.rate, sect.disciple(1).training.rate

    apart = rates()
    game.apply(MoveHall("alchemy_room", "mortal_h"))
    assert all(near > far for near, far in zip(rates(), apart, strict=True))
    assert "link.supply" in [step.source.key for step in explain_hall_qi(sect, "alchemy_room").steps]


def test_moving_is_free_and_trades_places():
    game = sect_with(qi=7)
    halls = game.sect.state.halls
    plots = halls["herb_field"].plot, halls["iron_mine"].plot
    game.apply(MoveHall("herb_field", plots[1]))
    assert (halls["iron_mine"].plot, halls["herb_field"].plot, game.sect.qi) == (*plots, 7)
    assert refusal(game, MoveHall("herb_field", "dao_a")) == "refused.no_such_plot"


def test_a_new_hall_takes_a_free_plot_if_its_own_is_taken():
    game = sect_with(qi=10**6, levels={"iron_mine": 8})
    game.apply(MoveHall("herb_field", "mortal_i"))
    game.apply(BuyLevels("sword_forge"))
    assert len({hall.plot for hall in game.sect.state.halls.values()}) == 4


@pytest.mark.parametrize(
    ("realm", "kind", "lower", "upper"),
    [
        (2, "generating", "spirit_grove", "sword_forge"),
        (4, "stair", "herb_field", "sword_forge"),
        (5, "yin_yang", "herb_field", "ancestral_hall"),
    ],
)
def test_a_realms_rule_makes_a_new_kind_of_good_neighbour(realm, kind, lower, upper):
    def kinds(realm):
        game = sect_with(realm=realm, levels={upper: 30}, unlocks=["synergy"])
        if upper == "ancestral_hall":
            game.apply(SetRecipes(upper, ["bless_sword"]))
        return link_kinds(game.sect, lower, upper, by_stair=True)

    assert kind in kinds(realm)
    assert kind not in kinds(realm - 1)


def test_in_the_divine_realm_variety_pays():
    def made(realm, recipes):
        game = sect_with(realm=realm, levels={"iron_mine": 9}, items=plenty(), unlocks=["recipe_queue"])
        game.apply(SetRecipes("iron_mine", recipes))
        return offerings(game.sect, game.sect.flows), hall_qi(game.sect, "herb_field")

    one, two = ["dig_iron"], ["dig_iron", "dig_cinnabar"]
    assert RECIPES[two[1]].tier == RECIPES[two[0]].tier
    assert made(2, two) == made(2, one)
    assert all(more > fewer for more, fewer in zip(made(3, two), made(3, one), strict=True))
