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
    assert (run.level.scores, run.level.throw, run.suspicion) == ([8], None, 15)


@pytest.mark.parametrize(("chips", "left"), [(10, 7), (2, 0)])
def test_being_caught_voids_the_throw_costs_up_to_three_chips_and_bars_nudging(chips, left):
    game = seated("d6", showing=[0], suspicion=100, chips=chips, blessings=["rewind"])
    game.apply(moves.DiceNudge(0, 5))
    assert (run_of(game).level.scores, run_of(game).chips, run_of(game).suspicion) == ([0], left, 90)
    game.apply(moves.DiceThrow())
    assert refusal(game, moves.DiceNudge(0, 5)) == "dice.refused.barred"


@pytest.mark.parametrize(("before", "after"), [(60, 40), (20, 10)])
def test_a_level_cleared_lowers_suspicion(before, after):
    game = seated("d6", suspicion=before)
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
    pair = 2 if borrowed.face == 4 else 1
    assert (borrowed.slot, run_of(game).level.scores) == (1, [(5 + borrowed.face + 1) * pair])


@pytest.mark.parametrize(("face", "score", "chips"), [(2, 12, 11), (3, 4, 10)])
def test_hitting_the_called_number_multiplies_and_pays_a_chip(face, score, chips):
    game = seated("d6", showing=[face], call=3)
    game.apply(moves.DiceScore())
    assert (run_of(game).level.scores, run_of(game).chips) == ([score], chips)


def sleeved(*spares, **options):
    game = seated("d6", "d6", "d6", *spares, **options)
    game.apply(moves.DiceThrow())
    run_of(game).level.throw.faces = [0, 1, 5]
    return game


def test_a_spare_die_is_palmed_once_a_level_unseen_and_is_no_nudge():
    game = sleeved("d4", suspicion=90)
    run = run_of(game)
    run.level.sleeve[0].face = 2
    game.apply(moves.DicePalm(3, 2))
    assert (run.level.scores, run.level.hand, run.suspicion, run.nudges) == ([6 * 5], [0, 1, 2], 90, 0)
    game.apply(moves.DiceThrow())
    assert refusal(game, moves.DicePalm(3, 2)) == "dice.refused.not_in_sleeve"


def test_water_sleeves_palm_a_die_twice_and_the_hound_finds_it():
    assert [spare.uses for spare in run_of(sleeved("d4", "d8", charms=["sleeves"])).level.sleeve] == [2, 2]
    game = sleeved("d4", rival="dog", blessings=["rewind"])
    assert refusal(game, moves.DicePalm(3, 0)) == "dice.refused.not_in_sleeve"
    assert refusal(game, moves.DiceBless("rewind")) == "dice.refused.house_rule"


def test_a_palm_cannot_take_the_last_number_away():
    game = seated("d6", "blank", "multiplier", "multiplier")
    game.apply(moves.DiceThrow())
    assert refusal(game, moves.DicePalm(3, 0)) == "dice.refused.needs_number"


def test_the_tiger_allows_no_nudge():
    game = seated("d6", showing=[0], rival="tiger")
    assert refusal(game, moves.DiceNudge(0, 5)) == "dice.refused.house_rule"


@pytest.mark.parametrize(
    ("charms", "mark", "caught"), [([], "oiled", [False, False]), (["glove"], "", [False, True])]
)
def test_oil_hides_every_nudge_onto_it_and_the_glove_the_first(charms, mark, caught):
    game, seen = seated("d6", suspicion=100, charms=charms), []
    run_of(game).dice[0].marks = [*[""] * 5, mark]
    for _ in caught:
        game.apply(moves.DiceThrow())
        run_of(game).level.throw.faces = [0]
        seen.append(bool(told(game.apply(moves.DiceNudge(0, 5)), events.DiceCaught)))
    assert seen == caught


def test_thick_skin_keeps_a_caught_throw_as_it_lay():
    game = seated("d6", showing=[1], suspicion=100, charms=["mask"])
    game.apply(moves.DiceNudge(0, 5))
    assert (run_of(game).level.scores, run_of(game).chips, run_of(game).level.caught) == ([2], 10, True)


def test_a_level_pays_its_base_and_two_chips_for_each_unused_throw():
    game = seated("d8", level=1, showing=[7], chips=0)
    game.apply(moves.DiceScore())
    assert (run_of(game).phase, run_of(game).chips) == ("shop", 5 + 2 * 4)


def test_five_throws_short_of_the_target_end_the_run():
    game = seated("d4")
    for _ in range(5):
        game.apply(moves.DiceThrow())
        game.apply(moves.DiceScore())
    assert run_of(game).phase == "lost"
    assert refusal(game, moves.DiceThrow()) == "dice.refused.no_run"
