from decimal import Decimal

import pytest

from fangcun import BuyLevels, Game
from fangcun.kernel.clock import SECOND
from fangcun.sect.goals.next_goal import next_goal
from fangcun.sect.halls.levels import HallOpened
from fangcun.sect.halls.offers import level_offer
from fangcun.sect.income import explain_hall_qi, hall_qi
from fangcun.sect.prices import level_factor, level_items, level_price
from fangcun.views.pet.offer import best_offer
from tests.playing import plenty, refusal, sect_with

pytestmark = pytest.mark.usefixtures("exact")


def test_the_first_purchase_comes_within_thirty_seconds_and_doubles_its_hall():
    game = Game.new(1)
    offer, qi, _ = best_offer(game)
    assert offer.wait <= 30 * SECOND
    before = hall_qi(game.sect, offer.hall)
    game.advance(offer.wait)
    game.apply(offer.command)
    assert hall_qi(game.sect, offer.hall) == 2 * before == before + qi.amount


def test_every_tenth_level_is_ten_times_as_strong():
    assert [level_factor(level) for level in (9, 10, 19, 50)] == [9, 100, 190, 5_000_000]


def test_prices_steepen_after_level_fifty():
    prices = [level_price("herb_field", level, 1) for level in (1, 2, 49, 50, 51)]
    assert prices[:2] == [20, 50]
    assert (prices[3] / prices[2], prices[4] / prices[3]) == pytest.approx((Decimal("2.5"), 4))


@pytest.mark.parametrize(("level", "count"), [(1, 10), (8, 25), (45, 10), (30, 100)])
def test_a_bulk_price_is_the_sum_of_its_levels(level, count):
    singly = sum(level_price("sword_forge", level + step, 1) for step in range(count))
    assert level_price("sword_forge", level, count) / singly == pytest.approx(1, abs=Decimal("1e-15"))


@pytest.mark.parametrize("hall", ["herb_field", "sword_forge"])
@pytest.mark.parametrize(("level", "count"), [(1, 1), (1, 7), (12, 25), (44, 13), (60, 100), (300, 2)])
def test_max_is_exact_at_the_price_and_just_under_it(hall, level, count):
    price = level_price(hall, level, count)
    exactly, under = (
        sect_with(qi=qi, levels={hall: level}, items=plenty(10**9)) for qi in (price, price.next_minus())
    )
    exactly.apply(BuyLevels(hall, "max"))
    assert (exactly.sect.level(hall), exactly.sect.qi) == (level + count, 0)
    if count == 1:
        assert refusal(under, BuyLevels(hall, "max")) == "refused.short_of"
    else:
        under.apply(BuyLevels(hall, "max"))
        assert under.sect.level(hall) == level + count - 1


def test_a_leap_costs_items_and_max_stops_short_of_one_it_cannot_pay():
    game = sect_with(qi=10**9, items=level_items("herb_field", 9, 1))
    assert refusal(game, BuyLevels("herb_field", 25)) == "refused.short_of"
    game.apply(BuyLevels("herb_field", "max"))
    assert game.sect.level("herb_field") == 19
    assert game.sect.held("herb") == 0


def test_a_hall_opens_when_the_one_before_it_is_high_enough():
    game = sect_with(qi=10**6)
    assert refusal(game, BuyLevels("sword_forge")) == "refused.hall_locked"
    goal = next_goal(game.sect)
    assert HallOpened("sword_forge") in game.apply(BuyLevels(goal.hall, goal.total - goal.done))
    offer, before = level_offer(game.sect, "sword_forge"), game.sect.state.qi.rate
    game.apply(offer.command)
    assert game.sect.state.qi.rate >= before + offer.rough_gain


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (BuyLevels("herb_field"), "refused.short_of"),
        (BuyLevels("pagoda"), "refused.no_such_hall"),
        (BuyLevels("herb_field", 0), "refused.level_count"),
        (BuyLevels("herb_field", 10**18), "refused.level_count"),
        (BuyLevels("herb_field", 1.5), "refused.bad_command"),
        (BuyLevels(object()), "refused.bad_command"),
        ("buy", "refused.not_a_command"),
    ],
)
def test_a_bad_purchase_is_refused_with_its_reason(command, reason):
    assert refusal(Game.new(1), command) == reason


def test_the_breakdown_multiplies_out_to_the_rate():
    game = sect_with(levels={"herb_field": 23})
    breakdown = explain_hall_qi(game.sect, "herb_field")
    product = breakdown.base
    for step in breakdown.steps:
        product *= step.value
    assert product / hall_qi(game.sect, "herb_field") == pytest.approx(Decimal(1), abs=Decimal("1e-15"))
    assert {"source.level", "source.leap", "source.workers"} <= {step.source.key for step in breakdown.steps}
