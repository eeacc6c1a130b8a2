import random
from collections import Counter

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fangcun import Game, Refused
from fangcun.content.achievements.achievements import ACHIEVEMENTS
from fangcun.game.rewards import PRIZES
from fangcun.kernel.clock import DAY
from fangcun.sidegames.thunderstone.bots import BOTS, simulate
from fangcun.sidegames.thunderstone.rules.advice import advise
from fangcun.sidegames.thunderstone.rules.checks import check_delve
from fangcun.sidegames.thunderstone.rules.dealing import deal
from fangcun.sidegames.thunderstone.rules.feature import DelveLeave
from fangcun.sidegames.thunderstone.rules.moves import DelveEndTurn, DelveUndo, make
from fangcun.sidegames.thunderstone.rules.player_view import player_view
from fangcun.sidegames.thunderstone.rules.records import FEATS
from fangcun.sidegames.thunderstone.rules.state import card_id
from fangcun.sidegames.thunderstone.rules.storybook import free_cards
from fangcun.sidegames.thunderstone.rules.table import Table
from fangcun.sidegames.thunderstone.sheets.sheet import built_in
from tests.playing import digest, reloaded
from tests.sidegames.thunderstone.delving import begun, play_out, table_of

PILES = ("dungeon", "hall", "deck", "hand", "discards", "destroyed", "escaped")


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.integers(0, 10**9), st.sampled_from(["guided", "easy", "normal", "hard"]), st.floats(0, 1))
def test_every_card_is_always_in_exactly_one_place_and_every_game_ends(seed, difficulty, sense):
    table, whim = Table(deal(built_in(), seed, difficulty)), random.Random(seed)
    copies = Counter({card.id: card.copies for card in table.delve.cards})
    for _ in range(2000):
        seen = player_view(table)
        wild = whim.choice(seen.moves + [DelveUndo()] * bool(table.delve.earlier))
        make(table, advise(seen).move if whim.random() < sense else wild)
        pieces = [piece for pile in PILES for piece in getattr(table.board, pile)]
        assert len(set(pieces)) == len(pieces)
        assert Counter(map(card_id, pieces)) + Counter(table.board.stock) == copies
        if table.delve.outcome:
            break
    assert table.delve.outcome
    assert table.delve.turn <= 31
    check_delve(table.delve)


def test_reloading_after_every_move_rerolls_nothing():
    straight, game = begun(None), begun(None)
    play_out(straight)
    while not table_of(game).delve.outcome:
        game.apply(advise(player_view(table_of(game))).move)
        game = reloaded(game)
    assert digest(game) == digest(straight)


@pytest.mark.parametrize(
    "damage",
    [
        lambda delve: delve.board.hand.append(delve.board.deck[0]),
        lambda delve: delve.board.deck.pop(),
        lambda delve: delve.board.stock.update(curse=99),
        lambda delve: delve.board.kept.append("militia/77"),
        lambda delve: delve.board.dungeon.append(delve.board.deck.pop()),
        lambda delve: delve.cards.pop(),
        lambda delve: setattr(delve, "outcome", "won"),
        lambda delve: setattr(delve.board, "action", "won"),
    ],
)
def test_a_delve_that_the_rules_could_not_have_made_does_not_load(damage):
    game = begun()
    damage(table_of(game).delve)
    with pytest.raises(Refused):
        reloaded(game)


def test_following_the_elder_wins_the_guided_game_and_meets_every_kind_of_turn():
    game = begun(None, "guided")
    play_out(game)
    delve = table_of(game).delve
    assert (delve.outcome, delve.turn <= 10) == ("won", True)
    assert {"bought", "levelled", "rested", "destroyed", "slew", "escaped"} <= {e.deed for e in delve.log}
    assert {"first_delve", "delve_guided"} <= game.state.record.achievements.keys()


def test_a_win_pays_a_chest_up_to_the_daily_limit():
    game = Game.new(1)

    def is_paid():
        return "WinPaid" in {type(event).__name__ for event in play_out(begun(None, "guided", game=game))}

    limit = PRIZES["thunderstone"].wins_a_day
    assert [is_paid() for _ in range(limit + 1)] == [True] * limit + [False]
    assert game.state.purse.chests[PRIZES["thunderstone"].chest] == limit
    game.advance(DAY)
    assert is_paid()


def test_records_count_wins_losses_and_games_given_up():
    game = Game.new(1)
    records = game.state.thunderstone.records
    for seed in range(3):
        play_out(begun(seed, "easy", game=game))
    wins = [result for result in records.recent if result.outcome == "won"]
    begun(0, "easy", game=game).apply(DelveLeave())
    begun(0, "easy", game=game)
    while not table_of(game).delve.outcome:
        game.apply(DelveEndTurn())
    standing = records.standings["easy"]
    assert (standing.played, standing.won, records.streak) == (5, len(wins), 0)
    assert standing.best.score == max(result.score for result in wins)
    assert [result.outcome for result in records.recent[:2]] == ["lost", "abandoned"]


def test_every_feat_has_an_achievement():
    assert {f"thunderstone:{feat}" for feat in FEATS} <= {each.measure for each in ACHIEVEMENTS.values()}


def test_a_large_set_puts_only_the_dealt_cards_in_the_save():
    spare = next(card for card in built_in() if card.id == "billhook")
    extra = [msgspec.structs.replace(spare, id=f"hook_{n}") for n in range(2000 - len(built_in()))]
    sizes = [len(msgspec.json.encode(begun(cards=cards).state)) for cards in (None, [*built_in(), *extra])]
    assert sizes[1] < sizes[0] + 1000


@pytest.mark.slow
@pytest.mark.parametrize("games", [100, pytest.param(1000, marks=pytest.mark.verify)])
def test_sense_wins_about_half_and_chance_almost_never(games):
    assert simulate(BOTS["random"], free_cards(), games, 1).wins < 0.02 * games
    tally = simulate(BOTS["sensible"], free_cards(), games, 1)
    assert tally.fights_won >= 0.40 * tally.turns
    assert 0.40 <= tally.wins / games <= 0.65
    assert tally.wins_with_level_3 >= tally.wins / 3
    assert {card: rate for card, rate in tally.buy_rates().items() if not 0.05 <= rate <= 0.95} == {}
