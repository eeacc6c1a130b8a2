"""Counts read the same on every screen of an old sect: in full, with separators."""

import re

import msgspec
import pytest

from fangcun.text.translator import Translator
from fangcun.views.context import ViewContext
from fangcun.views.screens import SCREENS
from tests.saves.aged import sect_at

ABBREVIATED_OR_RUN_TOGETHER = re.compile(
    r"(\d[KMB]|(?<![\d,.])\d{4,})(%| (echoes|disciples|milestones|in all))"
)


@pytest.mark.parametrize("notation", ["plain", "short"])
def test_no_screen_abbreviates_a_count_or_runs_its_digits_together(notation):
    context = ViewContext(sect_at("day_60"), Translator("en", notation))
    shown = " ".join(
        msgspec.json.encode(screen.draw(context, screen.params_type())).decode()
        for screen in SCREENS.values()
    )
    assert "3,126 echoes" in shown
    assert not ABBREVIATED_OR_RUN_TOGETHER.findall(shown)
