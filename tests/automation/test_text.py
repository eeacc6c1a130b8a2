"""Rules can be copied as text and pasted back, and a bad text changes nothing."""

import pytest

from fangcun import Refused
from fangcun.automation.rules.book import PasteRules
from tests.automation.sects import EIGHT_RULES, last_realm, slots, staffed, write
from tests.playing import refusal
from tests.views.contexts import view

HEAD = "fangcun-rules 1\n"


def test_copied_rules_paste_back_the_same():
    source, target = last_realm(), last_realm()
    write(source, EIGHT_RULES.replace("always", "off when flow herb < -1.25e-3 or qi >= 1.5e120"))
    target.apply(PasteRules(view(source, "rules").text))
    assert len(slots(target)) == 8
    assert slots(target) == slots(source)


def test_a_text_that_has_been_through_a_chat_reads_the_same():
    clean, worn = staffed(), staffed()
    write(clean, "when qi >= 1e3 then buy_best 50%")
    worn.apply(
        PasteRules(
            "\ufeff\r\n Fangcun-Rules 1 \r\n\r\nWhen\u00a0qi\uff1e=1E3\tthen buy_best 50\uff05 # mine\r\n"
        )
    )
    assert slots(worn) == slots(clean)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", "first line must be"),
        ("always then buy_best", "first line must be"),
        ("fangcun-rules 2", "format 2"),
        (HEAD + "#" * 10_000, "at most 10000 characters"),
        (HEAD + "always then buy_best\n\nalways then dance", "Line 4: there is no action called “dance”"),
        (HEAD + "always then", "an action are missing"),
        (HEAD + "if qi >= 1 then buy_best", "begins with"),
        (HEAD + "when then buy_best", "is not a condition"),
        (HEAD + "when qi = 1 then buy_best", "“qi = 1” is not a condition"),
        (HEAD + "when gold >= 1 then buy_best", "no condition called “gold”"),
        (HEAD + "when qi >= nan then buy_best", "“nan” is not a number"),
        (HEAD + "when qi >= -1 then buy_best", "is not an amount"),
        (HEAD + "when qi >= 2e999999 then buy_best", "is not an amount"),
        (HEAD + "when stock >= 1 then buy_best", "must say which item"),
        (HEAD + "when stock cake >= 1 then buy_best", "no item called “cake”"),
        (HEAD + "when qi >= 1 and qi < 5 or qi < 9 then buy_best", "both"),
        (HEAD + "when qi >= 1" + " and qi >= 1" * 4 + " then buy_best", "at most 4 conditions"),
        (HEAD + "always then buy_best 0%", "“0%” is not"),
        (HEAD + "always then break_through 5%", "takes no share"),
        (HEAD + "always then buy_best now", "“now” does not belong"),
        (HEAD + "always then switch_off rules", "no steward called"),
        (HEAD + "always then buy_best\n" * 4, "4 rules do not fit in 3 slots"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_bad_text_is_refused_with_its_fault_and_changes_nothing(text, fault):
    game = staffed()
    refusal(game, PasteRules(text))
    with pytest.raises(Refused, match=fault):
        game.apply(PasteRules(text))
