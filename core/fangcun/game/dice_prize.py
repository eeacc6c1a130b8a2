"""What the sect gets from the dice game: pay for a win, and figures for achievements."""

from functools import partial

from fangcun.dice import records
from fangcun.dice.events import DiceRunWon
from fangcun.game.parts import Parts
from fangcun.game.rewards import pay_win
from fangcun.kernel.feature import Feature

feature = Feature[Parts]()


@feature.reaction(DiceRunWon)
def _pay(game: Parts, _: DiceRunWon) -> None:
    pay_win(game, "dice")


def _record(name: str, game: Parts) -> int:
    return records.MEASURES[name](game.state.dice.records)


MEASURES = {f"dice_{name}": partial(_record, name) for name in records.MEASURES}
