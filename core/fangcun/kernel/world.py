"""What all features share: the time, the agenda, chance, the modifiers and the events just reported."""

from collections import deque

from fangcun.kernel.agenda import Agenda
from fangcun.kernel.chance import Chance
from fangcun.kernel.modifiers import Modifiers
from fangcun.kernel.records import Count, Event, State


class WorldState(State):
    chance: Chance
    now: Count = 0
    timers: dict[str, Count] = {}


class World:
    def __init__(self, state: WorldState) -> None:
        self.state = state
        self.chance = state.chance
        self.agenda = Agenda(state.timers)
        self.modifiers = Modifiers()
        self.reported: deque[Event] = deque()

    @property
    def now(self) -> int:
        return self.state.now

    def report(self, event: Event) -> None:
        """Record an event. Other features react to it once the present command or timer is done."""
        self.reported.append(event)
