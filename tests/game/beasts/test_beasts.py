"""The nest, hearts and habits."""

from decimal import Decimal

import pytest

from fangcun import BuyLevels, Game, Refused
from fangcun.bots import beasts as bot
from fangcun.content.beasts.beasts import BEAST_RULES, LIKINGS, SPECIES
from fangcun.content.halls.halls import HALL_RECIPES
from fangcun.game.beasts.hearts import Judge, all_hearts, posts
from fangcun.game.beasts.nest import BeastHatched, WarmEgg, warm_time
from fangcun.game.beasts.tending import ChooseHabit, NameBeast, SendBeast
from fangcun.game.firsts import firsts
from fangcun.kernel.clock import DAY, HOUR, MINUTE
from fangcun.sect.halls.layout import MoveHall
from fangcun.sect.production.recipes import SetRecipes
from fangcun.views.beasts.on_island import beasts_on_island
from fangcun.views.pet.badge import waiting
from tests.game.beasts.raising import hatch, with_beasts, with_nest
from tests.playing import digest, opened, refusal, reloaded, sect_with


def given(game, stat, scope="all"):
    steps = game.world.modifiers.explain(stat, (scope,)).steps
    return next((each.value for each in steps if each.source.key == "source.beasts"), 1)


def test_there_is_no_egg_before_the_opening():
    assert refusal(Game.new(1), WarmEgg("ember_fox")) == "beasts.refused.no_such_egg"


def test_the_chosen_egg_hatches_on_time_and_the_others_stay():
    game = with_nest()
    first, chosen, third = game.state.beasts.nest
    game.apply(WarmEgg(chosen))
    assert refusal(game, WarmEgg(first)) == "beasts.refused.one_egg"
    game.advance(warm_time(game) - 1)
    assert not game.state.beasts.hatched
    game.advance(1)
    assert list(game.state.beasts.hatched) == [chosen]
    assert game.state.beasts.nest[:2] == [first, third]
    assert len(game.state.beasts.nest) == 3
    assert (game.now, "keepsake", f"beast_{chosen}") in firsts(game)


def test_a_hatching_gives_minutes_of_insight_and_training_for_each_heart():
    game = with_beasts(with_nest(), bamboo_bear="spirit_grove")
    twin = reloaded(game)
    twin.apply(NameBeast("bamboo_bear", ""))  # any command opens what is due, which changes rates
    (event,) = [each for each in hatch(game) if isinstance(each, BeastHatched)]
    twin.advance(game.now - twin.now)
    assert event.minutes == int((BEAST_RULES.gift_hearts + 3) * BEAST_RULES.gift_minutes[1]) > 0
    gained = (game.sect.insight - twin.sect.insight) / twin.sect.state.insight.rate
    assert round(gained) == event.minutes * 60
    ours, theirs = (each.sect.state.disciples[0].training.at(game.now) for each in (game, twin))
    assert ours > theirs


def test_celestial_eggs_come_only_with_their_opening():
    game = with_beasts(with_nest(), **{each.id: None for each in SPECIES.values() if not each.celestial})
    assert game.state.beasts.nest == []
    assert [SPECIES[egg].celestial for egg in opened(game, "celestial_eggs").state.beasts.nest] == [True] * 3


@pytest.mark.parametrize(
    ("liking", "meets", "fails"),
    [
        ("wood", "library", "iron_mine"),
        ("swords", "sword_forge", "library"),
        ("summit", "library", "qi_array"),
        ("gathering", "herb_field", "library"),
        ("plain_goods", "sword_forge", "library"),
        ("crossroads", "qi_array", "spirit_grove"),
        ("corner", "spirit_grove", "qi_array"),
        ("beside_water", "library", "herb_field"),
        ("fire_friend", "qi_array", "library"),
        ("company", "library", "spirit_grove"),
        ("crowd", "ancestral_hall", "library"),
        ("solitude", "spirit_grove", "library"),
    ],
)
def test_each_kind_of_liking(liking, meets, fails):
    game = with_beasts(with_nest(), ember_fox="alchemy_room", river_otter="observatory", pixiu="qi_array")
    judge, tended = Judge(game), posts(game)
    assert [judge.meets(tended, hall, LIKINGS[liking]) for hall in (meets, fails)] == [True, False]


def test_hearts_help_the_hall_and_the_sect_and_follow_moves_and_recipes():
    game = with_beasts(with_nest(), bamboo_bear=None)
    assert given(game, "insight") == 1
    game.apply(SendBeast("bamboo_bear", "spirit_grove"))
    assert given(game, "qi", "hall:spirit_grove") == Decimal("1.3")
    assert given(game, "insight") == given(game, "training") == 1 + 3 * (BEAST_RULES.for_sect[0].value - 1)
    (charcoal,) = (each.id for each in HALL_RECIPES["spirit_grove"] if each.inputs)
    game.apply(SetRecipes("spirit_grove", [charcoal]))
    assert given(game, "qi", "hall:spirit_grove") == Decimal("1.2")

    game = with_beasts(game, moon_rabbit="iron_mine")
    game.apply(MoveHall("iron_mine", "mortal_k"))
    assert given(game, "qi", "hall:iron_mine") == Decimal("1.3")


def test_a_new_hall_next_door_counts_at_once():
    game = with_beasts(sect_with(qi=10**30, levels={"qi_array": 50}), bifang="qi_array")
    before = given(game, "qi", "hall:qi_array")
    game.apply(BuyLevels("talisman_hall", 1))
    assert given(game, "qi", "hall:qi_array") == before + Decimal("0.1")


def test_two_beasts_trade_places_and_a_newcomer_takes_one():
    game = with_beasts(with_nest(), ember_fox="library", pixiu="portal", bifang=None)
    game.apply(SendBeast("ember_fox", "portal"))
    assert posts(game) == {"portal": "ember_fox", "library": "pixiu"}
    game.apply(SendBeast("bifang", "portal"))
    assert posts(game) == {"portal": "bifang", "library": "pixiu"}
    assert refusal(game, SendBeast("qilin", "portal")) == "beasts.refused.not_hatched"
    assert refusal(game, SendBeast("pixiu", "jade_pool")) == "refused.hall_not_built"


def test_a_grown_beast_takes_one_of_its_two_habits_for_good():
    game = with_beasts(with_nest("beast_habits"), bamboo_bear="spirit_grove")
    assert refusal(game, ChooseHabit("bamboo_bear", "foot")) == "beasts.refused.too_young"
    game.advance(BEAST_RULES.grow_hours * HOUR)
    assert refusal(game, ChooseHabit("bamboo_bear", "summit")) == "beasts.refused.no_such_habit"
    game.apply(ChooseHabit("bamboo_bear", "foot"))
    assert given(game, "qi", "hall:spirit_grove") == Decimal("1.4")
    assert refusal(game, ChooseHabit("bamboo_bear", "beside_water")) == "beasts.refused.has_habit"


def test_a_name_is_cleaned_and_can_be_taken_back():
    game = with_beasts(with_nest(), pixiu=None)
    game.apply(NameBeast("pixiu", " 湯匙\u200b "))
    assert reloaded(game).state.beasts.hatched["pixiu"].name == "湯匙"
    assert refusal(game, NameBeast("pixiu", "x" * 13)) == "refused.name_length"
    game.apply(NameBeast("pixiu", ""))
    assert game.state.beasts.hatched["pixiu"].name == ""


def test_time_away_equals_time_watched():
    away = with_beasts(with_nest(), ember_fox="library", pixiu="portal")
    away.apply(WarmEgg(away.state.beasts.nest[1]))
    watched = reloaded(away)
    away.advance(10 * HOUR)
    for _ in range(6):
        watched.advance(100 * MINUTE)
        watched = reloaded(watched)
    assert len(away.state.beasts.hatched) == 3
    assert digest(watched) == digest(away)


@pytest.mark.parametrize(
    "damage",
    [
        lambda state: setattr(state.hatched["pixiu"], "hall", "library"),
        lambda state: setattr(state.hatched["pixiu"], "hall", "jade_pool"),
        lambda state: setattr(state.hatched["pixiu"], "habit", "summit"),
        lambda state: state.nest.append("pixiu"),
        lambda state: state.nest.append("unicorn"),
        lambda state: setattr(state, "warming", "qilin"),
    ],
)
def test_a_save_with_impossible_beasts_is_refused(damage):
    game = with_beasts(with_nest(), ember_fox="library", pixiu="portal")
    damage(game.state.beasts)
    with pytest.raises(Refused):
        reloaded(game)


def test_two_are_on_the_island_at_a_time_and_each_has_its_turn():
    game = with_beasts(with_nest(), ember_fox=None, pixiu=None, bifang=None, qilin=None)
    game.advance(2 * DAY)
    game, seen = with_beasts(game, dijiang=None), set()
    for _ in range(4):
        newest, other = beasts_on_island(game)
        assert (newest.id, newest.young, other.young) == ("dijiang", True, False)
        seen.add(other.id)
        game.advance(HOUR)
    assert len(seen) == 4


def test_thought_earns_a_third_more_hearts_than_taking_the_first_hall():
    hearts = []
    for play in (bot.take_the_first, bot.raise_well):
        game = with_beasts(with_nest(), **dict.fromkeys(list(SPECIES)[2:10]))
        assert play(game) >= 9
        assert play(game) == 0
        hearts.append(all_hearts(game))
    assert hearts[1] >= hearts[0] * 4 / 3


def test_the_badge_tells_of_an_egg_to_choose_and_of_a_beast_without_a_hall():
    def tells(game):
        return ("beast", "1") in [(each.kind.id, str(each.number)) for each in waiting(game)]

    game = with_nest()
    assert tells(game)
    game.apply(WarmEgg(game.state.beasts.nest[0]))
    assert not tells(game)
    assert tells(with_beasts(game, qilin=None))
