from decimal import Decimal

import pytest

from fangcun.content.catalog import catalog
from fangcun.content.words import Words
from fangcun.kernel.clock import DAY, HOUR, MINUTE
from fangcun.kernel.messages import Amount, Message, message


def test_simplified_chinese_is_converted():
    assert catalog("zh-Hans")["currency.qi"] == "灵气"


def test_arguments_are_translated_but_a_players_text_is_left_alone():
    refusal = message(
        "refused.short_of", what=Message("item.herb"), need=Amount(Decimal(12341), True), have="{need}"
    )
    assert Words("zh-Hant").say(refusal) == "靈草不足：需要 1.235萬，現有 {need}"
    assert Words("en").say(refusal) == "Not enough Spirit Herb: it takes 12.35K and you have {need}"


def test_english_counts_take_their_plural():
    assert [Words("en").text("event.prize_tokens", count=n) for n in (1, 2)] == [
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
    assert Words("en").duration(ms) == text
