"""The report of time away, from the start of a catch-up until the player dismisses it."""

from collections.abc import Iterable

from fangcun.game.absence import Absence, AbsenceLog
from fangcun.game.game import Game
from fangcun.game.tidings import Tiding, Tidings
from fangcun.kernel.records import Event
from fangcun.storage.save import Away


class AwayCard:
    """Collects what happened during an absence.

    A laptop that wakes in the night makes several gaps; until the player acts, they count as one absence.
    """

    def __init__(self, game: Game, stored: Away | None) -> None:
        self._game = game
        self.report: Absence | None = stored.report if stored else None
        self._log = AbsenceLog(game, stored.report) if stored and stored.continues else None
        self.catching_up_from: int | None = None
        """The game time at which the current catch-up began, or None if there is none."""
        self._tidings = Tidings()

    @property
    def away_ms(self) -> int:
        """How much of the absence has been played, with any part that an earlier launch played."""
        return self._log.away_ms(self._game) if self._log else 0

    def begin_catch_up(self) -> None:
        self.catching_up_from = self._game.now
        self._log = self._log or AbsenceLog(self._game)
        self._tidings = Tidings()

    def note(self, events: Iterable[Event]) -> None:
        if self._log:
            self._log.note(events)

    def note_played(self, events: list[Event]) -> None:
        """Note the events of one step of a catch-up."""
        if events:
            self.note(events)
            self._tidings.note(events, self.away_ms)

    def take_tiding(self) -> Tiding | None:
        """The next thing to tell of the catch-up, if one is under way."""
        return None if self.catching_up_from is None else self._tidings.take(self.away_ms)

    def end_catch_up(self) -> Absence | None:
        self.catching_up_from = None
        self.report = self._log.close(self._game) if self._log else self.report
        return self.report

    def player_acted(self) -> None:
        self._log = None

    def dismiss(self) -> None:
        self.report = None
        if self.catching_up_from is None:
            self._log = None

    def stored(self) -> Away | None:
        """The report as the save holds it.

        If the game quits during a catch-up, the next launch continues the same report.
        """
        if self._log and self.catching_up_from is not None:
            return Away(self._log.close(self._game), continues=True)
        return Away(self.report, continues=self._log is not None) if self.report else None
