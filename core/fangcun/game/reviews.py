"""Looks for unlocks, achievements and guide steps that are due: after a command, and on fixed game times."""

from fangcun.game import achievements, guide, unlocks
from fangcun.game.parts import Parts
from fangcun.kernel.clock import MINUTE, next_multiple
from fangcun.kernel.feature import Feature

_EVERY = 15 * MINUTE

feature = Feature[Parts]()


def review(game: Parts) -> None:
    unlocks.review(game)
    achievements.review(game)
    guide.review(game)


@feature.timer("review")
def _review_on_time(game: Parts, _: str) -> None:
    review(game)
    _schedule(game)


@feature.opener
def _schedule(game: Parts) -> None:
    game.world.agenda.set("review", next_multiple(game.now, _EVERY))
