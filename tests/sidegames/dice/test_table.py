import pytest

from fangcun.sidegames.dice.rules import events, moves
from tests.playing import digest, refusal, reloaded
from tests.sidegames.dice.seating import clear_level, run_of, seated, told


def test_the_first_throw_locks_the_hand():
    game = seated("d6", "d4", "d8", "one_six")
    game.apply(moves.DiceChoose([3, 0]))
    game.apply(moves.DiceThrow())
    game.apply(moves.DiceScore())
    assert refusal(game, moves.DiceChoose([1])) == "dice.refused.locked"
    assert run_of(game).level.hand == [0, 3]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (moves.DiceChoose([]), "hand_size"),
        (moves.DiceChoose([0, 0]), "hand_size"),
        (moves.DiceChoose([0, 1, 2, 3]), "hand_size"),
        (moves.DiceChoose([-1]), "no_such_die"),
        (moves.DiceChoose([1, 2]), "needs_number"),
        (moves.DiceScore(), "not_thrown"),
        (moves.DiceNudge(0, 1), "not_thrown"),
        (moves.DiceBless("rewind"), "not_thrown"),
        (moves.DiceBless("greedy"), "not_held"),
        (moves.DiceSell(0), "in_level"),
        (moves.DiceGoOn(), "not_won"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(move, reason):
    game = seated("d6", "blank", "multiplier", "d4", blessings=["rewind"])
    assert refusal(game, move) == f"dice.refused.{reason}"


def test_reloading_rerolls_nothing():
    game = seated("d6", "d8", "d4")
    for move in (moves.DiceThrow(), moves.DiceScore(), moves.DiceThrow()):
        again = reloaded(game)
        assert again.apply(move) == game.apply(move)
        assert digest(again) == digest(game)


def test_weights_decide_how_often_a_face_lands():
    game, ones_and_sixes = seated("loaded"), 0
    for _ in range(600):
        run_of(game).level.throw = None
        ones_and_sixes += game.apply(moves.DiceThrow())[0].faces[0] in (0, 5)
    assert 320 < ones_and_sixes < 400


def test_an_unseen_nudge_tips_one_die_and_is_final():
    game = seated("d6", "d4", showing=[0, 1], suspicion=0, blessings=["rewind"])
    game.apply(moves.DiceNudge(0, 5))
    run = run_of(game)
    assert (run.level.scores, run.level.throw, run.suspicion) == ([8], None, 20)


@pytest.mark.parametrize(("chips", "left"), [(10, 7), (2, 0)])
def test_being_caught_voids_the_throw_costs_up_to_three_chips_and_bars_nudging(chips, left):
    game = seated("d6", showing=[0], suspicion=100, chips=chips, blessings=["rewind"])
    game.apply(moves.DiceNudge(0, 5))
    assert (run_of(game).level.scores, run_of(game).chips, run_of(game).suspicion) == ([0], left, 90)
    game.apply(moves.DiceThrow())
    assert refusal(game, moves.DiceNudge(0, 5)) == "dice.refused.barred"


@pytest.mark.parametrize(("before", "nudged", "after"), [(60, False, 50), (20, False, 20), (60, True, 60)])
def test_a_level_without_a_nudge_lowers_suspicion(before, nudged, after):
    game = seated("d6", suspicion=before)
    run_of(game).level.nudged = nudged
    clear_level(game)
    assert run_of(game).suspicion == after


@pytest.mark.parametrize(("held", "waits"), [([], False), (["greedy"], False), (["borrow"], True)])
def test_landed_dice_wait_only_for_a_blessing_that_could_change_them(held, waits):
    game = seated("d6", showing=[2], blessings=held)
    game.apply(moves.DiceLand())
    assert run_of(game).level.scores == ([] if waits else [3])
    assert refusal(game, moves.DiceNudge(0, 5)) == f"dice.refused.{'landed' if waits else 'not_thrown'}"


def test_rewind_costs_no_throw_and_keeps_greedy():
    game = seated("d6", blessings=["greedy", "greedy", "rewind"])
    game.apply(moves.DiceBless("greedy"))
    assert refusal(game, moves.DiceBless("greedy")) == "dice.refused.already_greedy"
    game.apply(moves.DiceThrow())
    (rolled,) = told(game.apply(moves.DiceBless("rewind")), events.DiceRolled)
    run = run_of(game)
    assert (run.level.scores, run.blessings, run.level.greedy) == ([rolled.faces[0] + 2], ["greedy"], False)


def test_pauper_ignores_a_harmful_multiplier():
    game = seated("d8", "multiplier", showing=[7, 0], blessings=["pauper"])
    game.apply(moves.DiceBless("pauper"))
    assert run_of(game).level.scores == [8]


def test_borrow_copies_the_best_number_die_and_drops_the_lowest():
    game = seated("d4", "d8", showing=[0, 4], blessings=["borrow"])
    (borrowed,) = told(game.apply(moves.DiceBless("borrow")), events.DiceBorrowed)
    assert (borrowed.slot, run_of(game).level.scores) == (1, [5 + borrowed.face + 1])


def test_hitting_the_called_number_pays():
    for face, chips in ((2, 13), (3, 10)):
        game = seated("d6", showing=[face])
        run_of(game).level.call = 3
        game.apply(moves.DiceScore())
        assert run_of(game).chips == chips


def test_a_level_pays_its_base_and_two_chips_for_each_unused_throw():
    game = seated("d8", level=1, showing=[7], chips=0)
    game.apply(moves.DiceScore())
    assert (run_of(game).phase, run_of(game).chips) == ("shop", 6 + 2 * 4)


def test_five_throws_short_of_the_target_end_the_run():
    game = seated("d4")
    for _ in range(5):
        game.apply(moves.DiceThrow())
        game.apply(moves.DiceScore())
    assert run_of(game).phase == "lost"
    assert refusal(game, moves.DiceThrow()) == "dice.refused.no_run"
