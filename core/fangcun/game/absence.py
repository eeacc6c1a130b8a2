"""What happened while the player was away, summed up for one card."""

from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

from fangcun.content.crafts import ITEMS
from fangcun.game.game import Game
from fangcun.kernel.messages import Message
from fangcun.kernel.numbers import ZERO, in_game_context
from fangcun.kernel.records import Event, tag_of


class Happening(NamedTuple):
    """Every told event of one kind."""

    tag: str
    times: int
    latest: Message


class Absence(NamedTuple):
    ms: int
    gains: dict[str, Decimal]
    """How much each of `Game.readings` rose; those that did not are left out."""
    happenings: list[Happening]

    def items(self) -> list[tuple[str, Decimal]]:
        """The items gained, highest tier first."""
        gained = [(item, self.gains.get(f"item:{item}", ZERO)) for item in ITEMS]
        return sorted((pair for pair in gained if pair[1] >= 1), key=lambda pair: -ITEMS[pair[0]].tier)


class AbsenceLog:
    def __init__(self, game: Game) -> None:
        self._start = game.now
        self._before = game.readings()
        self._happenings: dict[str, Happening] = {}

    def note(self, events: Iterable[Event]) -> None:
        for event in events:
            if headline := event.headline():
                tag = tag_of(type(event))
                earlier = self._happenings.get(tag)
                self._happenings[tag] = Happening(tag, earlier.times + 1 if earlier else 1, headline)

    @in_game_context
    def close(self, game: Game) -> Absence:
        changes = {name: value - self._before.get(name, ZERO) for name, value in game.readings().items()}
        gains = {name: change for name, change in changes.items() if change > 0}
        return Absence(game.now - self._start, gains, list(self._happenings.values()))
