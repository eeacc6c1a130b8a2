"""The first realm, played by each bot. `build/tasks.py bench pace` plays all five, on more seeds."""

import functools

import pytest

from fangcun import Game
from fangcun.bots import pacing
from fangcun.bots.simulation import BOTS, simulate
from fangcun.content.automation.unlocks import AUTOMATIONS, UNLOCKS
from fangcun.content.halls.halls import HALLS
from fangcun.kernel.clock import DAY, HOUR, MINUTE
from fangcun.sect.halls.levels import is_open
from tests.playing import digest

SEED = 11
"""A different seed from the one on which the pace was tuned."""


@functools.cache
def first_realm(bot):
    return pacing.play(BOTS[bot](), SEED, days=21, until_realm=2)


@pytest.mark.parametrize("bot", ["casual", "active"])
def test_a_thoughtful_player_sees_an_ascension_in_days_and_a_gate_in_weeks(bot):
    run = first_realm(bot)
    assert 1 <= run.first_ascension_day <= 3
    assert 7 <= run.realm_days()[0] <= 21


def test_a_careless_player_still_passes_the_gate_but_later():
    careless, casual, active = (first_realm(bot).realm_days()[0] for bot in ("careless", "casual", "active"))
    assert careless <= 21
    assert casual <= 0.9 * careless
    assert active <= 0.85 * careless


def test_an_active_player_makes_a_hundred_purchases_in_the_first_hour():
    assert first_realm("active").first_hour_purchases >= 100


@pytest.mark.parametrize("bot", ["casual", "active"])
def test_the_first_day_keeps_its_schedule(bot):
    game, player = Game.new(SEED), BOTS[bot]()
    fourth, fifth, sixth = list(HALLS.values())[3:6]
    for time, holds in (
        (10 * MINUTE, lambda: is_open(game.sect, fourth)),
        (15 * MINUTE, lambda: game.state.record.tally.get("talismans_drawn")),
        (30 * MINUTE, lambda: len(game.sect.roster) > 3),
        (HOUR, lambda: is_open(game.sect, fifth)),
        (4 * HOUR, lambda: is_open(game.sect, sixth)),
    ):
        simulate(game, time - game.now, player)
        assert holds(), time


def test_every_waking_half_hour_of_the_first_day_brings_a_purchase():
    game, player = Game.new(SEED), BOTS["active"]()
    while game.now < 14 * HOUR:
        before = pacing.purchases(game)
        simulate(game, 30 * MINUTE, player)
        assert pacing.purchases(game) > before, game.now


@pytest.mark.parametrize("bot", ["careless", "casual"])
def test_automation_arrives_on_time_for_three_visits_a_day(bot):
    opened = first_realm(bot).game.state.record.unlocks
    assert opened["rules"] <= HOUR
    assert max(opened["auto_learn"], opened["auto_breakthrough"]) <= 14 * HOUR
    assert opened["auto_assign"] <= 2 * DAY
    assert all(
        UNLOCKS[each].measure == "echoes" and UNLOCKS[each].goal <= 10
        for each in ("auto_ascend", "auto_recruit")
    )
    assert {"auto_ascend", "auto_recruit"} <= opened.keys()


def test_all_fifteen_kinds_of_automation_open_by_day_21_even_for_a_player_who_never_comes():
    game = Game.new(SEED)
    game.advance(21 * DAY)
    assert {each.id for each in AUTOMATIONS} <= game.state.record.unlocks.keys()


@pytest.mark.parametrize("bot", ["careless", "casual"])
def test_cutting_time_into_steps_does_not_change_a_bots_game(bot):
    whole, stepped = Game.new(SEED), Game.new(SEED)
    simulate(whole, 2 * DAY, BOTS[bot]())
    simulate(stepped, 2 * DAY, BOTS[bot](), step=7001)
    assert digest(whole) == digest(stepped)
