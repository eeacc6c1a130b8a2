"""Each keyword, dungeon rule and perk, on hands small enough to add up by eye."""

import pytest
from msgspec.structs import replace

from fangcun.sidegames.thunderstone.rules.battle import battle
from fangcun.sidegames.thunderstone.rules.cards import Card
from fangcun.sidegames.thunderstone.rules.moves import (
    DelveBuy,
    DelveDestroy,
    DelveEndTurn,
    DelveFight,
    DelveKeep,
    DelveLevel,
    DelveRest,
    DelveUndo,
)
from fangcun.sidegames.thunderstone.rules.setting import Setting
from fangcun.sidegames.thunderstone.sheets.sheet import built_in
from tests.playing import refusal, reloaded
from tests.sidegames.thunderstone.delving import begun, begun_chapter, hold, table_of

HERO = Card("hero", "hero", attack=3, strength=2)
LAMP = Card("lamp", "item", light=4, gold=5)
SWORD = Card("sword", "weapon", attack=4, weight=2)
MAUL = Card("maul", "weapon", attack=8, weight=9)
SPELL = Card("spell", "spell", magic=3)
PET = Card("pet", "monster", attack=1)
STRONG = ("militia", "militia", "militia", "militia", "dagger", "dagger", "torch", "torch")


@pytest.mark.parametrize(
    ("cards", "traits", "rank", "attack"),
    [
        ([replace(HERO, ambush=2)], {}, 1, 5),
        ([replace(HERO, ambush=2)], {}, 2, 3),
        ([replace(HERO, duel=4)], {}, 1, 7),
        ([replace(HERO, duel=4), HERO], {}, 1, 6),
        ([replace(HERO, boast=2), PET, PET], {}, 1, 9),
        ([HERO, replace(SPELL, chant=2), SPELL], {}, 1, 13),
        ([replace(HERO, glow=2)], {}, 1, 11),
        ([HERO, SPELL, replace(SWORD, pierce=True)], {"armoured": True, "warded": True}, 1, 10),
        ([HERO, SPELL, replace(MAUL, pierce=True)], {"armoured": True, "warded": True}, 1, 2),
        ([HERO], {"greedy": True}, 1, 1),
        ([HERO], {"shy": True}, 1, 9),
        ([HERO], {"shy": True, "gloom": True}, 3, 3),
        ([HERO, SWORD], {"disarming": True}, 1, 3),
        ([PET, SPELL], {"shy": True}, 1, 0),
    ],
)
def test_a_keyword_in_battle(cards, traits, rank, attack):
    assert battle([*cards, LAMP], Card("foe", "monster", **traits), rank).final_attack == attack


@pytest.mark.parametrize(
    ("setting", "hand", "rank", "attack"),
    [
        (Setting("upside_down"), [HERO], 4, 1),
        (Setting("upside_down"), [HERO], 1, -5),
        (Setting("feast"), [HERO, replace(LAMP, feed=3)], 1, 6),
        (Setting("bribes"), [HERO, LAMP], 1, 5),
        (Setting("bribes", "playful"), [HERO, LAMP], 1, 6),
        (Setting("echo"), [HERO, SPELL, LAMP], 1, 9),
        (Setting("flying_swords"), [HERO, SWORD, MAUL, LAMP], 1, 15),
        (Setting("flying_swords"), [SWORD, LAMP], 1, 0),
        (Setting("single_combat"), [HERO, HERO, SWORD, SWORD, LAMP], 1, 10),
        (Setting("single_combat"), [HERO, replace(HERO, attack=1, strength=9), MAUL, LAMP], 1, 10),
        (Setting("relay", streak=2), [HERO, LAMP], 1, 7),
        (Setting("relay", streak=20), [HERO, LAMP], 1, 15),
        (Setting(perk="eager"), [HERO, LAMP], 1, 4),
        (Setting(perk="eager"), [HERO, LAMP], 2, 3),
        (Setting(perk="proud"), [HERO, LAMP], 2, 3),
    ],
)
def test_a_dungeon_rule_or_a_perk_in_battle(setting, hand, rank, attack):
    assert battle(hand, Card("foe", "monster"), rank, setting).final_attack == attack


def test_a_proud_reader_helps_against_the_boss():
    assert battle([HERO, LAMP], Card("foe", "boss"), 2, Setting(perk="proud")).final_attack == 5


def with_monsters(militia=None, **fields):
    plain = dict.fromkeys(("spoils", "purging", "thieving", "cursing", "armoured", "greedy"), False)
    changes = {"monster": {**plain, "swarm": 0, "health": 1, **fields}, "militia": militia or {}}
    return begun(cards=[replace(c, **changes.get(c.id, changes.get(c.type, {}))) for c in built_in()])


def cheapest(game):
    return min(table_of(game).wares, key=lambda card: card.cost).id


def test_a_swarm_is_stronger_for_each_other_of_its_group():
    table = table_of(with_monsters(swarm=2))
    groups = [table.card(piece).family for piece in table.board.hall]
    assert [table.foe(piece).health for piece in table.board.hall] == [
        2 * groups.count(g) - 1 for g in groups
    ]


def test_a_thief_that_escapes_takes_one_xp_if_there_is_any():
    game = with_monsters(thieving=True)
    table_of(game).board.xp = 1
    for _ in range(2):
        game.apply(DelveEndTurn())
        assert table_of(game).board.xp == 0


def test_purging_allows_one_card_to_be_destroyed_and_none_kept():
    game = with_monsters(purging=True)
    first, second, *_ = hold(game, *STRONG)
    for move in (DelveFight(1), DelveDestroy(second), DelveUndo(), DelveDestroy(first)):
        game.apply(move)
    game = reloaded(game)
    assert refusal(game, DelveDestroy(second)) == "thunderstone.refused.destroyed_one"
    assert refusal(game, DelveKeep(second)) == "thunderstone.refused.not_resting"
    game.apply(DelveEndTurn())
    assert (table_of(game).board.destroyed, table_of(game).board.escaped) == ([first], [])


def test_plunder_allows_a_purchase_after_any_win():
    game = with_monsters(militia={"plunder": True})
    hold(game, *STRONG)
    game.apply(DelveFight(1))
    game.apply(DelveBuy(cheapest(game)))
    assert table_of(game).board.has_bought


def after_a_win(chapter, temperament=None):
    game = begun_chapter(chapter, temperament=temperament)
    hand = hold(game, *STRONG)
    table = table_of(game)
    game.apply(DelveFight(next(n for n in (1, 2) if not table.card(table.board.hall[n - 1]).spoils)))
    assert table.board.action == "won"
    return game, hand


def test_the_night_market_sells_after_any_win():
    game, _ = after_a_win("turnip_market")
    game.apply(DelveBuy(cheapest(game)))
    assert refusal(game, DelveBuy(cheapest(game))) == "thunderstone.refused.bought_one"


def test_in_the_examination_heroes_are_earned_on_the_spot_and_never_bought():
    assert (
        refusal(begun_chapter("written_paper"), DelveBuy("gatewarden_1")) == "thunderstone.refused.by_merit"
    )
    game, hand = after_a_win("written_paper")
    game.apply(DelveLevel(hand[0], "gatewarden_1"))
    game.apply(DelveEndTurn())
    assert (table_of(game).board.destroyed, table_of(game).board.escaped) == ([hand[0]], [])


def test_in_the_dream_a_win_keeps_cards():
    game, hand = after_a_win("five_more_minutes")
    game.apply(DelveKeep(hand[0]))
    assert refusal(game, DelveDestroy(hand[1])) == "thunderstone.refused.not_resting"
    game.apply(DelveEndTurn())
    assert table_of(game).board.hand[0] == hand[0]


def test_a_turn_without_a_win_ends_the_relay():
    game, _ = after_a_win("lantern_relay")
    streaks = []
    for _ in range(2):
        game.apply(DelveEndTurn())
        streaks.append(table_of(game).setting().streak)
    assert streaks == [1, 0]


def test_each_escape_feeds_the_grudge():
    game = begun_chapter("telling_granny")
    for _ in range(3):
        game.apply(DelveEndTurn())
    table = table_of(game)
    assert table.foe(table.boss_piece).health == table.boss.health + 3


@pytest.mark.parametrize(("chapter", "lasting"), [("spit_it_out", 3), ("turnip_market", 0)])
def test_wounds_last_only_in_a_siege(chapter, lasting):
    game = begun_chapter(chapter)
    for _ in range(18):
        game.apply(DelveEndTurn())
    table = table_of(game)
    table.board.deck, table.board.discards = table.board.deck + table.board.discards, []
    hold(game, "militia", "militia", "militia", "dagger", "dagger", "torch", "torch")
    for move in (DelveFight(3), DelveUndo(), DelveFight(3), DelveEndTurn()):
        game.apply(move)
    table = table_of(reloaded(game))
    assert (table.boss.health - table.foe(table.boss_piece).health, table.ahead_of_boss()) == (lasting, 1)


def test_the_perks_outside_battle():
    def seated(temperament):
        return begun_chapter("turnip_market", temperament=temperament)

    assert table_of(seated("gentle")).board.xp == 2
    assert table_of(seated("playful")).gold() == table_of(seated(None)).gold() + 1
    game, sizes = seated("dreamy"), []
    for _ in range(8):
        sizes.append(len(table_of(game).board.hand))
        game.apply(DelveEndTurn())
    assert sizes == [6, 6, 6, 7] * 2
    game = seated("steady")
    hand = list(table_of(game).board.hand)
    for move in (DelveRest(), *map(DelveKeep, hand[:4])):
        game.apply(move)
    assert refusal(reloaded(game), DelveKeep(hand[4])) == "thunderstone.refused.kept_enough"
