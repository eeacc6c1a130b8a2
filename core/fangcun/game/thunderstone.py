"""Joins Thunderstone to the sect: a win pays a chest, and its feats count toward achievements."""

from functools import partial

from fangcun.game.rewards import pay_win
from fangcun.game.subsystems import Subsystems
from fangcun.kernel.feature import Feature
from fangcun.sidegames.thunderstone.rules.feature import DelveEnded
from fangcun.sidegames.thunderstone.rules.records import FEATS

feature = Feature[Subsystems]()


def _feat(name: str, game: Subsystems) -> int:
    return game.state.thunderstone.records.feats.get(name, 0)


MEASURES = {f"thunderstone:{name}": partial(_feat, name) for name in FEATS}


@feature.reaction(DelveEnded)
def _pay(game: Subsystems, ended: DelveEnded) -> None:
    if ended.outcome == "won":
        pay_win(game, "thunderstone")
