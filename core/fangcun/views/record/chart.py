"""A chart of some readings over a period."""

import bisect
from collections.abc import Sequence
from decimal import Decimal

from fangcun.game.history_records import Entry, Period
from fangcun.kernel.clock import DAY, HOUR, MINUTE
from fangcun.kernel.messages import Duration, Message
from fangcun.kernel.numbers import ZERO, in_game_context
from fangcun.text.translator import Translator
from fangcun.views.record.dates import DateFormatter
from fangcun.views.record.readings import READINGS, reading_text
from fangcun.views.record.scale import magnitude, scale_for
from fangcun.views.record.view_types import AxisTick, ChartMark, ChartMoment, ChartSeries, ChartView, Span

SPANS: dict[Span, int | None] = {"hour": HOUR, "day": DAY, "week": 7 * DAY, "all": None}
_COUNTED = "echoes"
_NEW_FOR = 2 * MINUTE


@in_game_context
def draw(dates: DateFormatter, period: Period, readings: Sequence[str], trouble: Message | None) -> ChartView:
    translator, samples = dates.translator, period.samples
    start, end = samples[0].time, samples[-1].time

    def across(time: int) -> float:
        return round(max(0, time - start) / max(1, end - start), 5)

    series = [
        _series(translator, name, [each.readings.get(name, ZERO) for each in samples]) for name in readings
    ]
    logs = [log for each in series for log in each.logs if log is not None]
    scale = scale_for(logs, whole=list(readings) == [_COUNTED])
    notes = _notes(translator, period)
    times = [each.time for each in samples]
    seam = translator.text("record.seam")
    return ChartView(
        moments=[
            ChartMoment(across(time), dates.moment(time), note, time - earlier > period.step)
            for time, earlier, note in zip(times, [start, *times], notes, strict=False)
        ],
        series=series,
        low=scale.low,
        high=scale.high,
        values=[AxisTick(magnitude(tick) or 0, translator.number(tick)) for tick in scale.ticks],
        times=[AxisTick(across(time), label) for time, label in dates.ticks(start, end)],
        away=[(across(each.start), across(each.end)) for each in period.away],
        marks=[
            *(_mark(translator, entry, across(entry.time)) for entry in period.ceremonies),
            *(ChartMark(across(time), "seam", seam) for time in period.seams),
        ],
        caption=translator.text("record.caption", since=dates.moment(start), step=Duration(period.step)),
        empty=_empty(translator, period),
        trouble=translator.say(trouble) if trouble else None,
    )


def _empty(translator: Translator, period: Period) -> str | None:
    if len(period.samples) > 2:
        return None
    if period.catching_up:
        return translator.text("record.empty.catching_up")
    return translator.text(
        "record.empty.new" if period.samples[-1].time <= _NEW_FOR else "record.empty.unrecorded"
    )


def _series(translator: Translator, reading: str, values: list[Decimal]) -> ChartSeries:
    first, last = values[0], values[-1]
    if first == last:
        summary = translator.text("record.unchanged")
    elif first > 0 and last >= first * Decimal("1.1"):
        summary = translator.factor(last / first)
    else:
        summary = ("+" if last > first else "") + reading_text(translator, reading, last - first)
    return ChartSeries(
        name=translator.text(READINGS[reading]),
        stepped=reading == _COUNTED,
        logs=[magnitude(value) for value in values],
        texts=[reading_text(translator, reading, value) for value in values],
        summary=summary,
    )


def _mark(translator: Translator, ceremony: Entry, at: float) -> ChartMark:
    place = ceremony.headline.args.get("place", "")
    is_heaven = isinstance(place, Message) and place.key == "heaven.name"
    return ChartMark(at, "heaven" if is_heaven else "realm", translator.say(place))


def _notes(translator: Translator, period: Period) -> list[list[str]]:
    """For each sample, what the chart marks at it or just before it."""
    times = [each.time for each in period.samples]
    notes: list[list[str]] = [[] for _ in times]
    for entry in period.ceremonies:
        notes[bisect.bisect_left(times, entry.time)].append(translator.say(entry.headline))
    for time in period.seams:
        notes[bisect.bisect_left(times, time)].append(translator.text("record.seam"))
    for start, end in period.away:
        for note in notes[bisect.bisect_right(times, start) : bisect.bisect_right(times, end)]:
            note.append(translator.text("record.away"))
    return notes
