"""The samples and the chronicle as the rows of a spreadsheet, oldest first."""

import bisect
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal

from fangcun.game.history_records import Entry, Sample, Stretch
from fangcun.kernel.numbers import ZERO
from fangcun.text.spreadsheet import guarded
from fangcun.views.record.dates import DateFormatter
from fangcun.views.record.readings import READINGS
from fangcun.views.record.scale import magnitude
from fangcun.views.record.topics import kind_of

_WHEN = ("record.column.time", "record.column.day")
_LARGEST_LOG = 308


def sample_rows(
    dates: DateFormatter, samples: Sequence[Sample], away: Sequence[Stretch]
) -> Iterator[list[str]]:
    """Each figure gets two columns: its value, and its logarithm, which is usable beyond 1e308."""
    translator = dates.translator
    readings = [name for name in READINGS if any(name in sample.readings for sample in samples)]
    names = [translator.text(READINGS[name]) for name in readings]
    titles = [title for name in names for title in (name, translator.text("record.column.log", name=name))]
    yield [*map(translator.text, _WHEN), translator.text("record.away"), *titles]
    starts = [stretch.start for stretch in away]
    for time, values in samples:
        begun = bisect.bisect_left(starts, time)
        was_away = begun > 0 and time <= away[begun - 1].end
        figures = [cell for name in readings for cell in _figure(values.get(name, ZERO))]
        yield [*_when(dates, time), str(int(was_away)), *figures]


def chronicle_rows(dates: DateFormatter, entries: Iterable[Entry]) -> Iterator[list[str]]:
    translator = dates.translator
    yield [*map(translator.text, (*_WHEN, "record.column.topic", "record.column.entry"))]
    for entry in entries:
        topic = translator.text(f"record.topic.{kind_of(entry.kind).topic}")
        yield [*_when(dates, entry.time), topic, guarded(translator.say(entry.headline))]


def _when(dates: DateFormatter, time: int) -> list[str]:
    local = dates.local(time)
    return [f"{local:%Y-%m-%d %H:%M:%S}", str(dates.calendar.sect_day(time))]


def _figure(value: Decimal) -> tuple[str, str]:
    """A value and its logarithm as text, within the 15 digits that a spreadsheet keeps."""
    log = magnitude(value)
    if log is None:
        return "0", ""
    # LibreOffice silently replaces a larger number with its own maximum, so write such a number as text.
    figure = f"{value:.14E}".replace("E+", "×10^") if log >= _LARGEST_LOG else f"{value:.15G}"
    return figure, f"{log:.9f}"
