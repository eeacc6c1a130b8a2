"""What the runtime tells the shell."""

from fangcun.game.absence import Absence
from fangcun.game.game import Game
from fangcun.kernel.messages import Message
from fangcun.kernel.records import Event


class Listener:
    """Override what you need.

    Every call comes on the worker thread: be quick, and keep no reference to the game.
    """

    def on_update(self, game: Game, events: list[Event]) -> None:
        """Called after each tick, command or slice of a catch-up.

        Events during an absence go to its report instead.
        """

    def on_return(self, absence: Absence) -> None:
        """Called after catching up on a gap that is long enough to get a report."""

    def on_trouble(self, problem: Message) -> None:
        """Called once for each problem: the save was changed or damaged, saving fails, or a question is
        waiting.
        """
