"""What every measure is made of."""

from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import NamedTuple

from fangcun.content.commissions.commissions import Condition
from fangcun.content.halls.mountains import PLOTS
from fangcun.game.commissions.setups import Move, Setup
from fangcun.game.commissions.state import Subject


class Ask(NamedTuple):
    """One condition of a commission, with the subject that it is about."""

    condition: Condition
    subject: Subject

    @property
    def hall(self) -> str:
        return self.subject.other_hall if self.condition.other else self.subject.hall

    @property
    def recipe(self) -> str:
        return self.subject.other_recipe if self.condition.other else self.subject.recipe

    @property
    def need(self) -> Decimal | int:
        return self.subject.amount if self.condition.is_scaled else self.condition.need

    @property
    def terrace(self) -> list[str]:
        return TERRACES[PLOTS[self.subject.plot][:2]]


TERRACES = {
    place[:2]: [plot for plot, other in PLOTS.items() if other[:2] == place[:2]] for place in PLOTS.values()
}
"""The plots of each terrace, by realm and height."""


class Reading(NamedTuple):
    have: Decimal | int
    need: Decimal | int
    """A need of 0 is a ban: `have` counts the offenders."""

    @property
    def lack(self) -> Decimal | int:
        return max(0, self.need - self.have) if self.need else self.have


class Measure(NamedTuple):
    read: Callable[[Setup, Ask], Reading]
    moves: Callable[[Setup, Ask], Iterator[Move]]
    """The gentlest first."""
    reads_flows: bool = False
    """Any other measure may read only plots, recipes, arrays and posts: see `board.keep_count`."""
