"""A fork is a whole game of its own, and a preview leaves the game alone."""

from decimal import Decimal

import pytest

from fangcun import BuyLevels, Refused
from fangcun.game.previews.preview import Price, memoized, preview, try_out
from fangcun.kernel.clock import HOUR
from tests.saves.aged import sect_at


@pytest.mark.parametrize("age", ["hour_6", "day_25"])
def test_a_fork_and_its_game_each_go_on_as_if_the_other_did_not_exist(age):
    game, alone = sect_at(age), sect_at(age)
    fork = game.fork()
    try_out(game, BuyLevels("herb_field", 3), price=Price(Decimal("1e300"))).advance(3 * HOUR)
    for each in (game, fork, alone):
        each.advance(6 * HOUR)
    assert game.summary() == fork.summary() == alone.summary()


def test_a_preview_is_refused_as_the_command_is_unless_it_is_lent_the_price():
    game = sect_at("hour_6")
    game.sect.add_qi(-game.sect.qi)
    before = game.summary()
    with pytest.raises(Refused, match=r"[Qq]i"):
        preview(game, BuyLevels("iron_mine"))
    assert preview(game, BuyLevels("iron_mine"), price=Price(Decimal("1e30"))).qi.share > 0
    assert game.summary() == before


def test_a_figure_is_kept_until_the_sect_changes():
    game, numbers = sect_at("hour_6"), iter(range(9))
    assert [memoized(game, "figure", numbers.__next__) for _ in range(2)] == [0, 0]
    game.advance(HOUR)
    assert memoized(game, "figure", numbers.__next__) == 1
