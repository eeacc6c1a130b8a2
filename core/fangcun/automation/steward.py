"""The base class of every steward, with the state that they all save."""

from abc import abstractmethod
from typing import Annotated, ClassVar

from msgspec import Meta

from fangcun.automation.context import AutomationContext
from fangcun.automation.gauges import Watches
from fangcun.automation.steps import Step
from fangcun.content.automation.automation import AUTOMATION
from fangcun.kernel.clock import GRID
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message
from fangcun.kernel.records import AbstractStruct, Count, Event, State


class LogEntry(State):
    time: Count
    what: Message
    why: Message


class Steward(State, metaclass=AbstractStruct):
    """A subclass adds its settings as fields and chooses steps. automation/registry.py lists them."""

    unlock: ClassVar[str]
    """Its id, in the table of unlocks."""
    feature: ClassVar[Feature[AutomationContext]]
    """The commands that change its settings, and the checks of them on load."""
    wakes_on: ClassVar[tuple[type[Event], ...]] = ()
    pace: ClassVar[int] = GRID
    """One of those events wakes it at the next multiple of this."""

    on: bool = False
    deeds: Count = 0
    log: Annotated[list[LogEntry], Meta(max_length=100)] = []
    """The latest deeds, oldest first."""
    resting: Message | None = None
    watches: Watches = []

    @abstractmethod
    def next_step(self, automation: AutomationContext) -> Step:
        """Asked again after each deed, until it rests. It changes nothing."""

    def next_step_to_show(self, automation: AutomationContext) -> Step | None:
        """What it would do now, or why it would rest. None for a deed that is too slow to work out."""
        return automation.afford(self.next_step(automation))

    def log_action(self, now: int, what: Message, why: Message) -> None:
        self.deeds += 1
        self.log = [*self.log, LogEntry(now, what, why)][-AUTOMATION.log :]
