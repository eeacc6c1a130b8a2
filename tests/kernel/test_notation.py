from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fangcun import format_number
from tests.playing import cases


@pytest.mark.parametrize("case", cases("notation"), ids=lambda case: case["text"])
def test_reference_numbers_are_written_as_stated(case):
    arguments = {name: value for name, value in case.items() if name != "text"}
    assert format_number(**arguments) == case["text"]


@given(st.integers(1, 99999), st.integers(0, 99994), st.sampled_from(["myriad", "short"]), st.booleans())
def test_any_number_up_to_1e99999_fits_in_14_characters(digits, exponent, notation, round_up):
    assert len(format_number(f"{digits}e{exponent}", notation, round_up=round_up)) <= 14


@pytest.mark.parametrize(
    ("value", "text"),
    [("1e104", "1萬不可說"), ("2.5e208", "2.5億不可說²"), ("9.876e99964", "9.88不可思議不可說⁹⁹⁹")],
)
def test_past_the_last_unit_the_myriad_form_counts_powers_of_it(value, text):
    assert format_number(value, round_up=True) == text


@given(st.integers(1, 10**30))
def test_a_holding_is_never_shown_above_itself_nor_a_price_below(value):
    down, up = (Decimal(format_number(value, "scientific", round_up=way)) for way in (False, True))
    assert down <= value <= up


@pytest.mark.parametrize(
    "arguments", [("NaN",), ("Infinity",), ("many",), (None,), (1, "roman"), (1, "short", "fr")]
)
def test_what_cannot_be_written_is_an_error(arguments):
    with pytest.raises(ValueError, match=r"number|unknown"):
        format_number(*arguments)


@pytest.mark.parametrize(
    ("value", "round_up", "text"),
    [
        ("2.5e18", False, "2.5Qn"),
        ("2.5e27", False, "2.5Oc"),
        ("9.9999e32", False, "999.9No"),
        ("9.9999e32", True, "1e33"),
        ("-1.4779e76", False, "-1.477e76"),
    ],
)
def test_past_its_last_unit_the_short_form_is_scientific(value, round_up, text):
    assert format_number(value, "short", "en", round_up) == text
