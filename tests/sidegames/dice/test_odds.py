import itertools
import math
from collections import Counter
from fractions import Fraction

import pytest

from fangcun.sidegames.dice.content.records import DICE
from fangcun.sidegames.dice.rules import moves, outlook
from fangcun.sidegames.dice.rules.faces import fresh, read_die
from fangcun.sidegames.dice.rules.odds import best_hand, clear_chance, spread
from fangcun.sidegames.dice.rules.scoring import tally
from fangcun.sidegames.dice.rules.upgrades import outcomes
from tests.playing import cases
from tests.sidegames.dice.seating import run_of, seated, shopping

SHAPES = {die: fresh(row) for die, row in DICE.items()}


@pytest.mark.parametrize("case", cases("dice", "scores"), ids=lambda case: case["id"])
def test_a_throw_scores_as_the_reference_says(case):
    shown = case["faces_shown"] + ([case["borrowed_die_shows"]] if "borrow" in case["blessings"] else [])
    faces = [read_die(str(face)).face(0) for face in shown]
    drops = not {"pauper", "borrow"}.isdisjoint(case["blessings"])
    result = tally(faces, greedy="greedy" in case["blessings"], drop_lowest=drops)
    assert (result.unrounded, result.score) == (Fraction(case["unrounded"]), case["score"])


def upgraded(described):
    shape = SHAPES[described["die"].removesuffix("_d6")]
    for upgrade in described["upgrades"]:
        possible = outcomes(shape, upgrade["type"], upgrade.get("copied_value"))
        index = upgrade.get("overwritten_face_index")
        (shape,) = [each for each in possible if index is None or shape.differences(each) == [index]]
    written = zip(described["resulting_faces"], described["resulting_weights"], strict=True)
    assert shape == read_die(",".join(f"{face}:{weight}" for face, weight in written))
    return shape


@pytest.mark.parametrize("case", cases("dice", "clear_probabilities"), ids=lambda case: case["id"])
def test_the_chance_of_clearing_is_exactly_the_reference(case):
    hand = tuple(map(upgraded, case["dice"]))
    assert clear_chance(hand, case["throws"], case["target"]) == Fraction(case["probability"])


def test_the_quick_table_of_scores_agrees_with_scoring_every_landing():
    for names in itertools.combinations_with_replacement(["loaded", "d4", "multiplier", "blank"], 3):
        hand = tuple(SHAPES[name] for name in names)
        slow = Counter()
        for up in itertools.product(*(range(len(die.values)) for die in hand)):
            landed = list(zip(hand, up, strict=True))
            slow[tally([d.face(i) for d, i in landed]).score] += math.prod(d.weights[i] for d, i in landed)
        assert dict(spread(hand)) == slow


def test_no_hand_beats_the_best_hand():
    for names in (["d6", "multiplier"], ["d4", "multiplier", "blank", "d8", "multiplier"]):
        dice = tuple(SHAPES[name] for name in names)
        hands = [hand for size in (1, 2, 3) for hand in itertools.combinations(dice, size)]
        for target in (5, 6, 20, 60):
            assert best_hand(dice, 5, target)[1] == max(clear_chance(hand, 5, target) for hand in hands)


def last_throw(*dice, need, **options):
    game = seated(*dice, level=1, **options)
    run_of(game).level.scores = [8 - need, 0, 0, 0]
    return game


def test_the_chance_after_a_nudge_counts_the_risk():
    run = run_of(last_throw("d6", need=6, showing=[0], suspicion=40))
    assert outlook.chance_now(run) == 0
    assert outlook.after_nudge(run, [0], 0, 5) == (6, Fraction(3, 5))


@pytest.mark.parametrize(("blessing", "chance"), [("rewind", "1/3"), ("borrow", "1/3"), ("pauper", "1")])
def test_the_chance_after_a_blessing_is_worked_out_from_the_dice_as_they_lie(blessing, chance):
    dice, showing = (("d6", "multiplier"), [4, 0]) if blessing == "pauper" else (("d6",), [0])
    run = run_of(last_throw(*dice, need=5, showing=showing))
    assert outlook.chance_now(run) == 0
    assert outlook.chance_after(run, outlook.blessed_scores(run, blessing)) == Fraction(chance)


def test_greedy_shows_in_the_chance_once_it_is_used():
    game = last_throw("d6", need=7, blessings=["greedy"])
    assert outlook.chance_now(run_of(game)) == 0
    game.apply(moves.DiceBless("greedy"))
    assert outlook.chance_now(run_of(game)) == Fraction(1, 6)


@pytest.mark.parametrize("blessing", ["greedy", "rewind", "borrow"])
def test_a_blessing_in_the_shop_is_valued_as_kept_for_the_last_throw(blessing):
    # Five six-sided throws miss 8 when four make 4 (1 way), 5 (4 ways) or 6 (10 ways) and the last is
    # at most 3, 2 or 1. With a second try, that is (1 * 9 + 4 * 4 + 10 * 1) / 36 of 1296 ways.
    expected = {"greedy": Fraction(1 * 2 + 4 * 1, 6)}.get(blessing, Fraction(35, 36))
    assert 1 - outlook.with_blessing(run_of(shopping("d6", level=1)), blessing) == expected / 1296
