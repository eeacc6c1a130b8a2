"""Lists when each temporary boost to qi ends, so that an estimated wait does not assume that it lasts."""

from decimal import Decimal
from math import prod

from fangcun.content.fate.fate import FATE
from fangcun.fate.bonuses import combined
from fangcun.fate.fate import Fate
from fangcun.fate.pieces import virtues
from fangcun.fate.pills import wears_off_in
from fangcun.fate.prizes import surge_left
from fangcun.fate.state import Piece
from fangcun.kernel.numbers import ONE
from fangcun.sect.disciples.pats import boost_factor, boost_left
from fangcun.sect.sect import BoostEnd


def boost_ends(fate: Fate) -> list[BoostEnd]:
    """The end of each boost that is active now, the soonest first."""
    sect, ends = fate.sect, []
    if left := boost_left(sect):
        ends.append(BoostEnd(sect.now + left, boost_factor(sect)))
    if left := surge_left(fate):
        ends.append(BoostEnd(sect.now + left, FATE.surge))
    pills = sorted(fate.state.taken, key=lambda pill: wears_off_in(fate, pill))
    for index, pill in enumerate(pills):
        factor = _pill_boost(fate, pills[index:]) / _pill_boost(fate, pills[index + 1 :])
        ends.append(BoostEnd(sect.now + wears_off_in(fate, pill), factor))
    return sorted(ends)


def _pill_boost(fate: Fate, pills: list[Piece]) -> Decimal:
    effects = combined(virtue.effect for pill in pills for virtue in virtues(fate, pill))
    scopes = fate.sect.scopes()
    return prod((each.value for each in effects if each.stat == "boost" and each.scope in scopes), start=ONE)
