"""Naming, choosing and decorating the island, and dressing the companions."""

import pytest

from fangcun import Game, Refused
from fangcun.content.keepsakes.keepsakes import KEEPSAKE_RULES, KEEPSAKES
from fangcun.game.keepsakes.island import ChooseIsland, NameSect, PlaceDecoration, StoreDecoration
from fangcun.game.keepsakes.state import Placed
from fangcun.game.keepsakes.wardrobe import Dress, wearers
from fangcun.kernel.clock import HOUR
from fangcun.sect.disciples.roster import Ascend
from fangcun.sect.state import Outfit
from tests.game.keepsakes.owning import owning
from tests.playing import digest, perfect, refusal, reloaded, sect_with
from tests.saves.aged import sect_at
from tests.views.contexts import view

PLANTS = [each.id for each in KEEPSAKES.values() if each.kind == "plant"]


def outfit_of(game, disciple):
    return next(each.look.outfit for each in wearers(game.sect) if each.id == disciple)


def test_the_name_is_cleaned_kept_and_shown_on_the_pet():
    game = Game.new(1)
    game.apply(NameSect(" \u202e躺平<b>宗 "))
    assert view(reloaded(game), "pet").home.name == "躺平<b>宗"
    assert refusal(game, NameSect("x" * 21)) == "refused.name_length"
    game.apply(NameSect("\u200b"))
    assert view(game, "pet").home.name == ""


def test_any_island_reached_is_shown_with_the_halls_built_in_its_realm():
    game = sect_with(realm=2, levels={"iron_mine": 1, "peach_garden": 1})
    assert (view(game, "pet").realm, view(game, "pet").home.halls) == (2, ["peach_garden"])
    game.apply(ChooseIsland(1))
    pet = view(game, "pet")
    assert (pet.realm, pet.home.halls) == (1, ["herb_field", "spirit_grove", "iron_mine"])
    assert refusal(game, ChooseIsland(3)) == "keepsakes.refused.island_not_reached"
    game.apply(ChooseIsland(None))
    assert view(game, "pet").realm == 2


def test_a_full_island_refuses_one_more_but_lets_its_decorations_move():
    game, most = owning(Game.new(1)), KEEPSAKE_RULES.most_placed
    for plant in PLANTS[:most]:
        game.apply(PlaceDecoration(plant, 100, 200))
    assert refusal(game, PlaceDecoration(PLANTS[most], 100, 200)) == "keepsakes.refused.island_full"
    game.apply(PlaceDecoration(PLANTS[1], 50, 60, flipped=True))
    back = view(reloaded(game), "pet").home.decorations[0]
    assert (back.id, back.x, back.y, back.flipped) == (PLANTS[1], 50, 60, True)
    game.apply(StoreDecoration(PLANTS[0]))
    game.apply(PlaceDecoration(PLANTS[most], 100, 200))
    assert set(game.state.keepsakes.placed) == set(PLANTS[1 : most + 1])


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (PlaceDecoration("orchid", 100, 200), "keepsakes.refused.not_found"),
        (PlaceDecoration("cat_ears", 100, 200), "keepsakes.refused.not_a_decoration"),
        (PlaceDecoration("bamboo", 100, 9000), "refused.bad_command"),
        (Dress(1, "head", "straw_hat"), "keepsakes.refused.not_found"),
        (Dress(1, "robe", "cat_ears"), "keepsakes.refused.wrong_slot"),
        (Dress(99, "head", "cat_ears"), "keepsakes.refused.not_a_companion"),
    ],
)
def test_what_cannot_be_is_refused_with_its_cause(command, reason):
    assert refusal(owning(Game.new(1), "bamboo", "cat_ears"), command) == reason


def test_a_companion_keeps_their_clothes_on_ascending_and_can_still_be_dressed():
    game = owning(Game.new(1))
    game.apply(Dress(1, "head", "cat_ears"))
    perfect(game, 1)
    game.apply(Ascend(1))
    assert outfit_of(game, 1) == Outfit(head="cat_ears")
    twin = reloaded(game)
    for each in (game, twin):
        each.apply(Dress(1, "robe", "tiger_suit"))
        each.apply(Dress(1, "head", None))
    assert (outfit_of(game, 1), outfit_of(game, 2)) == (Outfit(robe="tiger_suit"), None)
    assert digest(game) == digest(twin)


def test_keepsakes_change_no_rate_and_no_other_luck():
    plain, adorned = sect_at("day_3"), owning(sect_at("day_3"))
    plain.apply(ChooseIsland(None))
    for command in (NameSect("Nap"), PlaceDecoration("money_tree", 80, 190), Dress(1, "robe", "carp_robe")):
        adorned.apply(command)
    for each in (plain, adorned):
        each.advance(6 * HOUR)
    assert adorned.readings() == plain.readings()
    assert adorned.world.chance == plain.world.chance


@pytest.mark.parametrize(
    "spoil",
    [
        lambda game: game.state.keepsakes.found.update(unicorn=0),
        lambda game: game.state.keepsakes.unseen.append("orchid"),
        lambda game: game.state.keepsakes.placed.update(orchid=Placed(100, 100)),
        lambda game: game.state.keepsakes.placed.update(cat_ears=Placed(100, 100)),
        lambda game: setattr(game.state.keepsakes, "island", 2),
        lambda game: setattr(game.sect.disciple(1).look, "outfit", Outfit(head="straw_hat")),
        lambda game: setattr(game.sect.disciple(1).look, "outfit", Outfit(robe="cat_ears")),
    ],
)
def test_a_save_that_the_rules_could_not_have_made_is_refused(spoil):
    game = reloaded(owning(Game.new(1), "cat_ears"))
    spoil(game)
    with pytest.raises(Refused):
        reloaded(game)
