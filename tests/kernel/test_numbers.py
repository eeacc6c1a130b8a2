from decimal import Decimal

import pytest

from fangcun.kernel.numbers import most_affordable, series_total
from fangcun.kernel.stock import Stock
from tests.playing import cases

pytestmark = pytest.mark.usefixtures("exact")


@pytest.mark.parametrize("case", cases("bulk-buy"), ids=lambda case: case["have"])
def test_bulk_buying_matches_the_reference(case):
    def total(count):
        return series_total(Decimal(case["first_price"]), Decimal(case["growth"]), case["owned"], count)

    count = most_affordable(Decimal(case["have"]), total)
    assert count == case["affordable"]
    assert Decimal(f"{total(count):.7e}") == Decimal(case["total"])


def test_a_stock_is_affordable_at_the_time_it_names_and_not_before():
    stock, price = Stock(Decimal(1), Decimal("0.7"), since=500), Decimal(100)
    due = 2000 + stock.wait_for(2000, price)
    assert stock.at(due - 1) < price <= stock.at(due)


def test_an_equal_rate_moves_no_anchor():
    stock = Stock(Decimal(1), Decimal(2))
    assert not stock.set_rate(9000, Decimal("2.0"))
    assert stock == Stock(Decimal(1), Decimal(2))
