"""The built fonts hold what the game can write."""

import re
from decimal import Decimal

import pytest

from fangcun.text.catalog import catalog
from fangcun.text.notation import LANGUAGES, NOTATIONS, format_number
from generators.fonts import STYLE_SHEET, unicode_range
from tests.content.proofreading import drawable


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_number_can_be_drawn_without_a_system_font(language):
    numbers = [Decimal(f"-1.5e{exponent}") for exponent in range(-8, 1100)]
    written = "".join(format_number(n, notation, language) for n in numbers for notation in NOTATIONS)
    assert set(written) - drawable("wenkai.ttf") == set()


def test_the_title_face_can_draw_the_title():
    assert set(catalog("zh-Hant")["game.title"]) <= drawable("yuji.ttf")


def test_the_whole_font_serves_only_what_the_subset_lacks():
    spans = re.findall(r"U\+(\w+)(?:-(\w+))?", STYLE_SHEET.read_text("utf-8"))
    rest = {chr(c) for first, last in spans for c in range(int(first, 16), int(last or first, 16) + 1)}
    assert set("龘犇淼") <= rest | drawable("wenkai.ttf")
    assert rest.isdisjoint(drawable("wenkai.ttf"))


def test_neighbouring_characters_share_a_range():
    assert unicode_range([0x4E02, 0x4E00, 0x4E01, 0x4E10]) == "U+4E00-4E02,U+4E10"
