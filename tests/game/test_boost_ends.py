"""A wait for qi allows for the end of every boost."""

from decimal import Decimal

import pytest

from fangcun import Game, Pat
from fangcun.automation.switches import SetSteward
from fangcun.bots.bot import attempt
from fangcun.game.boost_ends import boost_ends
from fangcun.kernel.clock import HOUR, MINUTE, SECOND
from fangcun.kernel.numbers import in_game_context
from fangcun.views.pet.screen import BEATS_AHEAD_MS
from tests.playing import reloaded
from tests.saves.aged import AGES, sect_at
from tests.views.contexts import view


def with_only_boosts_to_come(game):
    for steward in game.automation.stewards:
        attempt(game, SetSteward(steward, False))
    game.apply(Pat())
    game.world.agenda.set("surge", game.now + 40 * MINUTE)
    return drop_other_timers(reloaded(game))


def drop_other_timers(game):
    for timer in list(game.state.world.timers):
        if timer.partition(":")[0] not in ("pat", "surge", "pill"):
            game.world.agenda.set(timer, None)
    return game


@pytest.mark.parametrize("age", AGES)
@in_game_context
def test_the_qi_is_there_when_the_wait_said_it_would_be(age):
    game = with_only_boosts_to_come(sect_at(age))
    sect, start = game.sect, game.now
    assert len(boost_ends(game.fate)) == 2 + len(game.fate.state.taken)
    prices = [sect.qi + sect.state.qi.rate * seconds for seconds in (10, 600, 3600, 20_000)]
    for price, wait in [(price, sect.wait_for(price)) for price in prices]:
        while game.now < (early := start + wait - SECOND):
            drop_other_timers(game).advance(min([early, *game.state.world.timers.values()]) - game.now)
        assert sect.qi < price
        drop_other_timers(game).advance(2 * SECOND)
        assert sect.qi >= price


def test_pills_are_among_the_boosts_that_end():
    assert any(each.factor > 1 for each in boost_ends(with_only_boosts_to_come(sect_at("day_25")).fate)[2:])


@in_game_context
def test_a_pat_takes_only_its_own_length_off_a_long_wait():
    game = Game.new(1)
    price = game.sect.state.qi.rate * Decimal(HOUR // SECOND)
    before = game.sect.wait_for(price)
    game.apply(Pat())
    assert before - game.sect.wait_for(price) == pytest.approx(30 * SECOND, abs=1)


@in_game_context
def test_the_pet_foretells_qi_exactly_across_the_end_of_a_surge():
    game = with_only_boosts_to_come(Game.new(1))
    game.advance(40 * MINUTE - 100)
    foretold = view(game, "pet").later[-1].qi
    game.advance(BEATS_AHEAD_MS[-1])
    assert view(game, "pet").qi == foretold
