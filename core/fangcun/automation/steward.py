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
    """One line of a steward's log: what it did, and why."""

    time: Count
    what: Message
    why: Message


class Steward(State, metaclass=AbstractStruct):
    """A helper that plays one part of the game for the player. Its fields are saved.

    A subclass adds its settings as fields and implements `next_step`. automation/registry.py lists the
    stewards, and game/steward_turns.py gives each its turn.
    """

    unlock: ClassVar[str]
    """The steward's id, which is also its id in the table of unlocks."""
    feature: ClassVar[Feature[AutomationContext]]
    """Registers the commands that change its settings, and the checks that run when a save is loaded."""
    wakes_on: ClassVar[tuple[type[Event], ...]] = ()
    """The kinds of event that bring its next turn forward."""
    pace: ClassVar[int] = GRID
    """After an event in `wakes_on`, its turn comes at the next multiple of this many milliseconds."""

    on: bool = False
    deeds: Count = 0
    """How many actions it has carried out in all."""
    log: Annotated[list[LogEntry], Meta(max_length=100)] = []
    """Its latest actions, oldest first."""
    resting: Message | None = None
    """The reason for waiting that it gave at the end of its last turn."""
    watches: Watches = []
    """The conditions that it is waiting for. It gets a turn as soon as one of them holds."""

    @abstractmethod
    def next_step(self, automation: AutomationContext) -> Step:
        """Choose the next action, or say why to wait, without changing anything.

        In one turn it is called again after each action, until it returns a `Wait`.
        """

    def next_step_to_show(self, automation: AutomationContext) -> Step | None:
        """The step that its page describes. None if the next action is too slow to work out for a page."""
        return automation.afford(self.next_step(automation))

    def log_action(self, now: int, what: Message, why: Message) -> None:
        self.deeds += 1
        self.log.append(LogEntry(now, what, why))
        del self.log[: -AUTOMATION.log]
