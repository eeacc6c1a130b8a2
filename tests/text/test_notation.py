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


@pytest.mark.parametrize(
    ("value", "round_up", "text"),
    [
        ("12.345", False, "12.34"),
        ("999.99", False, "999.9"),
        ("999.99", True, "1,000"),
        ("3126", False, "3,126"),
        ("-12345.6", False, "-12,345"),
        ("12345.1", True, "12,346"),
        ("999999.5", False, "999,999"),
        ("999999.5", True, "1e6"),
        ("5.24e29", False, "5.24e29"),
    ],
)
def test_the_plain_form_is_written_in_full_below_a_million_and_scientific_from_there(value, round_up, text):
    assert format_number(value, "plain", "en", round_up) == text


@pytest.mark.parametrize(
    ("notation", "text"),
    [
        ("myriad", "1不可說¹⁰⁰⁰⁰⁰⁰⁰⁰⁰⁰⁰⁰⁰⁰⁰⁰"),
        ("plain", "1e1000000000000000000"),
        ("scientific", "1e1000000000000000000"),
        ("engineering", "10e999999999999999999"),
        ("short", "1e1000000000000000000"),
    ],
)
def test_the_largest_decimal_can_be_rounded_up(notation, text):
    assert format_number("9.9999e999999999999999999", notation, round_up=True) == text


def test_the_smallest_decimal_is_not_taken_for_zero():
    assert format_number("1.2345e-1000000000000000100", round_up=True) == "1.235e-1000000000000000100"
