"""What each of a visitor's two offers is worth to this sect. Showing one and paying it both start here."""

from decimal import Decimal
from typing import NamedTuple

from fangcun.content.visitors.scripts import Clock, Offer, Visit
from fangcun.content.visitors.visitors import VISITING
from fangcun.fate import prizes
from fangcun.fate.fate import Fate
from fangcun.fate.prize_worth import Terms, worth
from fangcun.fate.state import Winning
from fangcun.game.visitors.measures import measure
from fangcun.kernel.clock import MINUTE, SECOND
from fangcun.kernel.numbers import ONE
from fangcun.sect.disciples.training import add_training
from fangcun.sect.sect import Sect
from fangcun.sect.windfalls import add_insight, note_visitor


class Appraisal(NamedTuple):
    offer: Offer
    figure: int
    """The present value of the measure that it suits."""
    ms: int
    """How much time it pays on its clock, in whole seconds."""
    pleases: bool
    """Whether it is a good answer: its figure is no lower than the other's."""


def full_worth(sect: Sect) -> Decimal:
    """What a visit answered well is worth, in milliseconds of both clocks."""
    return VISITING.minutes[sect.state.realm - 1] * MINUTE


def appraise(sect: Sect, visit: Visit) -> list[Appraisal]:
    """The offer with the higher count pays in full, and the other little. Two that are level pay half."""
    counts = [measure(sect, offer.suits) for offer in visit.offers]
    on_one_clock = 2 * full_worth(sect)
    return [
        Appraisal(offer, count, whole_seconds(on_one_clock * _share(count, other)), count >= other)
        for offer, count, other in zip(visit.offers, counts, reversed(counts), strict=True)
    ]


def whole_seconds(ms: Decimal) -> int:
    return int(ms / SECOND) * SECOND


def gift_worth(sect: Sect, offer: Offer) -> list[Winning]:
    return worth(sect, VISITING.gifts[offer.gift], _gift_terms(sect))


def pay(fate: Fate, taken: Appraisal) -> None:
    prizes.pay(fate, VISITING.gifts[taken.offer.gift], _gift_terms(fate.sect))
    pay_clock(fate.sect, taken.offer.pays, taken.ms)


def pay_clock(sect: Sect, clock: Clock, ms: int) -> None:
    """A `Bounty` counts in whole minutes, which are too coarse for the smaller offers."""
    note_visitor(sect, ms)
    if clock == "insight":
        add_insight(sect, sect.state.insight.rate * ms / SECOND)
    else:
        for disciple in sect.state.disciples:
            add_training(sect, disciple, ms)


def _share(count: int, other: int) -> Decimal:
    if count == other:
        return ONE / 2
    return ONE if count > other else VISITING.lesser_share * (count + 1) / (other + 1)


def _gift_terms(sect: Sect) -> Terms:
    return Terms(strength=VISITING.gift_strength[sect.state.realm - 1])
