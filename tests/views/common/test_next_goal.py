import re
from decimal import Decimal

import pytest

from fangcun import BuyLevels, Game
from fangcun.content.halls.halls import HALLS
from fangcun.kernel.clock import MINUTE, SECOND
from fangcun.sect.disciples.roster import SetFavourite
from tests.playing import sect_with
from tests.saves.aged import sect_at
from tests.views.contexts import late, view


def newest_at(hall, level):
    older = list(HALLS)[: list(HALLS).index(hall)]
    return sect_with(realm=HALLS[hall].realm, levels={**dict.fromkeys(older, 30), hall: level}, unlocks="all")


def test_the_pet_the_bar_and_the_halls_tell_the_same_goal_as_time_passes():
    game = Game.new(1)
    for turn in range(40):
        goal = view(game, "header").goal
        assert goal == view(game, "halls").goal
        assert view(game, "pet").goal.text == f"Next goal: {goal.task}\n{goal.wait}"
        game.advance(7 * SECOND)
        if turn == 20:
            game.apply(BuyLevels("iron_mine", 1))
    game.advance(5 * MINUTE)
    assert view(game, "pet").goal.time == "Ready"


def test_a_far_level_is_timed_by_the_next_one():
    goal = view(sect_with(levels={"iron_mine": 5, "sword_forge": 1}), "header").goal
    assert goal.task == "Raise Sword Forge to level 10"
    assert goal.wait.startswith("next level in ")


def test_the_pet_names_what_its_time_is_for():
    def label(game):
        return view(game, "pet").goal.label

    assert label(Game.new(1)) == "Goal: Iron Mine Lv 5"
    assert label(sect_with(levels={"iron_mine": 5})) == "Goal: Build Sword Forge"
    assert label(sect_with(levels={"iron_mine": 5, "sword_forge": 1})) == "Goal: Sword Forge Lv 2"
    assert label(late(realm=1)) == "Goal: Immortal Realm"


def test_a_leap_whose_goods_nobody_makes_names_them():
    game = newest_at("fusang_tree", 9)
    assert view(game, "header").goal.wait == "make more Sunrise Wood first"
    assert view(game, "pet").goal.time == "Needs you"


def test_an_offering_that_nobody_makes_asks_for_a_hall():
    game = sect_at("day_60")
    good = game.sect.state.heavens.offering.goods[0]
    good.made.set_rate(game.now, Decimal(0))
    assert view(game, "header").goal.wait == "set a hall to make it"


@pytest.mark.parametrize("hall", list(HALLS)[3::4])
def test_at_every_stage_the_goal_has_a_time_or_advice(hall):
    for level in (1, 9):
        wait = view(newest_at(hall, level), "header").goal.wait
        assert re.match(r"(next level )?in (about )?\d|make more |set a hall |raise halls ", wait), wait


def test_a_gate_that_only_favourites_could_open_says_what_to_do():
    game = late(realm=1)
    for number in (1, 2, 3):
        game.apply(SetFavourite(number, True))
    assert view(game, "header").goal.wait == "recruit a disciple first"
