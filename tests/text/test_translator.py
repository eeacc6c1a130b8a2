from decimal import Decimal

import pytest

from fangcun.kernel.clock import DAY, HOUR, MINUTE
from fangcun.kernel.messages import Amount, Message, message
from fangcun.text.catalog import catalog
from fangcun.text.translator import Translator


def test_simplified_chinese_is_converted():
    assert catalog("zh-Hans")["currency.qi"] == "灵气"


def test_arguments_are_translated_but_a_players_text_is_left_alone():
    refusal = message(
        "refused.short_of", what=Message("item.herb"), need=Amount(Decimal(12341), True), have="{need}"
    )
    assert Translator("zh-Hant").say(refusal) == "靈草不足：需要 1.235萬，現有 {need}"
    assert Translator("en").say(refusal) == "Not enough Spirit Herb: it takes 12,341 and you have {need}"


def test_english_counts_take_their_plural():
    assert [Translator("en").text("event.prize_tokens", count=n) for n in (1, 2)] == [
        "Won 1 fate token",
        "Won 2 fate tokens",
    ]


@pytest.mark.parametrize(
    ("ms", "text"),
    [
        (0, "0s"),
        (1, "1s"),
        (59_001, "1m"),
        (5 * MINUTE + 1000, "5m 1s"),
        (HOUR + 59_000, "1h"),
        (3 * DAY + HOUR, "3d 1h"),
    ],
)
def test_a_duration_shows_its_two_largest_units(ms, text):
    assert Translator("en").duration(ms) == text


@pytest.mark.parametrize("notation", [None, "short", "scientific", "engineering"])
def test_counts_and_percentages_are_written_out_in_english(notation):
    translator = Translator("en", notation)
    assert (translator.count(3126), translator.percent(Decimal("84.88"))) == ("3,126", "8,488%")
    assert translator.text("goal.echoes", count=3700) == "See 3,700 disciples ascend"
    assert translator.text("record.month_of_year", month="May", year=2027) == "May 2027"


def test_a_chosen_notation_is_kept_for_amounts():
    assert Translator("en").number(Decimal("5.24e29")) == "5.24e29"
    assert Translator("en", "short").number(Decimal("5.24e29")) == "524Oc"


def test_past_the_last_myriad_unit_figures_are_scientific_so_that_they_can_be_compared():
    shown = [Translator("zh-Hant").number(Decimal(each)) for each in ("9.9999e103", "3e152", "2e208")]
    assert shown == ["9999不可說", "3e152", "2e208"]
    assert Translator("zh-Hans").price(Decimal("9.9999e103")) == "1e104"
