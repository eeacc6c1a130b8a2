"""Prayers, the tithe, lanterns and stages."""

from decimal import Decimal

import pytest

from fangcun import BuyLevels, Game, Refused
from fangcun.bots import village as bot
from fangcun.content.halls.halls import HALL_RECIPES
from fangcun.content.village.village import BESIDE, BUILDINGS, VILLAGE_RULES, VILLAGE_STAGES
from fangcun.game.firsts import firsts
from fangcun.game.village import growth
from fangcun.game.village.growth import PrayerAnswered, VillageGrew
from fangcun.game.village.lanterns import all_lanterns, free_sites, lanterns_gained, plan_of
from fangcun.game.village.prayers import AnswerPrayer, build_time, item_for
from fangcun.kernel.clock import HOUR, MINUTE
from fangcun.sect.production.recipes import SetRecipes
from tests.game.village.building import finish, praying_for, with_village
from tests.playing import digest, opened, refusal, reloaded

THREE_BUILT = {"well": 40, "smithy": 41, "inn": 42}
"""They make the next building take hours."""


def given(game, stat):
    steps = game.world.modifiers.explain(stat).steps
    return next((each.value for each in steps if each.source.key == "source.village"), 1)


def test_nobody_prays_before_the_opening_and_then_three_do_for_different_quarters():
    assert refusal(Game.new(1), AnswerPrayer("cottage", 12)) == "village.refused.no_such_prayer"
    assert len({BUILDINGS[each].quarter for each in with_village().state.village.prayers}) == 3


def test_a_site_touches_six_others():
    assert BESIDE[22] == [11, 12, 21, 23, 31, 32]
    assert BESIDE[13] == [3, 4, 12, 14, 23, 24]


def test_a_building_lights_lanterns_for_neighbours_that_it_likes_and_that_like_it():
    assert lanterns_gained({}, "cottage", 12) == 1
    assert lanterns_gained({}, "cottage", 24) == 4  # the river bends round it
    assert lanterns_gained({24: "cottage"}, "paddy", 23) == 2
    assert lanterns_gained({24: "cottage"}, "goose_pen", 33) == 5


def test_only_free_cleared_land_can_be_built_on():
    game = praying_for(with_village(), "cottage", well=12)
    for site in (12, 14, 15, 10, -1, 99):
        assert refusal(game, AnswerPrayer("cottage", site)) == "village.refused.no_such_site"
    opened(game, "village_far_bank").apply(AnswerPrayer("cottage", 15))
    assert refusal(game, AnswerPrayer(game.state.village.prayers[0], 13)) == "village.refused.busy"


def test_a_prayer_is_paid_out_of_output_and_a_heap_in_stock_is_no_help():
    game = praying_for(with_village(), "cottage", **THREE_BUILT)
    game.sect.add_items({"timber": Decimal(10**6)})
    made, time = game.sect.flows.made["timber"], build_time(game)
    game.apply(AnswerPrayer("cottage", 24))
    assert game.sect.held("timber") == 10**6
    assert game.sect.flows.made["timber"] == pytest.approx(made * Decimal("0.9"))
    assert game.state.village.works.asked == pytest.approx(made / 10 * time / 1000)
    finish(game)
    assert 0.8 * time < game.now <= time  # mastery raises the yield a little on the way
    assert "source.tithe" not in [each.source.key for each in _yield_steps(game)]


def _yield_steps(game):
    return game.world.modifiers.explain(
        "yield", game.sect.recipe_scopes(HALL_RECIPES["spirit_grove"][0])
    ).steps


def test_making_more_finishes_it_sooner():
    game = praying_for(with_village(), "cottage", **THREE_BUILT)
    game.apply(AnswerPrayer("cottage", 24))
    eager = reloaded(game)
    eager.sect.add_qi(Decimal(10**30))
    eager.apply(BuyLevels("spirit_grove", 5))
    finish(game), finish(eager)
    assert eager.now < game.now - 20 * MINUTE


def test_villagers_take_what_is_made_and_never_wait_on_goods_that_have_stopped():
    game = praying_for(with_village(), "cottage", "paddy", **THREE_BUILT)
    assert item_for(game, "paddy") == "herb"
    time = build_time(game)
    game.apply(AnswerPrayer("cottage", 24))
    game.advance(HOUR)
    game.apply(SetRecipes("spirit_grove", [HALL_RECIPES["spirit_grove"][1].id]))
    game.advance(HOUR)
    assert game.state.village.works.item == "iron_ore"
    finish(game)
    assert game.now <= time


def test_a_building_gives_a_gift_and_a_lasting_good_and_a_stage_makes_its_leading_quarter_famous():
    game = praying_for(with_village(), "schoolhouse", cottage=24, well=22)
    game.apply(AnswerPrayer("schoolhouse", 32))
    told = [each for each in finish(game) if isinstance(each, PrayerAnswered | VillageGrew)]
    assert told == [
        PrayerAnswered("schoolhouse", 3 * VILLAGE_RULES.gift_minutes[2]),
        VillageGrew("hamlet", "homes"),
    ]
    assert given(game, "insight") == Decimal("1.0024")
    assert given(game, "qi") == 1 + Decimal("0.02") * (5 + VILLAGE_RULES.fame_lanterns)
    assert (game.now, "story", "village_hamlet") in firsts(game)


def test_time_away_equals_time_watched():
    away = praying_for(with_village(), "cottage", **THREE_BUILT)
    away.apply(AnswerPrayer("cottage", 24))
    watched = reloaded(away)
    away.advance(287 * MINUTE)
    for _ in range(7):
        watched.advance(41 * MINUTE)
        watched = reloaded(watched)
    assert "cottage" in away.state.village.built
    assert digest(watched) == digest(away)


@pytest.mark.parametrize(
    "damage",
    [
        lambda state: setattr(state.built["well"], "site", 24),
        lambda state: setattr(state.built["well"], "site", 14),
        lambda state: state.prayers.append("well"),
        lambda state: state.prayers.append("castle"),
        lambda state: setattr(state.works, "asked", Decimal(0)),
        lambda state: setattr(state.works, "item", "cheese"),
    ],
)
def test_a_save_with_an_impossible_village_is_refused(damage):
    game = praying_for(with_village(), "cottage", well=12)
    game.apply(AnswerPrayer("cottage", 24))
    damage(game.state.village)
    with pytest.raises(Refused):
        reloaded(game)


def test_every_prayer_comes_and_thought_lights_a_quarter_more_lanterns():
    lit = []
    for play in (bot.take_the_first, bot.build_well):
        game = with_village("village_far_bank", "village_hillside")
        while play(game):
            works, game.state.village.works = game.state.village.works, None
            growth.finish(game, works.building, works.site)
        assert len(plan_of(game)) == len(BUILDINGS)
        assert free_sites(game)
        assert len(game.state.village.fame) == len(VILLAGE_STAGES) - 1
        lit.append(all_lanterns(plan_of(game)))
    assert lit[1] >= lit[0] * 5 / 4
