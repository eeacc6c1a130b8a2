import pytest

from fangcun import Game, Refused
from fangcun.kernel.messages import message
from fangcun.sect.disciples.names import Rename, name_of
from fangcun.text.player_text import clean_name, in_sentence
from fangcun.text.translator import Translator
from tests.playing import reloaded

FAMILY = "\U0001f468\u200d\U0001f469\u200d\U0001f467"
SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
HEBREW = "\u05e9\u05dc\u05d5\u05dd"


@pytest.mark.parametrize(
    "name", [FAMILY, SCOTLAND, "\u2764\ufe0f", "小明", "Épée", HEBREW, "\u0645\u06cc\u200c\u0631"], ids=ascii
)
def test_real_names_and_joined_emoji_are_kept_whole(name):
    assert clean_name(name, 16) == name


@pytest.mark.parametrize(
    "typed", ["\u202eZoé", "\u202aZoé\u202c", "\u2067Zoe\u0301", "\ufeff Zo\u200bé\u200f\n"], ids=ascii
)
def test_what_comes_along_unseen_with_a_pasted_name_is_dropped(typed):
    assert clean_name(typed, 16) == "Zoé"


@pytest.mark.parametrize(
    "typed", ["\u200b", "\u200d \u200d", "\u3164", "\u2800", "\ufe0f", "\u3000", "\U000e0041"], ids=ascii
)
def test_an_invisible_name_is_empty(typed):
    assert clean_name(typed, 16) == ""


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("a" * 17, "refused.name_length"),
        ("a" + "\u0301\u0316" * 60_000, "refused.name_length"),
        ("two\nlines", "refused.name_characters"),
        ("half\ud800", "refused.name_characters"),
    ],
    ids=["long", "accents", "lines", "surrogate"],
)
def test_a_bad_name_is_refused_with_its_cause(typed, key):
    with pytest.raises(Refused) as refusal:
        clean_name(typed, 16)
    assert refusal.value.reason.key == key


def farewell(name):
    return Translator("en").say(message("event.ascended", name=name, echoes=51))


@pytest.mark.parametrize(
    "stored", ["\u202eabc", "a\u2067bc", "\u2069\u202babc", "\u2068\u202eabc\u2069"], ids=ascii
)
def test_a_name_in_an_old_chronicle_cannot_reverse_its_sentence(stored):
    assert farewell(stored) == farewell("abc")


def test_a_right_to_left_name_is_isolated_once():
    line = farewell(HEBREW)
    assert line == farewell("abc").replace("abc", f"\u2068{HEBREW}\u2069")
    assert in_sentence(line) == line


def test_an_invisible_name_gives_the_generated_one_back():
    game = Game.new(1)
    generated = name_of(game.sect.disciple(1).name)
    game.apply(Rename(1, "Bo"))
    game.apply(Rename(1, "\u200b"))
    assert name_of(game.sect.disciple(1).name) == generated


def test_names_that_format_1_accepted_still_load_and_are_shown_safely():
    game = Game.new(1)
    generated = name_of(game.sect.disciple(2).name)
    game.sect.disciple(1).name.chosen, game.sect.disciple(2).name.chosen = "\u202eabc", "\u200b"
    loaded = reloaded(game)
    assert [name_of(loaded.sect.disciple(number).name) for number in (1, 2)] == ["abc", generated]
