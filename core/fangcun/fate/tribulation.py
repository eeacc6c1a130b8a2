"""Pays the bonus of a breakthrough."""

from fangcun.kernel.feature import Feature
from fangcun.sect.sect import Sect
from fangcun.sect.training import BrokeThrough

feature = Feature[Sect]()


@feature.reaction(BrokeThrough)
def _pay_bonus(sect: Sect, event: BrokeThrough) -> None:
    sect.add_qi(event.bonus)
