"""Reads the history through connections of its own, so that a slow query never holds up the game."""

import contextlib
import sqlite3
from collections.abc import Callable, Collection, Generator, Iterator
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any

import msgspec

from fangcun.game.calendar import Calendar
from fangcun.game.history_records import Entry, Period, Sample, Stretch
from fangcun.kernel.messages import Message, Refused
from fangcun.storage.history import export, tables
from fangcun.storage.history.sampling import chart_step

_READINGS = msgspec.json.Decoder(dict[str, Decimal])
_HEADLINE = msgspec.json.Decoder(Message)


@dataclass(frozen=True)
class HistoryReader:
    """One sect's history up to `present`, for any thread. A query that fails raises `Refused`."""

    path: Path
    branch: int | None
    """None if nothing could be written yet."""
    present: Sample
    calendar: Calendar
    trouble: Message | None
    """Why some of the past is missing."""
    on_damage: Callable[[], None]
    unplayed_ms: int
    """How far beyond `present` a catch-up has still to go."""

    def samples(self, since: int = 0, step: int = 1) -> list[Sample]:
        """The samples at multiples of `step`, oldest first."""
        samples = []
        for time, row in self._rows(tables.SAMPLES, since=since, step=step):
            with contextlib.suppress(msgspec.DecodeError, TypeError):
                readings = _READINGS.decode(row)
                if all(map(Decimal.is_finite, readings.values())):
                    samples.append(Sample(time, readings))
        return samples

    def entries(
        self, kinds: Collection[str] | None = None, since: int = 0, before: tuple[int, int] | None = None
    ) -> Generator[Entry, None, None]:
        """Chronicle entries, newest first, read lazily.

        `before` is the time and number of an entry to start after.
        """
        time, number = before or (self.present.time + 1, 0)
        listed = None if kinds is None else f" {' '.join(kinds)} "
        bounds = {"kinds": listed, "since": since, "time": time, "number": number}
        for branch, until in list(self._rows(tables.BRANCHES)):
            for at, order, kind, row in self._rows(tables.ENTRIES, branch=branch, until=until, **bounds):
                with contextlib.suppress(msgspec.DecodeError, TypeError):
                    yield Entry(at, order, kind, _HEADLINE.decode(row))

    def away(self, since: int = 0) -> list[Stretch]:
        """The stretches of time away, oldest first. A catch-up that was quit and resumed is one stretch."""
        stretches: list[Stretch] = []
        for start, end in self._rows(tables.AWAY, since=since):
            if stretches and start <= stretches[-1].end:
                start = stretches.pop().start
            stretches.append(Stretch(start, end))
        return stretches

    def period(self, span: int | None) -> Period:
        """The last `span` milliseconds, or as much of them as is on record. None is all time."""
        now = self.present.time
        since = 0 if span is None else max(0, now - span)
        first = next(
            (time for (time,) in self._rows(tables.FIRST_SAMPLE, since=since) if time is not None), now
        )
        step = chart_step(now - first, self.unplayed_ms)
        samples = [*(each for each in self.samples(first, step) if each.time < now), self.present]
        start = samples[0].time
        return Period(
            samples,
            step,
            self.away(start),
            list(self.entries([tables.CEREMONY], start))[::-1],
            [time for (time,) in self._rows(tables.SEAMS, since=start)],
            catching_up=self.unplayed_ms > 0,
        )

    def snapshot(self) -> bytes | None:
        """This sect's record up to the present, as an export holds it. None if nothing is on record."""
        if self.branch is None:
            return None
        with self._reading() as database:
            return export.write(database, self.branch, self.present.time)

    def _rows(self, query: str, **values: object) -> Iterator[tuple[Any, ...]]:
        if self.branch is not None:
            with self._reading() as database:
                yield from database.execute(
                    query, {"branch": self.branch, "until": self.present.time, **values}
                )

    @contextlib.contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        try:
            with contextlib.closing(tables.connect_to_read(self.path)) as database:
                yield database
        except tables.FAULTS as error:
            if tables.is_beyond_repair(error):
                self.on_damage()
            raise Refused("record.unreadable", cause=tables.cause(error)) from error
