"""What the runtime tells the shell."""

from fangcun.game.absence import Absence
from fangcun.game.game import Game
from fangcun.kernel.messages import Message
from fangcun.kernel.records import Event


class Listener:
    """Override what you need. Every call comes on the worker: be quick, and do not keep the game."""

    def on_update(self, game: Game, events: list[Event]) -> None:
        """After each tick, command or slice of a catch-up. An absence's events are left to its report."""

    def on_return(self, absence: Absence) -> None:
        """After catching up on a gap that is worth a card."""

    def on_trouble(self, problem: Message) -> None:
        """Told once: something happened to the save, saving has begun to fail, or a question waits."""
