"""What every luck system works with: fate's state, the sect and the purse."""

from fangcun.content.common.stats import Effect
from fangcun.fate.purse import Purse
from fangcun.fate.state import FateState
from fangcun.kernel.records import Event
from fangcun.sect.sect import Sect


class Fate:
    def __init__(self, sect: Sect, purse: Purse, state: FateState) -> None:
        self.sect = sect
        self.world = sect.world
        self.purse = purse
        self.state = state
        self.shared_effects: dict[int, list[Effect]] = {}
        """A cache: what each worn artifact gives the whole sect."""
        self.latest: dict[type[Event], Event] = {}
        """The last draw of each kind since loading, for the page that reveals it. No rule reads it."""

    @property
    def now(self) -> int:
        return self.world.state.now

    def report_draw(self, draw: Event) -> None:
        """Report a draw, and keep it as the latest of its kind."""
        self.latest[type(draw)] = draw
        self.world.report(draw)

    def next_id(self) -> int:
        self.state.serial += 1
        return self.state.serial

    def start_timer(self, timer: str, ms: int) -> None:
        self.world.agenda.set(timer, self.now + max(1, ms))

    def time_left(self, timer: str) -> int | None:
        """Milliseconds until a timer is due; None if it is not running."""
        due = self.world.agenda.due(timer)
        return None if due is None else due - self.now
