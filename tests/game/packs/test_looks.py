"""A pack's companions, clothes, decorations and islands: their checks, choosing them, and doing without."""

import pytest

from fangcun import Game, Refused
from fangcun.content.keepsakes.keepsakes import KEEPSAKE_RULES
from fangcun.content.packs.looks import CLOTHING, COMPANION
from fangcun.content.packs.own import own_rows
from fangcun.game.keepsakes.island import ChooseIsland, PlaceDecoration
from fangcun.game.keepsakes.wardrobe import Dress
from fangcun.game.packs.looks import (
    ChoosePackIsland,
    ForgetPackThings,
    PlaceFromPack,
    StoreFromPack,
    WearFromPack,
    look_of,
    used_refs,
)
from fangcun.kernel.clock import HOUR
from fangcun.sect.disciples.roster import Ascend
from fangcun.views.pet.lines import lines
from fangcun.views.pet.situations import Moment
from fangcun.views.pet.speech import fitting
from tests.game.keepsakes.owning import owning
from tests.packs import HEAD, drawn, faults_of, loaded, png
from tests.playing import perfect, refusal, reloaded
from tests.saves.aged import sect_at

ROWS = """
[companion cat]
name = Cat
walk = a.png
[clothing hat]
name = Hat
slot = head
picture = a.png
[decoration 石頭]
name = Rock
picture = a.png
[island isle]
name = Isle
picture = a.png
"""
REFS = ["test/cat", "test/hat", "test/isle", "test/石頭"]


@pytest.fixture(scope="module")
def packs():
    return loaded({"pack.txt": HEAD + ROWS, "a.png": png()})


def adorned(game):
    game.apply(WearFromPack(1, "companion", "test/cat"))
    game.apply(WearFromPack(2, "head", "test/hat"))
    game.apply(PlaceFromPack("test/石頭", 100, 200))
    game.apply(ChoosePackIsland("test/isle"))
    return game


def companion(text, width=8):
    """Its heading is on line 4, and `text` begins on line 6."""
    return {"pack.txt": f"{HEAD}[companion cat]\nname = Cat\n{text}", "a.png": png(width, 8)}


@pytest.mark.parametrize(
    ("width", "more", "frames"),
    [(5, "", 1), (15, "", 1), (24, "", 3), (24, "walk.frames = 1", 1), (30, "walk.frames = 5", 5)],
)
def test_frames_are_square_unless_they_are_counted(width, more, frames):
    (sheet,) = loaded(companion(f"walk = a.png\n{more}", width)).rows(COMPANION)["test/cat"].art.sheets
    assert (sheet.pose, sheet.frames) == ("walk", frames)


@pytest.mark.parametrize(
    ("text", "width", "line", "fault"),
    [
        ("", 8, 4, "no_pose"),
        ("walk = a.png", 30, 6, "uncounted_frames"),
        ("walk = a.png\nwalk.frames = 4", 30, 7, "uneven_frames"),
        ("walk = a.png", 8 * 17, 6, "many_frames"),
        ("walk = a.png\nwalk.frames = 0", 30, 7, "number"),
        ("walk = a.png\nheight = 500", 8, 7, "number"),
        ("walk = a.png\nslep = a.png", 8, 7, "misspelt"),
        ("walk = a.png\nsit.speed = 3", 8, 4, "lacks"),
    ],
)
def test_a_fault_is_told_once_with_its_line(text, width, line, fault):
    assert faults_of(companion(text, width)) == [("pack.txt", line, fault)]


def test_the_games_own_clothes_meet_the_same_checks():
    with pytest.raises(ValueError, match="head, robe, back"):
        own_rows(CLOTHING, "keepsakes", [{"id": "boots", "name": {"en": "Boots"}, "slot": "feet"}])


def test_what_is_chosen_is_shown_at_once(packs):
    game = adorned(Game.new(1))
    island = drawn(game, "island", packs)
    cat, hatted = island.home.attire
    assert (cat.who, bool(cat.companion), hatted.who, bool(hatted.head)) == (1, True, 2, True)
    assert [each.look.who for each in island.companions] == [1, 2, 3]
    assert [(each.id, each.art.picture.width) for each in island.home.decorations] == [("test/石頭", 8)]
    assert island.home.island
    assert island.from_packs.island == "test/isle"
    assert [(each.name, each.wearers) for each in island.from_packs.cards] == [
        ("Cat", [1]),
        ("Hat", [2]),
        ("Rock", []),
    ]
    assert drawn(game, "pet", packs).home == island.home
    assert drawn(game, "attire", packs).attire == island.home.attire


def test_without_its_pack_a_sect_shows_its_own_things_and_then_looks_as_before(packs):
    plain = owning(Game.new(1), "cat_ears")
    plain.apply(Dress(2, "head", "cat_ears"))
    game = adorned(reloaded(plain))
    before = drawn(game, "island", packs)
    game = reloaded(game)
    without, own = drawn(game, "island"), drawn(plain, "island")
    assert (without.home, without.companions) == (own.home, own.companions)
    assert without.from_packs.missing == sorted(used_refs(game.state)) == REFS
    assert drawn(reloaded(game), "island", packs) == before
    assert before.from_packs.missing == []


def test_a_thing_that_its_author_has_moved_to_another_slot_is_missing_from_the_old_one():
    game = adorned(Game.new(1))
    island = drawn(game, "island", loaded({"pack.txt": HEAD + ROWS.replace("head", "back"), "a.png": png()}))
    assert ([each.who for each in island.home.attire], island.from_packs.missing) == ([1], ["test/hat"])


def test_choosing_something_else_or_forgetting_gives_up_a_choice():
    game = adorned(owning(Game.new(1), "cat_ears"))
    game.apply(Dress(2, "head", "cat_ears"))
    game.apply(ChooseIsland(None))
    game.apply(StoreFromPack("test/石頭"))
    assert used_refs(game.state) == {"test/cat"}
    adorned(game).apply(ForgetPackThings(REFS[1:]))
    assert used_refs(game.state) == {"test/cat"}
    game.apply(WearFromPack(1, "companion", None))
    assert game.state.pack_looks == Game.new(1).state.pack_looks


def test_decorations_from_packs_share_the_islands_room():
    game, full = owning(Game.new(1), "bamboo"), "keepsakes.refused.island_full"
    for number in range(KEEPSAKE_RULES.most_placed):
        game.apply(PlaceFromPack(f"test/{number}", 100, 200))
    assert refusal(game, PlaceFromPack("test/more", 100, 200)) == full
    assert refusal(game, PlaceDecoration("bamboo", 100, 200)) == full
    game.apply(PlaceFromPack("test/0", 50, 60))
    assert game.state.pack_looks.placed["test/0"].x == 50


def test_only_a_companion_is_dressed_and_only_by_a_ref():
    game = Game.new(1)
    assert refusal(game, WearFromPack(99, "head", "test/hat")) == "keepsakes.refused.not_a_companion"
    for command in (WearFromPack(1, "head", "cat_ears"), ChoosePackIsland("../../isle")):
        with pytest.raises(Refused, match="ref"):
            game.apply(command)


def test_a_companion_keeps_their_look_on_ascending():
    game = adorned(Game.new(1))
    perfect(game, 1)
    game.apply(Ascend(1))
    assert (look_of(game.state, 1), look_of(game.state, 2)) == ("test/cat", None)


def test_pack_things_change_no_rate_no_luck_and_no_count(packs):
    plain, game = sect_at("day_3"), adorned(sect_at("day_3"))
    plain.apply(ChooseIsland(None))
    for each in (plain, game):
        each.advance(HOUR)
    assert (game.readings(), game.world.chance) == (plain.readings(), plain.world.chance)
    assert drawn(game, "keepsakes", packs) == drawn(plain, "keepsakes")


def test_a_looks_own_line_is_said_only_by_its_wearer_even_after_ascending():
    packs = loaded({"pack.txt": f"{HEAD}{ROWS}[line]\nwho = cat\nsay = Miaow", "a.png": png()})
    game = adorned(Game.new(1))
    perfect(game, 1)
    game.apply(Ascend(1))
    assert [len(lines()) in fitting(Moment(game, "patted", who, 12), packs) for who in (1, 2)] == [
        True,
        False,
    ]
