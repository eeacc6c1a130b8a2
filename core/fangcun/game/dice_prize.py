"""Pays the sect for a win at dice."""

from fangcun.dice.events import DiceRunWon
from fangcun.game.parts import Parts
from fangcun.game.rewards import pay_win
from fangcun.kernel.feature import Feature

feature = Feature[Parts]()


@feature.reaction(DiceRunWon)
def _pay(game: Parts, _: DiceRunWon) -> None:
    pay_win(game, "dice")
