"""What the sect gets from the dice game: pay for a win, and figures for achievements."""

from functools import partial

from fangcun.game.rewards import pay_win
from fangcun.game.subsystems import Subsystems
from fangcun.kernel.feature import Feature
from fangcun.sidegames.dice.rules import records
from fangcun.sidegames.dice.rules.events import DiceRunWon

feature = Feature[Subsystems]()


@feature.reaction(DiceRunWon)
def _pay(game: Subsystems, _: DiceRunWon) -> None:
    pay_win(game, "dice")


def _record(name: str, game: Subsystems) -> int:
    return records.MEASURES[name](game.state.dice.records)


MEASURES = {f"dice_{name}": partial(_record, name) for name in records.MEASURES}
