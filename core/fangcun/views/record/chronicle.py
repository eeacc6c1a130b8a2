"""A page of the chronicle: days of entries, newest first."""

import itertools
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date

from fangcun.game.history_records import Entry
from fangcun.kernel.messages import Message
from fangcun.kernel.numbers import in_game_context
from fangcun.text.searching import folded
from fangcun.views.record.dates import DateFormatter
from fangcun.views.record.topics import kind_of
from fangcun.views.record.view_types import ChronicleDay, ChronicleLine, ChronicleRow, ChronicleView

PAGE_ROWS = 50
MOST_LINES = 3000
"""The most lines on one page, counting those that are folded away."""
FOLD_FROM = 4


@in_game_context
def draw(
    dates: DateFormatter, entries: Iterable[Entry], search: str, trouble: Message | None
) -> ChronicleView:
    """Draw one page, reading only as many `entries` as it needs. Search results are never folded."""
    terms = folded(search).split()
    found = (entry for entry in entries if not terms or _has(dates.translator.say(entry.headline), terms))
    days, last = _page(dates, found, PAGE_ROWS if terms else MOST_LINES, fold=not terms)
    return ChronicleView(
        days, (last.time, last.number) if last else None, dates.translator.say(trouble) if trouble else None
    )


def _has(text: str, terms: list[str]) -> bool:
    plain = folded(text)
    return all(term in plain for term in terms)


def _page(
    dates: DateFormatter, entries: Iterator[Entry], room: int, *, fold: bool
) -> tuple[list[ChronicleDay], Entry | None]:
    """Fill a page, with whole days where they fit. Also return the last entry shown, if more follow."""
    days: list[ChronicleDay] = []
    last = None
    for (day, _), of_day in itertools.groupby(entries, lambda entry: _dated(dates, entry)):
        if not room or sum(len(each.rows) for each in days) >= PAGE_ROWS:
            return days, last
        read = list(itertools.islice(of_day, room + 1))
        shown = read[:room]
        days.append(_day(dates, day, shown, fold=fold))
        room, last = room - len(shown), shown[-1]
        if len(read) > len(shown):
            return days, last
    return days, None


def _dated(dates: DateFormatter, entry: Entry) -> tuple[date, int]:
    """The key that groups entries by day.

    It includes the sect's day, since a clock set back repeats a date.
    """
    return dates.local(entry.time).date(), dates.calendar.sect_day(entry.time)


def _day(dates: DateFormatter, day: date, entries: list[Entry], *, fold: bool) -> ChronicleDay:
    counts = Counter(entry.kind for entry in entries)
    rows: dict[str | int, ChronicleRow] = {}
    for entry in entries:
        kind = kind_of(entry.kind)
        folded = fold and counts[entry.kind] >= FOLD_FROM and not kind.great
        row = rows.setdefault(entry.kind if folded else entry.number, ChronicleRow(kind.icon, kind.great, []))
        time = f"{dates.local(entry.time):%H:%M}"
        row.lines.append(ChronicleLine(entry.number, time, dates.translator.say(entry.headline)))
    age = dates.translator.text("record.sect_day", count=dates.calendar.sect_day(entries[0].time))
    return ChronicleDay(dates.day(day, "record.full_date"), age, list(rows.values()))
