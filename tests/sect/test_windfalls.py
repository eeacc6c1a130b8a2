"""The gate's estimates allow for what prizes have lately added to the clocks."""

import pytest

from fangcun.content.commissions.commissions import COMMISSION_RULES
from fangcun.kernel.clock import DAY, HOUR
from fangcun.sect import windfalls
from fangcun.sect.disciples.training import add_training
from fangcun.sect.goals.gate_estimates import wait_for_echoes
from tests.playing import sect_with

pytestmark = pytest.mark.usefixtures("exact")


def test_half_a_day_of_prizes_in_a_day_is_half_as_fast_again_and_is_forgotten_in_three():
    sect = sect_with().sect
    windfalls.add_insight(sect, sect.state.insight.rate * 12 * 3600)
    assert (windfalls.speed(sect, "insight"), windfalls.speed(sect, "training")) == (1.5, 1)
    sect.world.state.now = 3 * DAY
    assert windfalls.speed(sect, "insight") == 1


def test_training_prizes_shorten_the_estimate_by_more_than_they_gave():
    sect = sect_with().sect
    before = wait_for_echoes(sect, 10)
    for disciple in sect.state.disciples:
        add_training(sect, disciple, 6 * HOUR)
    assert windfalls.speed(sect, "training") == 1.25
    assert wait_for_echoes(sect, 10) < before - 12 * HOUR


def test_commissions_of_the_realm_before_count_at_this_realms_pay():
    sect, (then, now, *_) = sect_with().sect, COMMISSION_RULES.clock_minutes
    windfalls.add_insight(sect, sect.state.insight.rate * 3600)
    windfalls.note_commission(sect, HOUR)
    sect.state.realm = 2
    assert windfalls.speed(sect, "insight") == pytest.approx(1 + now / then / 24)
