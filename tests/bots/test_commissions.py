"""The thoughtful bots meet commissions, and put the sect back afterwards."""

import pytest

from fangcun.automation.stewards.assigning import AutoAssign
from fangcun.bots.commissions import Contractor
from fangcun.game.commissions.board import SwapCommission
from fangcun.kernel.clock import HOUR
from fangcun.kernel.numbers import in_game_context
from tests.game.commissions.boards import post, quiet_sect


def arrangement(game):
    return (
        {hall: (each.plot, list(each.recipes), each.array) for hall, each in game.sect.state.halls.items()},
        {each.id: (each.duty, each.hall) for each in game.sect.state.disciples},
        game.automation.steward(AutoAssign).pinned,
    )


@pytest.mark.parametrize("kind", ["express", "double_order", "cycle", "relay"])
@in_game_context
def test_it_meets_a_commission_and_puts_the_sect_back(kind):
    game, bot = quiet_sect(), Contractor()
    for place in (1, 2):
        game.apply(SwapCommission(place))
    commission, before = post(game, kind), arrangement(game)
    assert bot.set_about(game) == 1
    assert arrangement(game) != before
    assert bool(commission.chained) == (kind == "express")
    game.advance(3 * HOUR)
    bot.hand_in(game)
    assert game.state.commissions.handed_in == {kind: 1}
    assert arrangement(game) == before
