"""What the save holds of the trials."""

from collections.abc import Container
from decimal import Decimal
from typing import Annotated

from msgspec import Meta, field

from fangcun.content.trials.trials import Plan
from fangcun.kernel.numbers import ONE
from fangcun.kernel.records import Count, State
from fangcun.kernel.stock import Stock
from fangcun.kernel.world import WorldState
from fangcun.sect.state import SectState

TOP_GRADE = 3


class PocketState(State):
    """A pocket world. It has a clock of its own, which stands still while the player is in another."""

    world: WorldState
    sect: SectState
    gathered: Stock = field(default_factory=Stock)
    """All the qi that it has earned, spent or not."""
    done: bool = False


class TrialRecord(State, omit_defaults=True):
    harmony: Decimal = ONE
    """The best so far."""
    plan: Plan | None = None
    """The plan that had it, which a second visit starts from. None for the usual plan."""
    finished: Count | None = None
    grade: Annotated[int, Meta(ge=0, le=TOP_GRADE)] = 0


class TrialsState(State, omit_defaults=True):
    opened: dict[str, Count] = {}
    """When each trial opened."""
    records: dict[str, TrialRecord] = {}
    """There is one for each trial that has been entered."""
    pockets: dict[str, PocketState] = {}
    """The current world, and those that were left unfinished."""
    current: str | None = None
    synced: Count = 0
    """The game time up to which the current world has been played."""

    def graded(self, among: Container[str], least: int) -> int:
        """How many of these trials have this grade or a better."""
        return sum(trial in among and each.grade >= least for trial, each in self.records.items())
