"""The wheel: one free spin for each day of game time."""

from typing import ClassVar

from fangcun.content.fate.fate import FATE
from fangcun.fate import odds, prizes
from fangcun.fate.fate import Fate
from fangcun.fate.prize_worth import Terms
from fangcun.fate.state import Winning
from fangcun.fate.winnings import announce
from fangcun.kernel.clock import DAY, next_multiple
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Duration, Message, Refused, message
from fangcun.kernel.records import Command, Event

feature = Feature[Fate]()


class SpinWheel(Command, tag="spin_wheel"):
    pass


class WheelSpun(Event, tag="wheel_spun"):
    slot: str
    index: int
    """The slot's place on the wheel, from 0."""
    rarity: int
    winnings: list[Winning]


class SpinReady(Event, tag="spin_ready"):
    notice: ClassVar[str | None] = "spin"
    spins: int

    def headline(self) -> Message:
        return message("fate.event.spin_ready", count=self.spins)


def next_spin_in(fate: Fate) -> int:
    return fate.time_left("spin") or 0


def prize_terms(fate: Fate) -> Terms:
    return Terms(fate.sect.stat("wheel_prize"))


@feature.command(SpinWheel)
def spin(fate: Fate, _: SpinWheel) -> None:
    if not fate.state.spins:
        raise Refused("fate.refused.no_spin", wait=Duration(next_spin_in(fate)))
    fate.state.spins -= 1
    slot = odds.WHEEL.draw(fate)
    winnings = prizes.pay(fate, slot.pays, prize_terms(fate))
    fate.report_draw(WheelSpun(slot.id, odds.WHEEL.lots.index(slot), slot.rarity, winnings))
    announce(fate, winnings)


@feature.timer("spin")
def _grant_spin(fate: Fate, _: str) -> None:
    if fate.state.spins < FATE.most_spins:
        fate.state.spins += 1
        fate.world.report(SpinReady(fate.state.spins))
    _schedule(fate)


@feature.opener
def _schedule(fate: Fate) -> None:
    fate.world.agenda.set("spin", next_multiple(fate.now, DAY))
