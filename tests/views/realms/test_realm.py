from decimal import Decimal

import pytest

from fangcun.content.realms.realms import HEAVENS, ORNAMENTS
from fangcun.kernel.clock import HOUR
from fangcun.sect.realms.gates import HoldCeremony, gate_of
from tests.heavens import at_the_gate
from tests.playing import plenty, sect_with
from tests.views.contexts import view


@pytest.mark.parametrize(("echoes", "cultivation"), [(9, 10**15), (10, 10**14), (10, 10**15)])
def test_the_ceremony_is_offered_only_when_both_gates_are_met(echoes, cultivation):
    game = sect_with(echoes=echoes, cultivation=cultivation)
    gate, met = view(game, "realm").gate, [echoes == 10, cultivation == 10**15]
    assert [part.met for part in gate.parts] == met
    assert gate.open == ("realm" in view(game, "header").ready) == all(met)


def test_a_raised_good_is_told_with_the_amount_that_will_do_and_when():
    game = sect_with(realm=5)
    for good in gate_of(game.sect).goods:
        good.unraised = None
    assert view(game, "realm").gate.raised is None
    good.count, good.unraised = Decimal(10**9), Decimal(7)
    game.world.agenda.set("offering_raise", game.now + 2 * HOUR)
    assert view(game, "realm").gate.raised.endswith("In 2h, 7 will do.")
    good.made.add(game.now, good.unraised)
    game.advance(2 * HOUR)
    gate = view(game, "realm").gate
    assert (gate.raised, gate.parts[-1].met) == (None, True)


def test_cultivation_fills_its_bar_by_orders_of_magnitude():
    assert view(sect_with(cultivation=10**6), "realm").gate.parts[1].progress.share == pytest.approx(0.4)


def test_a_heaven_waits_for_its_offering_and_leaves_its_ornament():
    rich = {"realm": 5, "echoes": 3000, "cultivation": 10**101}
    assert not view(sect_with(**rich, items=plenty(10**12)), "realm").gate.open
    game = at_the_gate(sect_with(**rich))
    gate = view(game, "realm").gate
    assert (gate.open, gate.place, gate.sky.name) == (True, "Heaven 1", "The Porch")
    assert {part.item for part in gate.parts} == {None, "herb", "timber", "iron_ore"}
    game.apply(HoldCeremony())
    after = view(game, "realm")
    assert after.ornaments == [slot.id for slot in after.shelf if slot.count] == [gate.ornament.id]


def test_each_ornament_has_a_verse_of_its_own_and_a_realm_has_its_lore():
    first = view(sect_with(), "realm")
    assert first.gate.verse == first.realms[1].lore
    game, verses = sect_with(realm=5), {first.realms[-1].lore}
    for heaven in range(len(ORNAMENTS)):
        game.sect.state.heaven = heaven
        verses.add(view(game, "realm").gate.verse)
    assert len(verses) == len(ORNAMENTS) + 1


def test_a_heavens_bar_of_echoes_begins_at_the_last_gate():
    step = HEAVENS.echoes[0]
    shares = [
        view(sect_with(realm=5, echoes=1000 + more), "realm").gate.parts[0].progress.share
        for more in (0, step // 2, step)
    ]
    assert shares == [0, 0.5, 1]
