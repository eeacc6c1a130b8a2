"""Joins Thunderstone to the sect: a win pays a chest, and its feats count toward achievements."""

from functools import partial

from fangcun.game.parts import Parts
from fangcun.game.rewards import pay_win
from fangcun.kernel.feature import Feature
from fangcun.thunderstone.feature import DelveEnded
from fangcun.thunderstone.records import FEATS

feature = Feature[Parts]()


def _feat(name: str, game: Parts) -> int:
    return game.state.thunderstone.records.feats.get(name, 0)


MEASURES = {f"thunderstone:{name}": partial(_feat, name) for name in FEATS}


@feature.reaction(DelveEnded)
def _pay(game: Parts, ended: DelveEnded) -> None:
    if ended.outcome == "won":
        pay_win(game, "thunderstone")
