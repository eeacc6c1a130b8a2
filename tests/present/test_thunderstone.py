import re

import msgspec
import pytest

from fangcun.kernel.notation import LANGUAGES
from fangcun.present.thunderstone.faces import picture_of
from fangcun.thunderstone.advice import advise
from fangcun.thunderstone.cards import Card
from fangcun.thunderstone.moves import DelveEndTurn
from fangcun.thunderstone.sheet import built_in
from fangcun.thunderstone.sight import sight
from tests.present.scenes import view
from tests.thunderstone.delving import begun, table_of


@pytest.mark.parametrize("pile", ["deck", "dungeon", "owned"])
def test_neither_the_page_nor_a_bot_can_see_the_order_of_a_pile(pile):
    game = begun()
    table = table_of(game)
    before = view(game, "thunderstone", "en", pile=pile, hint=True), sight(table)
    table.board.deck.reverse()
    table.board.dungeon[11:] = table.board.dungeon[:10:-1]
    table.board.dungeon[0], table.board.dungeon[-1] = table.board.dungeon[-1], table.board.dungeon[0]
    assert (view(game, "thunderstone", "en", pile=pile, hint=True), sight(table)) == before


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("difficulty", ["guided", "normal"])
def test_a_whole_game_shows_no_bare_key_or_unfilled_placeholder(language, difficulty):
    game = begun(None, difficulty)
    while not table_of(game).delve.outcome:
        game.apply(advise(sight(table_of(game))).move)
        shown = msgspec.json.encode(view(game, "thunderstone", language, hint=True)).decode()
        assert not re.findall(r"thunderstone\.\w+|\{\w+[:}]", shown)


def test_the_warning_comes_only_on_the_turn_that_would_lose_the_game():
    game, warned = begun(), []
    while not table_of(game).delve.outcome:
        warned.append(view(game, "thunderstone", "en").board.boss_escaping)
        game.apply(DelveEndTurn())
    assert warned == [False] * 20 + [True]


def test_a_players_own_card_borrows_a_fitting_picture():
    known = {card.id: card for card in built_in()}
    levels = [known[picture_of(Card(f"monk{n}", "hero", family="monk", level=n))] for n in (1, 2, 3)]
    assert [(card.family, card.level) for card in levels] == [(levels[0].family, n) for n in (1, 2, 3)]
    assert picture_of(Card("candle", "item", light=1)) == "torch"
    assert picture_of(Card("candle", "item", light=1, picture="moon_moth")) == "moon_moth"
