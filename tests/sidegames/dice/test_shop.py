import pytest

from fangcun.sidegames.dice.content.records import BLESSINGS, CALLS, CHARMS, DICE, UPGRADES
from fangcun.sidegames.dice.rules import moves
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


def wares(shop):
    return [*shop.charms, *shop.manuals, *shop.dice, *shop.upgrades, *shop.blessings]


def test_no_two_wares_share_an_id():
    ids = [*CHARMS, *CALLS, *DICE, *UPGRADES, *BLESSINGS]
    assert len(set(ids)) == len(ids)


def test_no_shop_repeats_a_ware_and_no_charm_returns_before_all_have_come():
    game, charms = seated("d6", level=1, chips=500, charms=["ducks"]), []
    run = run_of(game)
    for _ in range(11):
        clear_level(game)
        shown = wares(run.shop)
        charms += run.shop.charms
        for price in (2, 3):
            before = run.chips
            game.apply(moves.DiceReroll())
            assert before - run.chips == price
            shown += wares(run.shop)
            charms += run.shop.charms
        assert len(set(shown)) == len(shown) == 24
        assert refusal(game, moves.DiceReroll()) == "dice.refused.sold_out"
        game.apply(moves.DiceLeaveShop())
    others = set(run.charm_pool) - {"ducks"}
    assert set(charms[: len(others)]) == set(charms) == others


def test_a_reroll_leaves_the_next_shop_s_other_wares_as_they_were():
    later = []
    for rerolls in (0, 2):
        game = seated("d6", level=4)
        clear_level(game)
        for move in [*[moves.DiceReroll()] * rerolls, moves.DiceLeaveShop()]:
            game.apply(move)
        clear_level(game)
        later.append(wares(run_of(game).shop)[2:])
    assert later[0] == later[1]


def test_a_fifth_charm_needs_a_sale_first():
    game = shopping("d6", charms=["koi", "sun", "moon", "bell"])
    assert refusal(game, moves.DiceBuyCharm(0)) == "dice.refused.charms_full"
    assert refusal(game, moves.DiceSellCharm("ducks")) == "dice.refused.no_such_charm"
    game.apply(moves.DiceSellCharm("sun"))
    game.apply(moves.DiceBuyCharm(0))
    assert (run_of(game).charms, run_of(game).chips) == (["koi", "moon", "bell", "ducks"], 50 + 3 - 5)


def test_the_teapot_lowers_prices_and_gives_a_reroll():
    shop = view(shopping("d6", charms=["teapot"]), "dice").run.shop
    assert (shop.reroll.price, shop.dice[0].deal.price, shop.blessings[0].deal.price) == (0, 2, 1)


@pytest.mark.parametrize(
    ("upgrade", "value", "field", "after"),
    [
        ("lower", None, "values", [0, 1, 2, 3]),
        ("plumb", 2, "weights", [1, 4, 1, 1]),
        ("wild", 2, "marks", ["", "wild", "", ""]),
    ],
)
def test_the_upgrades_for_control(upgrade, value, field, after):
    game = shopping("d4")
    run_of(game).shop.upgrades = [upgrade]
    game.apply(moves.DiceUpgrade(0, 0, value))
    assert getattr(run_of(game).dice[0], field) == after


def test_each_ware_is_sold_once():
    game = shopping("d6")
    for move in (moves.DiceBuyDie(0), moves.DiceBuyBlessing(1), moves.DiceUpgrade(RAISE, 0)):
        game.apply(move)
        assert refusal(game, move) == "dice.refused.not_on_sale"
    assert run_of(game).chips == 50 - 3 - 2 - 4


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
    assert run_of(game).chips == 50 - 3 - 6
    game.apply(moves.DiceSell(0))
    assert run_of(game).chips == 41 + (4 + 3 + 6) // 2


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
    game = shopping("d4", "multiplier", "blank", chips=7, blessings=["greedy"] * 3)
    run_of(game).dice[0].values = [4, 4, 4, 4]
    assert refusal(game, move) == f"dice.refused.{reason}"


@pytest.mark.parametrize(("charms", "hand"), [([], [1, 2, 3]), (["bellows"], [0, 1, 2])])
def test_a_level_opens_with_the_hand_that_suits_the_charms(charms, hand):
    game = shopping("multiplier", "twins", "twins", "twins", charms=charms)
    game.apply(moves.DiceLeaveShop())
    assert run_of(game).level.hand == hand


def test_an_upgraded_die_is_no_longer_described_by_its_first_faces():
    game = shopping("d6", "d4")
    before = [die.about for die in view(game, "dice").run.dice]
    game.apply(moves.DiceUpgrade(offer=2, slot=1))
    after = [die.about for die in view(game, "dice").run.dice]
    assert after == [before[0], "Tampered with, and not the die it was."]
