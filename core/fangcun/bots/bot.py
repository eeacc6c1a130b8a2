"""The base class of bots. A bot has a timetable of visits, and plays with the player's commands."""

from fangcun.game.game import Game
from fangcun.kernel.messages import Refused
from fangcun.kernel.records import Command


class Bot:
    """The player who never comes: only the save's own automation acts. Other bots override both methods."""

    def next_visit(self, after: int) -> int | None:
        """The game time of its first visit later than `after`."""
        return None

    def visit(self, game: Game) -> int:
        """Play for a moment, and return how many purchases were made."""
        return 0


def attempt(game: Game, command: Command) -> bool:
    """Apply a command. True if it was carried out, False if it was refused."""
    try:
        game.apply(command)
    except Refused:
        return False
    return True
