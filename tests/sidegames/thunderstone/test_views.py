import re

import msgspec
import pytest

from fangcun.sidegames.thunderstone.content.storybook import CHAPTERS
from fangcun.sidegames.thunderstone.rules.advice import advise
from fangcun.sidegames.thunderstone.rules.battle import battle
from fangcun.sidegames.thunderstone.rules.cards import Card
from fangcun.sidegames.thunderstone.rules.moves import DelveEndTurn
from fangcun.sidegames.thunderstone.rules.player_view import player_view
from fangcun.sidegames.thunderstone.sheets.sheet import built_in
from fangcun.sidegames.thunderstone.views.faces import picture_of
from fangcun.text.notation import LANGUAGES
from tests.sidegames.thunderstone.delving import begun, begun_chapter, hold, table_of
from tests.views.contexts import view


@pytest.mark.parametrize("pile", ["deck", "dungeon", "owned"])
def test_neither_the_page_nor_a_bot_can_see_the_order_of_a_pile(pile):
    game = begun()
    table = table_of(game)
    before = view(game, "thunderstone", "en", pile=pile, hint=True), player_view(table)
    table.board.deck.reverse()
    table.board.dungeon[11:] = table.board.dungeon[:10:-1]
    table.board.dungeon[0], table.board.dungeon[-1] = table.board.dungeon[-1], table.board.dungeon[0]
    assert (view(game, "thunderstone", "en", pile=pile, hint=True), player_view(table)) == before


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("difficulty", ["guided", "normal"])
def test_a_whole_game_shows_no_bare_key_or_unfilled_placeholder(language, difficulty):
    game = begun(None, difficulty)
    while not table_of(game).delve.outcome:
        game.apply(advise(player_view(table_of(game))).move)
        shown = msgspec.json.encode(view(game, "thunderstone", language, hint=True)).decode()
        assert not re.findall(r"thunderstone\.\w+|\{\w+[:}]", shown)


def test_the_warning_comes_only_on_the_turn_that_would_lose_the_game():
    game, warned = begun(), []
    while not table_of(game).delve.outcome:
        warned.append(view(game, "thunderstone", "en").board.boss_escaping)
        game.apply(DelveEndTurn())
    assert warned == [False] * 20 + [True]


@pytest.mark.parametrize(("weapon", "near", "far"), [("dagger", 3, 2), ("brick", 8, 4), ("reed_bow", 5, 6)])
def test_the_hands_attack_leaves_out_what_counts_only_at_some_ranks(weapon, near, far):
    game = begun_chapter(next(iter(CHAPTERS)), temperament="eager")
    hold(game, "militia", weapon)
    table = table_of(game)
    plain = [battle(table.hand(), Card("", "monster"), rank, table.setting()) for rank in (1, 2)]
    assert [each.final_attack + each.light_penalty for each in plain] == [near, far]
    assert view(game, "thunderstone", "en").board.attack == sum(card.attack for card in table.hand())


def test_a_hint_that_passes_up_a_fight_to_buy_and_level_says_both():
    said = 0
    for seed in range(1, 4):
        game = begun_chapter(next(iter(CHAPTERS)), seed, temperament="eager")
        while (seen := player_view(table_of(game))).turn <= 6:
            text = view(game, "thunderstone", "en", hint=True).board.hint.text
            game.apply(advise(seen).move)
            if text.endswith("and level a hero too."):
                said += 1
                assert any(each.win for each in seen.battles)
                assert advise(player_view(table_of(game))).reason == "level"
    assert said


def test_a_players_own_card_borrows_a_fitting_picture():
    known = {card.id: card for card in built_in()}
    levels = [known[picture_of(Card(f"monk{n}", "hero", family="monk", level=n))] for n in (1, 2, 3)]
    assert [(card.family, card.level) for card in levels] == [(levels[0].family, n) for n in (1, 2, 3)]
    assert picture_of(Card("candle", "item", light=1)) == "torch"
    assert picture_of(Card("candle", "item", light=1, picture="moon_moth")) == "moon_moth"
