"""The dice game's events. The page animates each throw from them."""

import msgspec

from fangcun.kernel.messages import Message, message
from fangcun.kernel.records import Event
from fangcun.sidegames.dice.rules.scoring import StepKind


class DiceStep(msgspec.Struct):
    kind: StepKind
    position: int
    amount: str
    total: str


class DiceRolled(Event, tag="dice_rolled"):
    faces: list[int]


class DiceBorrowed(Event, tag="dice_borrowed"):
    slot: int
    face: int


class DiceNudged(Event, tag="dice_nudged"):
    """A nudge that the dealer did not see. One that she sees reports `DiceCaught` instead."""

    position: int
    face: int


class DiceCaught(Event, tag="dice_caught"):
    fine: int


class DiceScored(Event, tag="dice_scored"):
    steps: list[DiceStep]
    score: int
    points: int


class DiceCallHit(Event, tag="dice_call_hit"):
    chips: int


class DiceLevelCleared(Event, tag="dice_level_cleared"):
    level: int
    base: int
    unused_throws: int
    for_throws: int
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
    die: str

    def headline(self) -> Message:
        return message("dice.event.unlocked", die=Message(f"die.{self.die}"))
