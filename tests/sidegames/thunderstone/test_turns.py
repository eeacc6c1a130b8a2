from collections import Counter

import msgspec
import pytest

from fangcun import Game
from fangcun.sidegames.thunderstone.rules.cards import is_village
from fangcun.sidegames.thunderstone.rules.dealing import deal
from fangcun.sidegames.thunderstone.rules.feature import DelveBegin
from fangcun.sidegames.thunderstone.rules.moves import (
    MOST_UNDO_STEPS,
    DelveBuy,
    DelveDestroy,
    DelveEndTurn,
    DelveFight,
    DelveKeep,
    DelveLevel,
    DelveRest,
    DelveUndo,
)
from fangcun.sidegames.thunderstone.rules.state import card_id
from fangcun.sidegames.thunderstone.rules.table import Table
from fangcun.sidegames.thunderstone.sheets.sheet import built_in
from tests.playing import refusal
from tests.sidegames.thunderstone.delving import begun, hold, table_of

STRONG = ("militia", "militia", "militia", "militia", "dagger", "dagger", "torch", "torch")


def changed(kind, **fields):
    """The built-in set, with these fields on every card of one type."""
    return [msgspec.structs.replace(card, **fields) if card.type == kind else card for card in built_in()]


def first_hero(game):
    return next(card for card in table_of(game).delve.cards if card.type == "hero" and card.level == 1)


@pytest.mark.parametrize("seed", range(20))
def test_set_up_follows_the_rules(seed):
    table = Table(deal(built_in(), seed, "normal"))
    cards, board = table.delve.cards, table.board
    assert len({card.family for card in cards if card.type == "hero" and card.level}) == 4
    assert sum(map(is_village, cards)) == 8
    assert any(card.light for card in cards if is_village(card))
    assert sorted({c.family: c.level for c in cards if c.type == "monster"}.values()) == [1, 2, 3]
    assert [card_id(piece) for piece in board.dungeon].index(table.boss.id) == 10
    assert (len(board.hall), len(board.dungeon), len(board.hand)) == (4, 27, 6)
    assert Counter(card.id for card in table.owned()) == {"militia": 6, "dagger": 2, "torch": 2, "rations": 2}


def test_a_seed_deals_the_same_game_whatever_the_order_of_the_rows():
    assert deal(built_in(), 5, "hard") == deal(built_in()[::-1], 5, "hard") != deal(built_in(), 6, "hard")


def test_the_boss_is_tougher_at_each_difficulty():
    easy, normal, hard = (Table(deal(built_in(), 5, name)).boss.health for name in ("easy", "normal", "hard"))
    assert easy < normal < hard


def test_the_village_sells_one_card_a_turn_into_the_discards():
    game = begun(cards=changed("hero", cost=4))
    hero = first_hero(game)
    hold(game, "torch", "dagger")
    assert refusal(game, DelveBuy(hero.id)) == "thunderstone.refused.gold"
    hold(game, "torch", "rations")
    assert refusal(game, DelveBuy(f"{hero.family}_2")) == "thunderstone.refused.not_for_sale"
    game.apply(DelveBuy(hero.id))
    assert list(map(card_id, table_of(game).board.discards)) == [hero.id]
    assert refusal(game, DelveBuy(hero.id)) == "thunderstone.refused.bought_one"
    assert refusal(game, DelveFight(1)) == "thunderstone.refused.acted"


def test_levelling_costs_xp_and_destroys_the_old_card():
    game = begun()
    hero, board = first_hero(game), table_of(game).board
    first, second = hold(game, "militia", "militia")
    board.xp = 1
    assert refusal(game, DelveLevel(first, f"{hero.family}_2")) == "thunderstone.refused.no_such_level"
    game.apply(DelveLevel(first, hero.id))
    assert refusal(game, DelveLevel(first, hero.id)) == "thunderstone.refused.not_in_hand"
    assert refusal(game, DelveLevel(second, hero.id)) == "thunderstone.refused.xp"
    game.apply(DelveEndTurn())
    assert (board.destroyed, board.stock[hero.id]) == ([first], 5)


def test_a_rest_destroys_one_card_and_keeps_three():
    game = begun()
    board = table_of(game).board
    hand = list(board.hand)
    assert refusal(game, DelveKeep(hand[0])) == "thunderstone.refused.not_resting"
    for move in (DelveRest(), DelveDestroy(hand[5]), *map(DelveKeep, hand[:3])):
        game.apply(move)
    assert refusal(game, DelveKeep(hand[3])) == "thunderstone.refused.kept_enough"
    assert refusal(game, DelveDestroy(hand[3])) == "thunderstone.refused.destroyed_one"
    game.apply(DelveEndTurn())
    assert (board.hand[:3], len(board.hand), board.destroyed, len(board.escaped)) == (
        hand[:3],
        6,
        hand[5:],
        1,
    )


@pytest.mark.parametrize("health", [1, 50])
def test_rank_one_escapes_unless_a_fight_was_won(health):
    game = begun(cards=changed("monster", health=health, xp=2, cursing=True))
    board = table_of(game).board
    hold(game, *STRONG)
    hall, coming = list(board.hall), board.dungeon[-1]
    game.apply(DelveFight(2))
    game.apply(DelveEndTurn())
    assert any(card.id == "curse" for card in table_of(game).owned())
    if health == 1:
        assert (board.hall, board.escaped, board.xp) == ([hall[0], *hall[2:], coming], [], 2)
        assert hall[1] in board.discards + board.deck + board.hand
    else:
        assert (board.hall, board.escaped, board.xp) == ([*hall[1:], coming], hall[:1], 0)


def test_only_spoils_allow_a_purchase_after_a_fight():
    plain, rich = (begun(cards=changed("monster", health=1, spoils=spoils)) for spoils in (False, True))
    for game in (plain, rich):
        hold(game, *STRONG, "rations", "rations")
        game.apply(DelveFight(1))
    assert refusal(plain, DelveBuy(first_hero(plain).id)) == "thunderstone.refused.acted"
    rich.apply(DelveBuy(first_hero(rich).id))
    assert first_hero(rich) in table_of(rich).owned()


def test_drawing_stops_at_twelve_cards():
    cards = [msgspec.structs.replace(c, draw=2, copies=20) if c.id == "militia" else c for c in built_in()]
    assert len(table_of(begun(cards=cards)).board.hand) == 12


def test_undo_goes_back_to_the_start_of_the_turn_and_no_further():
    game = begun(cards=changed("monster", health=1, spoils=True, cursing=True))
    hold(game, *STRONG, "rations", "rations")
    before = msgspec.json.encode(game.state.thunderstone)
    for move in (DelveFight(1), DelveBuy(first_hero(game).id), DelveUndo(), DelveUndo()):
        game.apply(move)
    assert msgspec.json.encode(game.state.thunderstone) == before
    game.apply(DelveRest())
    game.apply(DelveEndTurn())
    assert refusal(game, DelveUndo()) == "thunderstone.refused.nothing_to_undo"


def test_undo_in_a_rest_takes_back_one_step():
    game = begun()
    first, second, third, *_ = table_of(game).board.hand
    before = []
    for move in (DelveRest(), DelveKeep(first), DelveDestroy(third), DelveKeep(second), DelveKeep(first)):
        before.append(msgspec.json.encode(game.state.thunderstone))
        game.apply(move)
    for state in reversed(before):
        game.apply(DelveUndo())
        assert msgspec.json.encode(game.state.thunderstone) == state


def test_keeping_and_letting_go_without_end_does_not_grow_the_save_and_can_still_be_undone():
    game = begun()
    before = msgspec.json.encode(game.state.thunderstone)
    game.apply(DelveRest())
    for _ in range(100):
        game.apply(DelveKeep(table_of(game).board.hand[0]))
    for _ in range(MOST_UNDO_STEPS):
        game.apply(DelveUndo())
    assert msgspec.json.encode(game.state.thunderstone) == before


def test_a_move_needs_a_game_and_a_new_game_an_empty_table():
    assert refusal(Game.new(1), DelveRest()) == "thunderstone.refused.no_game"
    assert refusal(begun(), DelveBegin()) == "thunderstone.refused.in_progress"
    assert refusal(Game.new(1), DelveBegin(cards=[])) == "thunderstone.sheet.no_basic"
