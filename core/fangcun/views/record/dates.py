"""Game time as the player's own dates and times."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from fangcun.game.calendar import Calendar
from fangcun.kernel.clock import DAY, MINUTE
from fangcun.kernel.messages import Message
from fangcun.text.translator import Translator

_MOST_TICKS = 7
_MINUTE_STEPS = (1, 2, 5, 10, 15, 30, 60, 120, 180, 240, 360, 720)
_DAY_STEPS = (1, 2, 4, 7, 14)
_MONTH_STEPS = (1, 2, 3, 6, 12, 24, 60, 120, 600)


@dataclass(frozen=True)
class DateFormatter:
    """Writes game times as local dates and times, in the player's language."""

    translator: Translator
    calendar: Calendar

    def local(self, time: int) -> datetime:
        return self.calendar.local(time)

    def day(self, day: date, key: str = "record.date") -> str:
        month = Message(f"record.month.{day.month}")
        return self.translator.text(key, year=day.year, month=month, day=day.day)

    def moment(self, time: int) -> str:
        local = self.local(time)
        return f"{self.day(local, 'record.full_date')} {local:%H:%M}"

    def ticks(self, start: int, end: int) -> Iterator[tuple[int, str]]:
        """Round local times between two game times, each with its label."""
        gap, previous = (end - start) / _MOST_TICKS, None
        anchors = self.calendar.anchors
        for anchor, until in zip(anchors, [*(each.time for each in anchors[1:]), end], strict=True):
            if min(until, end) - max(anchor.time, start) < gap / 100:
                continue
            last = anchor.local(min(until, end))
            for local, label in self._round_times(anchor.local(start), gap):
                if local > last:
                    break
                time = anchor.game_time(local)
                # Where the clock was changed, two round times can fall too close for their labels.
                if max(start, anchor.time + 1) <= time <= end and (
                    previous is None or time - previous > gap / 2
                ):
                    previous = time
                    yield time, label

    def _round_times(self, first: datetime, gap: float) -> Iterator[tuple[datetime, str]]:
        """An endless run of round times and labels, from `first` or before, at least `gap` milliseconds
        apart.
        """
        midnight = datetime(first.year, first.month, first.day)
        minutes = next((step for step in _MINUTE_STEPS if step * MINUTE >= gap), None)
        days = next((step for step in _DAY_STEPS if step * DAY >= gap), None)
        months = next((step for step in _MONTH_STEPS if step * 30 * DAY >= gap), _MONTH_STEPS[-1])
        for count in itertools.count():
            if minutes:
                local = midnight + timedelta(minutes=count * minutes)
                yield local, f"{local:%H:%M}" if local.hour or local.minute else self.day(local)
            elif days:
                local = midnight + timedelta(days=count * days)
                yield local, self.day(local)
            else:
                years, month = divmod(count * months, 12)
                local = datetime(first.year + years, month + 1, 1)
                yield local, self.day(local, "record.month_of_year")
