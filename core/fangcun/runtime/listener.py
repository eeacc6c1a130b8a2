"""What the runtime tells the shell."""

from fangcun.game.absence import Absence
from fangcun.game.game import Game
from fangcun.kernel.messages import Message
from fangcun.kernel.records import Event


class Listener:
    """Override what you need. Every call comes on the worker: be quick, and do not keep the game."""

    def on_update(self, game: Game, events: list[Event]) -> None:
        """After each tick or command. The events of an absence are left out: its report sums them up."""

    def on_return(self, absence: Absence) -> None:
        """After catching up on a gap that is worth a card."""

    def on_progress(self, done_ms: int, total_ms: int) -> None:
        """A few times a second while a catch-up is taking long. `on_return` follows the last."""

    def on_trouble(self, problem: Message) -> None:
        """Something that the player should know, once: a backup was loaded, or saving has begun to fail."""
