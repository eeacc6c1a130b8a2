"""The status of a running game: catch-up progress, doubts about the clock, and save or sync problems."""

from decimal import Decimal
from typing import Literal, NamedTuple

from fangcun.kernel.clock import MINUTE, SECOND
from fangcun.kernel.messages import Duration, Message

QuestionKind = Literal["gap", "false_gap", "rivals"]


class Notice(NamedTuple):
    """Something that happened to the save. It is shown until the player dismisses it."""

    kind: Literal["fallback", "changed", "sync"]
    text: Message


class SectOutline(NamedTuple):
    age_ms: int
    realm: int
    disciples: int
    qi_per_s: Decimal
    last_choice: str | None
    """In local time, if it is known."""


class Rivals(NamedTuple):
    """Two copies of a sect, here and in the synced folder, that have both been played since they were last
    the same.
    """

    here: SectOutline
    elsewhere: SectOutline


class FalseGap(NamedTuple):
    """The clock has gone back into a long gap that the sect has already played."""

    ms: int
    before: str
    """The local time of the backup from before that gap."""


class SyncStatus(NamedTuple):
    folder: str | None = None
    """None if the sect is kept in no synced folder."""
    by_steam: bool = False
    sent: str | None = None
    """The local time at which this run last left the sect there."""
    problem: Message | None = None


class Progress(NamedTuple):
    played_ms: int
    total_ms: int
    wait_ms: int
    """An estimate of the real time until the rest has been played."""

    @property
    def rough_wait(self) -> Duration:
        """The wait, rounded up so that it claims no more than is known, and does not flicker."""
        step = MINUTE if self.wait_ms > MINUTE else 10 * SECOND
        return Duration(max(1, -(-self.wait_ms // step)) * step)


class RuntimeStatus(NamedTuple):
    progress: Progress | None = None
    """Set during a catch-up that takes more than one slice."""
    doubted_ms: int | None = None
    """A gap so long that it is not played until the player says that the clock is right."""
    warning: Message | None = None
    """Set while saving fails, or after the rules have raised an error."""
    notice: Notice | None = None
    false_gap: FalseGap | None = None
    rivals: Rivals | None = None
    sync: SyncStatus = SyncStatus()
