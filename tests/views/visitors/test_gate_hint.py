"""The visitor's card says what the gate waits on, at any age."""

import pytest

from fangcun.sect.realms.gates import gate_of
from fangcun.text.translator import Translator
from fangcun.views.visitors.cards import gate_hint
from tests.saves.aged import sect_at

pytestmark = pytest.mark.usefixtures("exact")


@pytest.mark.parametrize(("age", "part"), [("day_14", "cultivation"), ("day_60", "offering")])
def test_it_names_the_slowest_part_of_the_gate(age, part):
    english = Translator("en")
    assert gate_hint(sect_at(age).sect, english) == english.text(f"visitors.card.waits_on_{part}")


def test_a_heaven_that_asks_for_no_offering_waits_on_echoes():
    sect, english = sect_at("day_60").sect, Translator("en")
    sect.state.heavens.offering = None
    assert not gate_of(sect).goods
    assert gate_hint(sect, english) == english.text("visitors.card.waits_on_echoes")
