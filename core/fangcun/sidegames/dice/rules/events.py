"""The dice game's events. The page animates each throw from them."""

from typing import Literal

import msgspec

from fangcun.kernel.messages import Message, message
from fangcun.kernel.records import Event
from fangcun.sidegames.dice.content.records import CallId
from fangcun.sidegames.dice.rules.scoring import StepKind


class DiceStep(msgspec.Struct):
    kind: StepKind
    position: int | None
    source: str | None
    """The message key that names the call, keyword, charm or rival which pays."""
    amount: str
    points: str
    mult: str


class DiceRolled(Event, tag="dice_rolled"):
    faces: list[int]


class DiceBorrowed(Event, tag="dice_borrowed"):
    slot: int
    face: int


class DiceNudged(Event, tag="dice_nudged"):
    """A nudge that the dealer did not see. One that she sees reports `DiceCaught` instead."""

    position: int
    face: int


class DicePalmed(Event, tag="dice_palmed"):
    position: int
    spare: int
    face: int


class DiceCaught(Event, tag="dice_caught"):
    fine: int
    void: bool


class DiceScored(Event, tag="dice_scored"):
    steps: list[DiceStep]
    score: int
    points: int
    calls: list[CallId]


class DiceCallHit(Event, tag="dice_call_hit"):
    """A throw made the called number."""


class DiceLevelCleared(Event, tag="dice_level_cleared"):
    level: int
    base: int
    unused_throws: int
    for_throws: int
    extra: int
    """From charms, the perk and the stake."""
    chips: int


class DiceUpgraded(Event, tag="dice_upgraded"):
    slot: int
    changed: list[int]
    """The indices of the faces that the upgrade changed."""


class DicePerfected(Event, tag="dice_perfected"):
    """A die now shows the same on every face."""


class DiceRunWon(Event, tag="dice_run_won"):
    def headline(self) -> Message:
        return message("dice.event.won")


class DiceRunLost(Event, tag="dice_run_lost"):
    level: int


class DiceUnlocked(Event, tag="dice_unlocked"):
    kind: Literal["die", "dice_charm", "dice_stake"]
    id: str

    def headline(self) -> Message:
        name = Message(f"{self.kind}.{self.id}")
        if self.kind == "die":
            return message("dice.event.unlocked", die=name)
        return message(f"dice.event.{self.kind}", name=name)
