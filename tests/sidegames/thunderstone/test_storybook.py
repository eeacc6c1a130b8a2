import functools
import random
import re
from typing import get_args

import msgspec
import pytest

from fangcun import Game, Refused
from fangcun.content.companions.companions import TemperamentId
from fangcun.kernel.clock import DAY
from fangcun.sidegames.thunderstone.bots import BOTS, simulate
from fangcun.sidegames.thunderstone.content.storybook import CHAPTERS, NUMBERS, DungeonRule
from fangcun.sidegames.thunderstone.rules import moves
from fangcun.sidegames.thunderstone.rules.advice import advise
from fangcun.sidegames.thunderstone.rules.card_set import check_set
from fangcun.sidegames.thunderstone.rules.checks import check_delve
from fangcun.sidegames.thunderstone.rules.dealing import deal_chapter
from fangcun.sidegames.thunderstone.rules.feature import DelveBeginChapter, DelveBeginDaily, DelveLeave
from fangcun.sidegames.thunderstone.rules.player_view import player_view
from fangcun.sidegames.thunderstone.rules.state import Reader
from fangcun.sidegames.thunderstone.rules.storybook import cards_named, free_cards
from fangcun.sidegames.thunderstone.rules.table import Table
from fangcun.sidegames.thunderstone.sheets.sheet import built_in
from fangcun.text.catalog import texts
from tests.playing import refusal, reloaded
from tests.sidegames.thunderstone.delving import begun, begun_chapter, play_out, table_of
from tests.views.contexts import view

TEMPERAMENTS = get_args(TemperamentId)
DAILY_WON = 20270103
"""A seed of the day that the hints win."""


def test_each_chapter_has_its_own_rule_boss_and_village():
    chapters = CHAPTERS.values()
    assert [each.rule for each in chapters] == list(get_args(DungeonRule))
    assert {each.boss for each in chapters} == {card.id for card in built_in() if card.type == "boss"}
    assert len({frozenset(each.village) for each in chapters}) == 12


def test_every_prize_is_met_in_its_chapter_and_joins_a_set_that_can_be_dealt():
    won = []
    for chapter in CHAPTERS.values():
        before = set(free_cards(won))
        won.append(chapter.id)
        assert set(free_cards(won)) - before == set(cards_named(chapter.prizes))
        assert set(chapter.prizes) <= {chapter.boss, *chapter.heroes, *chapter.village, *chapter.monsters}
        check_set(free_cards(won))
    assert (len(free_cards()), free_cards(won)) == (72, list(built_in()))


def every_move(table):
    held, cards = table.board.hand, table.cards
    yield from (moves.DelveEndTurn(), moves.DelveRest(), *map(moves.DelveFight, (1, 2, 3, 4)))
    yield from (*map(moves.DelveBuy, cards), *map(moves.DelveKeep, held), *map(moves.DelveDestroy, held))
    yield from (moves.DelveLevel(piece, card) for piece in held for card in table.promotions)


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_a_chapter_offers_exactly_the_legal_moves_and_can_be_saved_at_every_step(chapter):
    number = NUMBERS[chapter]
    table = Table(deal_chapter(CHAPTERS[chapter], number, "normal", Reader(1, TEMPERAMENTS[number % 6])))
    whim = random.Random(number)
    assert table.ahead_of_boss() == 20
    while not table.delve.outcome:
        seen = player_view(table)
        legal = [move for move in every_move(table) if moves.objection(table, move) is None]
        assert sorted(map(repr, seen.moves)) == sorted(map(repr, legal))
        wild = whim.choice(seen.moves + [moves.DelveUndo()] * bool(table.delve.earlier))
        moves.make(table, advise(seen).move if whim.random() < 0.8 else wild)
        check_delve(table.delve)


def test_a_win_opens_the_next_chapter_and_adds_its_cards_to_the_free_game():
    game, second = Game.new(1), DelveBeginChapter("upside_down_well")
    assert refusal(game, DelveBeginChapter("epilogue")) == "thunderstone.refused.no_chapter"
    begun_chapter("turnip_market", game=game).apply(DelveLeave())
    assert refusal(game, second) == "thunderstone.refused.chapter_shut"

    def bosses():
        met = set()
        for seed in range(16):
            met.add(table_of(begun(seed, game=game)).boss.id)
            game.apply(DelveLeave())
        return met

    before = bosses()
    play_out(begun_chapter("turnip_market", game=game))
    assert view(game, "thunderstone", "en").story.is_first_win
    play_out(begun_chapter("turnip_market", difficulty="easy", game=game))
    assert not view(game, "thunderstone", "en").story.is_first_win
    assert game.state.thunderstone.records.chapters == {"turnip_market": "normal"}
    assert "delve_story_first" in game.state.record.achievements
    assert bosses() - before == {"turnip_king"}
    game.apply(second)
    assert refusal(reloaded(game), second) == "thunderstone.refused.in_progress"


def test_a_save_that_names_an_unknown_chapter_does_not_load():
    game = Game.new(1)
    game.state.thunderstone.records.chapters["epilogue"] = "hard"
    with pytest.raises(Refused):
        reloaded(game)


def test_the_book_shows_no_page_that_has_not_been_reached():
    assert view(Game.new(1), "thunderstone", "en", chapter="spit_it_out").book.page.id == "turnip_market"


def test_the_seed_of_the_day_is_the_date_and_one_deal_for_everyone():
    new, old = Game.new(1), begun_chapter("spit_it_out", game=Game.new(2))
    old.apply(DelveLeave())
    seed = view(new, "thunderstone", "en").daily_seed
    for game in (new, old):
        game.apply(DelveBeginDaily(seed))
    assert (seed, table_of(new).delve) == (19700103, table_of(old).delve)
    new.advance(DAY)
    assert view(new, "thunderstone", "en").daily_seed == 19700104


def test_a_seed_of_the_day_counts_once_however_often_it_is_won():
    game = Game.new(1)
    for seed in (DAILY_WON, DAILY_WON):
        game.apply(DelveBeginDaily(seed))
        play_out(game)
    records = game.state.thunderstone.records
    assert (records.standings["daily"].won, records.feats["dailies"]) == (2, 1)


def test_every_temperament_has_every_remark_in_words_of_its_own():
    said = {key: text for key, text in texts().items() if key.startswith("thunderstone.says.")}
    remarks = {key.split(".", 3)[3] for key in said}
    assert said.keys() == {f"thunderstone.says.{who}.{what}" for who in TEMPERAMENTS for what in remarks}
    assert len(set(said.values())) == len(said)


@pytest.mark.slow
@pytest.mark.parametrize("chapter", CHAPTERS)
def test_a_chapter_is_read_aloud_with_no_bare_key_or_unfilled_placeholder(chapter):
    game, lines = begun_chapter(chapter, temperament="proud"), set()
    while not table_of(game).delve.outcome:
        game.apply(advise(player_view(table_of(game))).move)
        shown = view(game, "thunderstone", "en", hint=True)
        assert not re.findall(
            r"(?:thunderstone|delve_chapter)\.\w+|\{\w+[:}]", msgspec.json.encode(shown).decode()
        )
        for foe in shown.board.hall:
            written = "".join(line.amount for line in foe.lines).replace("−", "-")
            assert sum(map(int, re.findall(r"[+-]?\d+", written))) == foe.final_attack
            assert len(foe.lines) <= 4
        lines.add(shown.voice.line)
    story = CHAPTERS[chapter]
    assert {story.midway.en, story.arrival.en} <= lines
    assert shown.story.closing == getattr(story, table_of(game).delve.outcome).en


GAMES = 500


@functools.cache
def sensible(chapter):
    return simulate(BOTS["sensible"], CHAPTERS[chapter], GAMES, 1)


@pytest.mark.verify
@pytest.mark.parametrize("chapter", CHAPTERS)
def test_a_chapter_is_mostly_fighting_and_chance_does_not_win_it(chapter):
    assert sensible(chapter).fights_won >= 0.40 * sensible(chapter).turns
    if NUMBERS[chapter] >= 3:
        assert simulate(BOTS["random"], CHAPTERS[chapter], GAMES, 1).wins < 0.05 * GAMES


@pytest.mark.verify
def test_the_book_grows_harder():
    rates = [sensible(chapter).wins / GAMES for chapter in CHAPTERS]
    assert rates[0] >= 0.75
    assert 0.20 <= rates[-1] <= 0.45
    # One point of a boss's health can be ten points of wins, so neighbours may be level.
    assert all(later < earlier for earlier, later in zip(rates, rates[2:], strict=False))
