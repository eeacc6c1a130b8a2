import itertools
import math
import random
from collections import Counter
from fractions import Fraction

import pytest

from fangcun.sidegames.dice.content.records import CHARMS, DICE, PERKS, RIVALS
from fangcun.sidegames.dice.rules import moves
from fangcun.sidegames.dice.rules.bare_odds import clear_chance
from fangcun.sidegames.dice.rules.conditions import of_throw
from fangcun.sidegames.dice.rules.faces import Face, fresh, read_die
from fangcun.sidegames.dice.rules.house import house_of
from fangcun.sidegames.dice.rules.levels import target, throws_allowed
from fangcun.sidegames.dice.rules.odds import reach_chance, spread
from fangcun.sidegames.dice.rules.outlook import Outlook
from fangcun.sidegames.dice.rules.scoring import BARE, scorer, tally
from fangcun.sidegames.dice.rules.upgrades import KEYWORDS, outcomes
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
    throws = (spread(hand, scorer(BARE)),) * case["throws"]
    assert reach_chance(throws, case["target"]) == Fraction(case["probability"])


def by_brute_force(run, index):
    """The chance of each score of one throw, from scoring every side of every die step by step."""
    hand, house, chances = run.hand, house_of(run), Counter()
    ways = math.prod(sum(die.weights) for die in hand)
    for up in itertools.product(*(range(len(die.values)) for die in hand)):
        landed = list(zip(hand, up, strict=True))
        score = tally([die.face(side) for die, side in landed], house, of_throw(index)).score
        chances[score] += Fraction(math.prod(die.weights[side] for die, side in landed), ways)
    return chances


@pytest.mark.parametrize("number", range(len(CHARMS) // 2))
def test_the_chance_shown_is_exactly_that_of_brute_force_with_every_charm_and_rival(number):
    whim, charms = random.Random(number), list(CHARMS)[2 * number : 2 * number + 2]
    charms += whim.sample([charm for charm in CHARMS if charm not in charms], 2)
    dice = ["d4", whim.choice(["loaded", "middle", "twins"]), whim.choice(["high", "multiplier", "blank"])]
    game = seated(
        *dice,
        "d4",
        call=whim.randint(7, 12),
        rival=list(RIVALS)[number % len(RIVALS)],
        charms=charms,
        perk=whim.choice(list(PERKS)),
        manuals={"pair": 1, "number": 2},
        tally={"pair": 5, "straight": 2, "nudged": 3, "number": 4, "triple": 1},
    )
    run = run_of(game)
    run.dice[0].marks = [whim.choice(["", *KEYWORDS]) for _ in range(4)]
    throws = [by_brute_force(run, index) for index in range(throws_allowed(run) - 3, throws_allowed(run))]
    need = 1 + int(sum(score * chance for throw in throws for score, chance in throw.items()))
    run.level.scores = [target(run) - need, *[0] * (throws_allowed(run) - 4)]
    totals = {0: 1}
    for throw in throws:
        grown = Counter()
        for (total, so_far), (score, chance) in itertools.product(totals.items(), throw.items()):
            grown[min(need, total + score)] += so_far * chance
        totals = grown
    assert 0 < Outlook(run).prospect().chance == totals[need] < 1
    first = Outlook(run).throw(0)
    ways = sum(weight for _, weight in first)
    assert {score: Fraction(weight, ways) for score, weight in first} == by_brute_force(run, 0)


def last_throw(*dice, need, **options):
    game = seated(*dice, level=1, **options)
    run_of(game).level.scores = [8 - need, 0, 0, 0]
    return game


def test_the_chance_after_a_nudge_counts_the_risk():
    run = run_of(last_throw("d6", need=6, showing=[0], suspicion=40))
    assert Outlook(run).prospect().chance == 0
    assert Outlook(run).after_nudge(0, Face("number", 6)) == (6, Fraction(3, 5))


@pytest.mark.parametrize(("blessing", "chance"), [("rewind", "1/3"), ("borrow", "1/3"), ("pauper", "1")])
def test_the_chance_after_a_blessing_is_worked_out_from_the_dice_as_they_lie(blessing, chance):
    dice, showing = (("d6", "multiplier"), [4, 0]) if blessing == "pauper" else (("d6",), [0])
    run = run_of(last_throw(*dice, need=5, showing=showing))
    assert Outlook(run).prospect().chance == 0
    assert Outlook(run).chance_after(Outlook(run).blessed_scores(blessing)) == Fraction(chance)


def test_greedy_shows_in_the_chance_once_it_is_used():
    game = last_throw("d6", need=7, blessings=["greedy"])
    assert Outlook(run_of(game)).prospect().chance == 0
    game.apply(moves.DiceBless("greedy"))
    assert Outlook(run_of(game)).prospect().chance == Fraction(1, 6)


@pytest.mark.parametrize("blessing", ["greedy", "rewind", "borrow"])
def test_a_blessing_in_the_shop_is_valued_as_kept_for_the_last_throw(blessing):
    # Five six-sided throws miss 8 when four make 4 (1 way), 5 (4 ways) or 6 (10 ways) and the last is
    # at most 3, 2 or 1. With a second try, that is (1 * 9 + 4 * 4 + 10 * 1) / 36 of 1296 ways.
    expected = {"greedy": Fraction(1 * 2 + 4 * 1, 6)}.get(blessing, Fraction(35, 36))
    run = run_of(shopping("d6", level=1))
    assert 1 - Outlook(run).with_blessing(blessing) == expected / 1296
