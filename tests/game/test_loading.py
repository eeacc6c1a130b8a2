from decimal import Decimal

import pytest

from fangcun import Game, Refused
from fangcun.game.retuning import Retuned
from fangcun.kernel.clock import HOUR
from fangcun.kernel.stock import Stock
from tests.playing import reloaded


def test_a_save_from_other_content_settles_at_its_own_rates_and_goes_on_at_the_new():
    game = Game.new(1)
    game.advance(HOUR)
    rate = game.sect.state.qi.rate
    game.state.content = "older"
    game.sect.state.qi = Stock(rate=Decimal(100))
    game = reloaded(game)
    assert (game.sect.qi, game.sect.state.qi.rate) == (360_000, rate)
    assert game.advance(0) == [Retuned()]


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda state: state.sect.items.update(moon_cheese=Stock()), "state.unknown_content"),
        (lambda state: state.world.timers.update(alarm=5), "state.unknown_content"),
        (lambda state: state.world.timers.update({"mark:moon_cheese": 5}), "state.unknown_content"),
        (lambda state: state.record.achievements.update(cheat=0), "state.unknown_content"),
        (lambda state: setattr(state.sect.disciples[0], "partner", 2), "state.inconsistent"),
        (lambda state: state.sect.halls.pop("herb_field"), "state.inconsistent"),
        (lambda state: state.sect.halls["herb_field"].recipes.append("dig_iron"), "state.inconsistent"),
        (lambda state: setattr(state.sect.qi, "amount", Decimal(-1)), "state.inconsistent"),
        (lambda state: setattr(state.sect.qi, "since", 1), "state.inconsistent"),
    ],
)
def test_state_that_the_rules_could_not_have_made_is_refused(damage, reason):
    game = Game.new(1)
    damage(game.state)
    with pytest.raises(Refused) as caught:
        reloaded(game)
    assert caught.value.reason.key == reason
