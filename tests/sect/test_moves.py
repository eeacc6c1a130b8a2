import random
from decimal import Decimal

import pytest

from fangcun.kernel.numbers import in_game_context
from fangcun.sect.layout import MoveHall, feng_shui, open_plots
from fangcun.sect.moves import move_gain
from tests.playing import plenty
from tests.present.scenes import late


@pytest.mark.parametrize("realm", [1, 3, 5])
@in_game_context
def test_a_move_gains_what_was_reckoned_while_nothing_is_short(realm):
    game, chance = late(realm, items=plenty()), random.Random(realm)
    sect = game.sect
    for _ in range(40):
        hall, plot = chance.choice(sorted(sect.state.halls)), chance.choice(open_plots(sect))
        gain, qi, before = move_gain(sect, hall, plot), sect.state.qi.rate, feng_shui(sect)
        game.apply(MoveHall(hall, plot))
        assert sect.state.qi.rate / qi - 1 == pytest.approx(gain.qi, abs=Decimal("0.0005"))
        assert feng_shui(sect) - before == pytest.approx(gain.feng_shui, abs=Decimal("0.0005"))
