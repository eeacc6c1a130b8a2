"""Checks whether an unlock, achievement, keepsake or guide step is due, after each command and on a timer."""

from fangcun.game import unlocks
from fangcun.game.achievements import awards
from fangcun.game.guide import steps as guide
from fangcun.game.keepsakes import finding as keepsakes
from fangcun.game.subsystems import Subsystems
from fangcun.kernel.clock import MINUTE, next_multiple
from fangcun.kernel.feature import Feature

_EVERY = 15 * MINUTE

feature = Feature[Subsystems]()


def review(game: Subsystems) -> None:
    unlocks.review(game)
    awards.review(game)
    keepsakes.review(game)
    guide.review(game)


@feature.timer("review")
def _review_on_time(game: Subsystems, _: str) -> None:
    review(game)
    _schedule(game)


@feature.opener
def _schedule(game: Subsystems) -> None:
    game.world.agenda.set("review", next_multiple(game.now, _EVERY))
