import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fangcun import Game, Refused
from fangcun.game.rewards import WinPaid
from fangcun.kernel.chance import Chance
from fangcun.kernel.clock import DAY
from fangcun.sidegames.dice.bots.players import at_random
from fangcun.sidegames.dice.rules import events, moves
from fangcun.sidegames.dice.rules.legal_moves import legal_moves
from fangcun.sidegames.dice.rules.levels import level_row
from fangcun.sidegames.dice.rules.records import MEASURES
from tests.playing import refusal, reloaded
from tests.sidegames.dice.seating import clear_level, run_of, seated, sensible_move, shopping, told, win
from tests.views.contexts import view


def test_a_seed_gives_the_same_run_in_any_sect_however_it_is_typed():
    played = []
    for sect, seed in ((1, "42"), (2, " ０４２ "), (1, "43")):
        game = Game.new(sect)
        game.apply(moves.DiceStart("d8", seed))
        for _ in range(40):
            game.apply(sensible_move(game))
        played.append(run_of(game).dice)
    assert played[0] == played[1] != played[2]


@pytest.mark.parametrize(
    ("start", "reason"),
    [
        (moves.DiceStart("d6"), "underway"),
        (moves.DiceStart("blank", abandon=True), "no_such_start"),
        (moves.DiceStart("even", abandon=True), "still_locked"),
        (moves.DiceStart("d6", "-1", abandon=True), "seed"),
        (moves.DiceStart("d6", "9" * 5000, abandon=True), "seed"),
    ],
)
def test_a_refused_start_leaves_the_run_underway(start, reason):
    assert refusal(seated("d6"), start) == f"dice.refused.{reason}"


@pytest.mark.parametrize(
    ("level", "nudges", "dice"),
    [(7, 0, []), (8, 0, ["steady"]), (12, 1, ["steady", "even"]), (12, 0, ["steady", "even", "d10"])],
)
def test_starting_dice_unlock_by_their_conditions(level, nudges, dice):
    game = seated("d6", level=level, nudges=nudges)
    assert [event.die for event in told(clear_level(game), events.DiceUnlocked)] == dice
    for die in dice:
        game.apply(moves.DiceStart(die, abandon=True))


def test_wins_pay_up_to_the_daily_limit():
    game = Game.new(1)
    assert [len(told(win(game), WinPaid)) for _ in range(3)] == [1, 1, 0]
    assert "More in 1d" in view(game, "dice").lobby.prize
    game.advance(DAY)
    tokens = game.state.purse.tokens
    win(game)
    assert game.state.purse.tokens == tokens + 5
    assert {"dice_win", "dice_streak", "dice_clean"} <= game.state.record.achievements.keys()


def test_endless_levels_follow_a_win_grow_harder_and_win_nothing_twice():
    game = Game.new(1)
    win(game)
    game.apply(moves.DiceGoOn())
    game.apply(moves.DiceLeaveShop())
    assert not told(clear_level(game), events.DiceRunWon)
    records = game.state.dice.records
    assert (run_of(game).level.number, MEASURES["best_level"](records), MEASURES["wins"](records)) == (
        14,
        13,
        1,
    )
    assert level_row(12).target < level_row(13).target < level_row(14).target


def test_giving_a_run_up_ends_a_streak():
    game = Game.new(1)
    win(game)
    win(game)
    game.apply(moves.DiceStart("d6"))
    win(game)
    assert (game.state.dice.records.streak, game.state.dice.records.best_streak) == (1, 2)


@pytest.mark.slow
@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(seed=st.integers(0, 10**9 - 1), chips=st.sampled_from([0, 6, 400]), care=st.integers(0, 9))
def test_legal_moves_always_end_the_run_or_leave_a_way_on_within_the_limits(seed, chips, care):
    """`care` is how many moves in ten are sensible ones, which carry a run to its later levels."""
    game, whim = seated("d6", level=1, seed=seed, chips=chips), Chance(seed)
    for turn in range(2000):
        run = run_of(game)
        assert 1 <= len(run.dice) <= 5
        assert len(run.blessings) <= 3
        assert run.chips >= 0
        assert bool(legal_moves(run)) == (run.phase != "lost")
        if turn % 25 == 0 or not run.underway:
            game = reloaded(game)
            assert view(game, "dice").run.phase == run.phase
        if run.phase == "lost":
            return
        careful = run.underway and whim.below("care", 10) < care
        game.apply(sensible_move(game) if careful else at_random(run, whim))
    pytest.fail("the run never ended")


@pytest.mark.parametrize(
    "damage",
    [
        lambda run: run.dice.extend(run.dice * 2),
        lambda run: run.blessings.extend(["greedy"] * 4),
        lambda run: run.dice[0].values.pop(),
        lambda run: run.dice[0].weights.__setitem__(0, 0),
        lambda run: run.dice[0].values.__setitem__(0, 10**9),
        lambda run: setattr(run.dice[0], "id", "d20"),
        lambda run: setattr(run, "chips", -1),
        lambda run: setattr(run, "phase", "shop"),
        lambda run: setattr(run, "seed", 2),
        lambda run: setattr(run.level, "hand", [0, 7]),
        lambda run: setattr(run.level, "scores", [1] * 5),
        lambda run: setattr(run.level.throw, "faces", [0, 4]),
    ],
)
def test_a_run_that_the_rules_could_not_have_made_does_not_load(damage):
    game = seated("d6", "d4", showing=[0, 0])
    damage(run_of(game))
    with pytest.raises((Refused, msgspec.ValidationError)):
        reloaded(game)


def test_the_chance_shown_in_the_shop_is_the_chance_after_buying():
    for pick, move in (
        (lambda shop: shop.dice[1].deal, moves.DiceBuyDie(1)),
        (lambda shop: shop.upgrades[0].fittings[1].deal, moves.DiceUpgrade(0, 1)),
        (lambda shop: shop.upgrades[2].fittings[0].deal, moves.DiceUpgrade(2, 0)),
        (lambda shop: shop.sales[1], moves.DiceSell(1)),
    ):
        game = shopping("d8", "one_six", level=4)
        before = view(game, "dice").run
        game.apply(move)
        game.apply(moves.DiceLeaveShop())
        assert before.odds != pick(before.shop).odds == view(game, "dice").run.odds
