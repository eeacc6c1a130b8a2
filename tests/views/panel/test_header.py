import pytest

from fangcun import Game
from fangcun.kernel.clock import HOUR
from tests.playing import reloaded
from tests.views.contexts import late, view


def test_the_halls_tab_gets_a_dot_once_a_level_is_affordable():
    game = Game.new(1)
    assert "halls" not in view(game, "header").ready
    game.advance(HOUR)
    assert "halls" in view(game, "header").ready


def test_the_seal_names_the_realm_and_then_the_heaven():
    game = late()
    assert view(game, "header").realm == "Dao Realm"
    game.sect.state.heaven = 3
    assert view(game, "header").realm == "Heaven 3"


def test_the_halls_shares_of_qi_make_the_whole():
    game = late()
    shares = [each.share for each in view(game, "breakdown").shares]
    assert len(shares) == len(game.sect.state.halls)
    assert shares == sorted(shares, reverse=True)
    assert sum(shares) == pytest.approx(1, abs=0.01)


@pytest.mark.parametrize("rate", ["qi", "cultivation", "insight"])
def test_the_formula_is_abridged_until_it_is_unlocked_and_its_total_is_the_same(rate):
    game = late()
    full = view(game, "breakdown", rate=rate, hall="portal").breakdown
    del game.state.record.unlocks["breakdown"]
    short = view(reloaded(game), "breakdown", rate=rate, hall="portal").breakdown
    assert len(short.steps) <= min(4, len(full.steps))
    assert short.total == full.total
