"""What happened while the player was away, summed up for one card."""

from collections.abc import Iterable

from msgspec import Struct

from fangcun.game.game import Game
from fangcun.kernel.messages import Message
from fangcun.kernel.numbers import ZERO, in_game_context, is_sound
from fangcun.kernel.records import Count, Event, tag_of
from fangcun.sect.spending import Totals


class Happening(Struct, frozen=True):
    """How often one kind of event happened, and the headline of the latest.

    Only events with headlines count.
    """

    tag: str
    times: Count
    latest: Message


class Absence(Struct):
    """The report of one absence.

    It is stored outside the game's state and is not migrated, so it may name items and messages that this
    version lacks.
    """

    ms: Count
    gains: Totals = {}
    """What came in, before any price was paid out of it. Negative for an item that recipes drew down."""
    happenings: list[Happening] = []
    spent: Totals = {}
    """What the stewards spent."""
    spent_otherwise: Totals = {}
    """What the learning queue spent."""

    def __post_init__(self) -> None:
        for totals in (self.gains, self.spent, self.spent_otherwise):
            for name in [name for name, amount in totals.items() if not is_sound(amount)]:
                del totals[name]


class AbsenceLog:
    """Builds an `Absence` from now on, adding to an `earlier` report that the player has not dismissed."""

    def __init__(self, game: Game, earlier: Absence | None = None) -> None:
        self._earlier = earlier or Absence(0)
        self._start = game.now
        self._held = _holdings(game)
        self._spent = dict(game.sect.spending.by_stewards)
        self._spent_otherwise = dict(game.sect.spending.by_others)
        self._happenings = {each.tag: each for each in self._earlier.happenings}

    def away_ms(self, game: Game) -> int:
        return self._earlier.ms + game.now - self._start

    def note(self, events: Iterable[Event]) -> None:
        for event in events:
            if headline := event.headline():
                tag = tag_of(type(event))
                earlier = self._happenings.get(tag)
                self._happenings[tag] = Happening(tag, earlier.times + 1 if earlier else 1, headline)

    @in_game_context
    def close(self, game: Game) -> Absence:
        """The report so far. It changes nothing, so it can be asked for again."""
        earlier, spending = self._earlier, game.sect.spending
        spent = _change(self._spent, spending.by_stewards)
        spent_otherwise = _change(self._spent_otherwise, spending.by_others)
        return Absence(
            ms=self.away_ms(game),
            gains=_sum(earlier.gains, _change(self._held, _holdings(game)), spent, spent_otherwise),
            happenings=list(self._happenings.values()),
            spent=_sum(earlier.spent, spent),
            spent_otherwise=_sum(earlier.spent_otherwise, spent_otherwise),
        )


def _holdings(game: Game) -> Totals:
    return {name: amount for name, amount in game.readings().items() if name != "qi_per_s"}


def _change(before: Totals, after: Totals) -> Totals:
    return {name: amount - before.get(name, ZERO) for name, amount in after.items()}


def _sum(*parts: Totals) -> Totals:
    """Add the totals name by name, and leave out any name whose sum is zero."""
    total: Totals = {}
    for part in parts:
        for name, amount in part.items():
            total[name] = total.get(name, ZERO) + amount
    return {name: amount for name, amount in total.items() if amount}
