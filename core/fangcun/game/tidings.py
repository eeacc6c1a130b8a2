"""What happens during a catch-up, kept for the disciples to tell while the player waits."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from fangcun.kernel.clock import DAY
from fangcun.kernel.messages import Message
from fangcun.kernel.records import Event


class Tiding(NamedTuple):
    day: int
    """The day of the absence, counted from 1."""
    news: Message | None
    """None if nothing has happened since the last was told."""


class Tidings:
    """Events come far faster than they can be told, so only the latest of each kind is kept."""

    def __init__(self) -> None:
        self._untold: dict[type[Event], tuple[int, Event]] = {}
        self._told: Counter[type[Event]] = Counter()
        self._heard: list[Message] = []

    def note(self, events: Iterable[Event], away_ms: int) -> None:
        """These happened `away_ms` into the absence."""
        for event in events:
            self._untold[type(event)] = away_ms, event

    def take(self, away_ms: int) -> Tiding:
        """The kind that has been told least and, among those, one worth a notification, and the earliest.

        The same news is never told twice.
        """
        while self._untold:
            kind = min(self._untold, key=self._turn)
            when, event = self._untold.pop(kind)
            if (news := event.headline()) and news not in self._heard:
                self._heard.append(news)
                self._told[kind] += 1
                return Tiding(when // DAY + 1, news)
        return Tiding(away_ms // DAY + 1, None)

    def _turn(self, kind: type[Event]) -> tuple[int, bool, int]:
        return self._told[kind], kind.notice is None, self._untold[kind][0]
