from fangcun import Game
from fangcun.kernel.clock import HOUR
from tests.present.scenes import view


def test_the_halls_tab_gets_a_dot_once_a_level_is_affordable():
    game = Game.new(1)
    assert "halls" not in view(game, "header").ready
    game.advance(HOUR)
    assert "halls" in view(game, "header").ready
