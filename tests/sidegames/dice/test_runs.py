import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fangcun import Game, Refused
from fangcun.game.rewards import WinPaid
from fangcun.kernel.chance import Chance
from fangcun.kernel.clock import DAY
from fangcun.sidegames.dice.bots.players import at_random
from fangcun.sidegames.dice.content.records import CHARMS, RIVALS
from fangcun.sidegames.dice.rules import events, moves
from fangcun.sidegames.dice.rules.legal_moves import legal_moves
from fangcun.sidegames.dice.rules.levels import level_row, target
from fangcun.sidegames.dice.rules.records import MEASURES, open_charms
from fangcun.sidegames.dice.rules.state import Sleeved
from tests.playing import refusal, reloaded
from tests.saves.aged import sect_at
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
        (moves.DiceStart("d6", abandon=True, stake=2), "stake"),
        (moves.DiceStart("d6", abandon=True, stake=0), "stake"),
        (moves.DiceStart("d6", abandon=True, daily=True), "seed"),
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
    assert [each.id for each in told(clear_level(game), events.DiceUnlocked) if each.kind == "die"] == dice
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
@settings(max_examples=16, deadline=None, derandomize=True, database=None)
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
        game.apply(sensible_move(game) if careful else at_random(run, whim)[0])
    pytest.fail("the run never ended")


@pytest.mark.parametrize(
    "damage",
    [
        lambda run: run.dice.extend(run.dice * 2),
        lambda run: run.blessings.extend(["greedy"] * 4),
        lambda run: run.dice[0].values.pop(),
        lambda run: run.dice[0].marks.append("wild"),
        lambda run: run.charms.extend(["koi", "koi"]),
        lambda run: run.charms.append("joker"),
        lambda run: run.rivals.append("joker"),
        lambda run: run.level.sleeve.append(Sleeved(7, 0, 1)),
        lambda run: setattr(run, "stake", 9),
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


@pytest.mark.parametrize(
    ("pick", "move", "opened"),
    [
        (lambda shop: shop.dice[1].deal, moves.DiceBuyDie(1), {}),
        (lambda shop: shop.charms[0].deal, moves.DiceBuyCharm(0), {}),
        (lambda shop: shop.upgrades[0].fittings[1].deal, moves.DiceUpgrade(0, 1), {"bench": 0}),
        (lambda shop: shop.upgrades[2].fittings[0].deal, moves.DiceUpgrade(2, 0), {"bench": 2}),
        (lambda shop: shop.sales[1], moves.DiceSell(1), {"selling": 1}),
        (lambda shop: shop.charm_sales[0], moves.DiceSellCharm("piggy"), {"selling": "piggy"}),
    ],
)
def test_the_chance_shown_in_the_shop_is_the_chance_at_the_table_after_buying(pick, move, opened):
    game = shopping("d8", "one_six", level=5, charms=["piggy"])
    before = view(game, "dice", **opened).run
    game.apply(move)
    game.apply(moves.DiceLeaveShop())
    assert before.odds != pick(before.shop).odds == view(game, "dice").run.odds


def test_four_different_rivals_are_known_from_the_start_and_all_come_up():
    game, met = Game.new(1), set()
    for seed in range(30):
        game.apply(moves.DiceStart("d6", str(seed), abandon=True))
        rivals = {rival.id: level for level, rival in view(game, "dice").run.rivals}
        assert list(rivals.values()) == [3, 6, 9, 12]
        assert all(RIVALS[rival].from_level <= level for rival, level in rivals.items())
        met |= rivals.keys()
    assert met == RIVALS.keys()


def test_each_win_opens_one_more_stake_up_to_eight():
    game, opened = Game.new(1), []
    for stake in range(1, 9):
        opened.append(
            sum(each.kind == "dice_stake" for each in told(win(game, stake=stake), events.DiceUnlocked))
        )
    assert opened == [*[1] * 7, 0]
    assert {"dice_stake_4", "dice_stake_8"} <= game.state.record.achievements.keys()
    assert refusal(game, moves.DiceStart("d6", stake=9)) == "dice.refused.stake"


def test_each_of_the_first_twenty_runs_past_a_rival_unlocks_a_charm():
    game = Game.new(1)
    for _ in range(20):
        game.apply(moves.DiceStart("d6", abandon=True))
        pool, run_of(game).level.number = run_of(game).charm_pool, 3
        new = [each.id for each in told(clear_level(game), events.DiceUnlocked)]
        assert new
        assert set(open_charms(game.state.dice.records)) - set(pool) == set(new)
    collection = view(game, "dice", collection=True).collection
    assert [each.note for each in collection.charms if each.charm.id == "censer"] == ["Win 3 runs (0/3)"]


def test_the_seed_of_the_day_is_the_same_run_for_a_newcomer_and_a_veteran():
    newcomer, veteran = Game.new(1), Game.new(2)
    win(veteran)
    daily = view(newcomer, "dice").lobby.daily
    for game, temperament in ((newcomer, "gentle"), (veteran, "eager")):
        game.apply(moves.DiceStart(daily.die, str(daily.seed), daily=True, temperament=temperament))
        clear_level(game)
    assert run_of(newcomer) == run_of(veteran)
    assert run_of(newcomer).charm_pool == list(CHARMS)
    assert view(newcomer, "dice").lobby.daily.note == "Today's best: 1 cleared"
    newcomer.advance(DAY)
    assert view(newcomer, "dice").lobby.daily.seed > daily.seed


def test_the_chosen_companion_stays_for_the_run_and_brings_a_perk():
    game = Game.new(1)
    who = view(game, "dice").lobby.companions[1].who
    game.apply(moves.DiceStart("d6", companion=who.id, temperament=who.temperament))
    game.advance(2 * DAY)
    assert (view(game, "dice").run.companion.who.id, run_of(game).perk) == (who.id, who.temperament)


def test_a_run_from_format_1_keeps_its_targets_and_is_played_to_a_win():
    game = sect_at("late_game")
    run = run_of(game)
    assert (run.phase, target(run), view(game, "dice").run.rivals) == ("shop", 73, [])
    while run.underway:
        game.apply(sensible_move(game))
    assert (run_of(reloaded(game)).phase, target(run)) == ("won", 114)
