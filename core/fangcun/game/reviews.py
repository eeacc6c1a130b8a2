"""Checks whether an unlock, opening, achievement, keepsake or guide step is due, on commands and a timer."""

from fangcun.game import openings, unlocks
from fangcun.game.achievements import awards
from fangcun.game.guide import steps as guide
from fangcun.game.keepsakes import finding as keepsakes
from fangcun.game.subsystems import Subsystems
from fangcun.kernel.clock import MINUTE, next_multiple
from fangcun.kernel.feature import Feature

_EVERY = 15 * MINUTE

feature = Feature[Subsystems]()


def review(game: Subsystems, *, player_is_here: bool = True) -> None:
    unlocks.review(game)
    openings.review(game, player_is_here=player_is_here)
    awards.review(game)
    keepsakes.review(game)
    guide.review(game)


@feature.timer("review")
def _review_on_time(game: Subsystems, _: str) -> None:
    review(game, player_is_here=False)
    _schedule(game)


@feature.opener
def _schedule(game: Subsystems) -> None:
    game.world.agenda.set("review", next_multiple(game.now, _EVERY))
