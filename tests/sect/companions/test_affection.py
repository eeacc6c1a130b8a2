"""Affection, its pace, and the touches, gifts and scenes that go with it."""

from decimal import Decimal

import pytest

from fangcun import Game, Pat
from fangcun.content.companions.companions import COMPANIONS, TEMPERAMENTS
from fangcun.kernel.clock import DAY, HOUR
from fangcun.sect.companions.affection import HIGHEST_LEVEL, points
from fangcun.sect.companions.circle import companion_of
from fangcun.sect.companions.scenes import SeeScene, scene_waiting
from fangcun.sect.companions.touch import TOUCHES, FavouriteFound, Give, Touch, Touched, can_spare
from fangcun.sect.disciples.roster import Recruit
from tests.playing import digest, refusal, reloaded, sect_with
from tests.saves.aged import sect_at
from tests.sect.companions.pace import PLAYERS, days_to_levels


def affection(game, number=1):
    return points(game.sect, companion_of(game.sect, number))


@pytest.mark.verify
def test_three_visits_a_day_take_about_six_months_and_the_first_scene_comes_on_the_first_day():
    for days in days_to_levels(PLAYERS["three visits a day"]).values():
        assert days[0] < 1
        assert 160 <= days[-1] <= 200


def test_a_week_of_clicking_gives_no_more_than_twice_the_hours_and_the_discoveries():
    game = sect_with(items=dict.fromkeys(COMPANIONS.gifts, 1000))
    for _ in range(7):
        game.advance(DAY)
        for command in [
            *(Touch(3, kind) for kind in TOUCHES),
            *(Give(3, each) for each in COMPANIONS.gifts),
        ] * 3:
            game.apply(command)
    discoveries = (len(TOUCHES) + len(COMPANIONS.gifts)) * COMPANIONS.discovery
    assert affection(game, 3) == 2 * 7 * 24 + COMPANIONS.saved_at_first + discoveries
    assert companion_of(game.sect, 3).level <= 4


def test_a_month_away_loses_nothing_to_a_player_who_came_every_day():
    daily, away = Game.new(1), Game.new(1)
    for _ in range(30):
        daily.advance(DAY)
        daily.apply(Touch(1, "stroke"))
    away.advance(30 * DAY)
    away.apply(Touch(1, "stroke"))
    assert affection(away) == affection(daily) > 2 * 30 * 24
    assert companion_of(away.sect, 1).level == companion_of(daily.sect, 1).level


def test_time_alone_raises_a_level_at_the_very_hour_however_it_is_cut():
    whole, cut = Game.new(1), Game.new(1)
    whole.advance(16 * HOUR)
    cut.advance(16 * HOUR - 1)
    assert companion_of(cut.sect, 1).level == 0
    cut = reloaded(cut)
    cut.advance(1)
    assert (companion_of(cut.sect, 1).level, digest(cut)) == (1, digest(whole))


def test_a_touch_collects_half_a_loved_one_all_and_a_first_try_adds_a_discovery():
    game = Game.new(1)
    gains = [
        event.affection
        for kind in ("poke", "poke", "stroke", "stroke")
        for event in game.apply(Touch(1, kind))
        if isinstance(event, Touched)
    ]
    assert gains == [12 + 15, 6, 6 + 15, 0]
    assert affection(game) == sum(gains)


def test_a_disliked_gift_still_adds_and_a_favourite_is_found_only_once():
    game = sect_with(items={"herb": 5, "qi_pill": 5})
    game.apply(Give(3, "herb"))
    assert affection(game, 3) > 0
    found = [event for _ in range(2) for event in game.apply(Give(3, "qi_pill"))]
    assert sum(isinstance(event, FavouriteFound) for event in found) == 1


def test_every_temperament_has_tastes_of_its_own_among_the_gifts():
    for each in TEMPERAMENTS:
        assert (
            len({*each.loves, *each.dislikes} & {*COMPANIONS.gifts}) == len(each.loves + each.dislikes) == 3
        )
    assert len({(*each.loves, *each.dislikes) for each in TEMPERAMENTS}) == len(TEMPERAMENTS)


def test_a_gift_is_taken_from_the_storehouse_only_when_it_can_be_spared():
    for held, taken in ((COMPANIONS.plenty - 1, 0), (10**6, 1)):
        game = sect_with(items={"herb": held})
        game.apply(Give(1, "herb"))
        assert game.sect.held("herb") == held - taken
    game.sect.state.kept["herb"] = Decimal(10**6)
    assert not can_spare(reloaded(game).sect, "herb")


def test_touches_and_gifts_change_no_rate_and_draw_no_chance():
    plain, petted = sect_at("day_14"), sect_at("day_14")
    for number in (1, 2, 3):
        for command in (Touch(number, "poke"), Touch(number, "lift"), Give(number, "qi_pill")):
            petted.apply(command)
    for game in (plain, petted):
        game.apply(Pat(1))
        game.advance(HOUR)
    assert petted.world.chance == plain.world.chance
    assert petted.sect.state.qi.rate == plain.sect.state.qi.rate
    assert petted.sect.state.disciples == plain.sect.state.disciples


def test_anyone_can_be_touched_but_only_a_companion_is_given_what_the_sect_makes():
    game = sect_with(qi="1e9")
    game.apply(Recruit(0))
    assert Touched(4, "lift", 0) in game.apply(Touch(4, "lift"))
    assert refusal(game, Touch(5, "lift")) == "refused.no_such_disciple"
    assert refusal(game, Give(4, "herb")) == "refused.not_a_companion"
    assert refusal(game, Give(1, "slag")) == "refused.not_a_gift"
    assert refusal(game, Give(1, "dao_fruit")) == "refused.gift_not_made"


def test_scenes_wait_are_seen_in_order_and_can_be_seen_again():
    game = Game.new(1)
    eldest = companion_of(game.sect, 1)
    assert refusal(game, SeeScene(1, 1)) == "refused.scene_not_open"
    eldest.level = HIGHEST_LEVEL
    assert refusal(game, SeeScene(1, 2)) == refusal(game, SeeScene(1, 0)) == "refused.scene_not_open"
    for scene in range(1, 13):
        assert scene_waiting(eldest) == scene
        game.apply(SeeScene(1, scene))
    assert game.apply(SeeScene(1, 3)) == []
    assert (scene_waiting(eldest), refusal(game, SeeScene(1, 13))) == (None, "refused.scene_not_open")
    assert {"scenes_1", "whole_story"} <= game.state.record.achievements.keys()
