import pytest

from fangcun.sidegames.dice.rules import moves
from fangcun.sidegames.dice.rules.odds import spread
from tests.playing import refusal
from tests.sidegames.dice.seating import clear_level, run_of, seated, shopping
from tests.views.contexts import view

WEIGHT, RECARVE, RAISE = range(3)


def shops(*dice, level):
    for seed in range(12):
        game = seated(*dice, level=level, seed=seed)
        clear_level(game)
        yield run_of(game).shop


def test_the_first_shop_offers_the_two_plain_dice():
    assert all(sorted(shop.dice) == ["d4", "one_six"] for shop in shops("d6", level=1))


def test_a_shop_offers_two_different_dice_three_upgrades_and_two_different_blessings():
    sizes = {(len(set(s.dice)), len(s.upgrades), len(set(s.blessings))) for s in shops("d6", level=5)}
    assert sizes == {(2, 3, 2)}


def test_pauper_is_offered_only_with_a_multiplier():
    assert not any("pauper" in shop.blessings for shop in shops("d6", level=5))
    assert any("pauper" in shop.blessings for shop in shops("d6", "multiplier", level=5))


def test_each_ware_is_sold_once():
    game = shopping("d6")
    for move in (moves.DiceBuyDie(0), moves.DiceBuyBlessing(1), moves.DiceUpgrade(RAISE, 0)):
        game.apply(move)
        assert refusal(game, move) == "dice.refused.not_on_sale"
    assert run_of(game).chips == 50 - 3 - 1 - 4


def test_a_sixth_die_needs_a_sale_first():
    game = shopping(*["d6"] * 5)
    assert refusal(game, moves.DiceBuyDie(0)) == "dice.refused.sell_first"
    game.apply(moves.DiceSell(4))
    game.apply(moves.DiceBuyDie(0))
    assert run_of(game).dice[4].id == "d4"


def test_upgrades_cost_more_each_time_and_half_of_it_all_comes_back():
    game = shopping("d8", "d4")
    game.apply(moves.DiceUpgrade(WEIGHT, 0))
    game.apply(moves.DiceUpgrade(RAISE, 0))
    assert run_of(game).chips == 50 - 4 - 7
    game.apply(moves.DiceSell(0))
    assert run_of(game).chips == 39 + (4 + 4 + 7) // 2


def test_recarve_turns_one_other_face_into_the_chosen_number_and_keeps_its_weight():
    carved = set()
    for seed in range(30):
        game = shopping("loaded", seed=seed)
        before = run_of(game).dice[0].shape
        game.apply(moves.DiceUpgrade(RECARVE, 0, 3))
        after = run_of(game).dice[0].shape
        (index,) = before.differences(after)
        assert (after.values[index], after.weights) == (3, before.weights)
        carved.add(index)
    assert carved == {0, 1, 3, 4, 5}


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (moves.DiceUpgrade(RAISE, 1), "unfit"),
        (moves.DiceUpgrade(WEIGHT, 2), "unfit"),
        (moves.DiceUpgrade(RECARVE, 0, 7), "no_such_face"),
        (moves.DiceUpgrade(RECARVE, 0), "no_further"),
        (moves.DiceUpgrade(WEIGHT, 0), "no_further"),
        (moves.DiceSell(0), "last_number"),
        (moves.DiceBuyDie(1), "short"),
        (moves.DiceBuyDie(-1), "not_on_sale"),
        (moves.DiceBuyBlessing(0), "blessings_full"),
        (moves.DiceThrow(), "in_shop"),
    ],
)
def test_an_illegal_deal_is_refused_with_its_reason(move, reason):
    game = shopping("d4", "multiplier", "blank", chips=27, blessings=["greedy"] * 3)
    run_of(game).dice[0].values = [4, 4, 4, 4]
    assert refusal(game, move) == f"dice.refused.{reason}"


@pytest.mark.parametrize("level", [7, 8])
def test_a_level_opens_with_the_best_hand_and_every_fourth_calls_a_score_that_it_can_throw(level):
    game = shopping("d4", "d8", "d4", "one_six", "d8", level=level)
    game.apply(moves.DiceLeaveShop())
    run = run_of(game)
    assert run.level.hand == [1, 3, 4]
    assert run.level.call in (dict(spread(run.hand)) if level == 8 else [None])


def test_an_upgraded_die_is_no_longer_described_by_its_first_faces():
    game = shopping("d6", "d4")
    before = [die.about for die in view(game, "dice").run.dice]
    game.apply(moves.DiceUpgrade(offer=2, slot=1))
    after = [die.about for die in view(game, "dice").run.dice]
    assert after == [before[0], "Tampered with, and not the die it was."]
