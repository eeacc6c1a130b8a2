"""A chart of some readings over a period."""

import bisect
from collections.abc import Sequence
from decimal import Decimal

from fangcun.content.words import Words
from fangcun.game.past import Entry, Period
from fangcun.kernel.clock import DAY, HOUR, MINUTE
from fangcun.kernel.messages import Duration, Message
from fangcun.kernel.numbers import ZERO, in_game_context
from fangcun.present.record.almanac import Almanac
from fangcun.present.record.readings import READINGS, reading_text
from fangcun.present.record.scale import magnitude, scale_for
from fangcun.present.record.views import AxisTick, ChartMark, ChartMoment, ChartSeries, ChartView, Span

SPANS: dict[Span, int | None] = {"hour": HOUR, "day": DAY, "week": 7 * DAY, "all": None}
_COUNTED = "echoes"
_NEW_FOR = 2 * MINUTE


@in_game_context
def draw(almanac: Almanac, period: Period, readings: Sequence[str], trouble: Message | None) -> ChartView:
    words, samples = almanac.words, period.samples
    start, end = samples[0].time, samples[-1].time

    def across(time: int) -> float:
        return round(max(0, time - start) / max(1, end - start), 5)

    series = [_series(words, name, [each.readings.get(name, ZERO) for each in samples]) for name in readings]
    logs = [log for each in series for log in each.logs if log is not None]
    scale = scale_for(logs, whole=list(readings) == [_COUNTED])
    notes = _notes(words, period)
    times = [each.time for each in samples]
    seam = words.text("record.seam")
    return ChartView(
        moments=[
            ChartMoment(across(time), almanac.moment(time), note, time - earlier > period.step)
            for time, earlier, note in zip(times, [start, *times], notes, strict=False)
        ],
        series=series,
        low=scale.low,
        high=scale.high,
        values=[AxisTick(magnitude(tick) or 0, words.number(tick)) for tick in scale.ticks],
        times=[AxisTick(across(time), label) for time, label in almanac.ticks(start, end)],
        away=[(across(each.start), across(each.end)) for each in period.away],
        marks=[
            *(_mark(words, entry, across(entry.time)) for entry in period.ceremonies),
            *(ChartMark(across(time), "seam", seam) for time in period.seams),
        ],
        caption=words.text("record.caption", since=almanac.moment(start), step=Duration(period.step)),
        empty=_empty(words, period),
        trouble=words.say(trouble) if trouble else None,
    )


def _empty(words: Words, period: Period) -> str | None:
    if len(period.samples) > 2:
        return None
    return words.text(
        "record.empty.new" if period.samples[-1].time <= _NEW_FOR else "record.empty.unrecorded"
    )


def _series(words: Words, reading: str, values: list[Decimal]) -> ChartSeries:
    first, last = values[0], values[-1]
    if first == last:
        summary = words.text("record.unchanged")
    elif first > 0 and last >= first * Decimal("1.1"):
        summary = words.factor(last / first)
    else:
        summary = ("+" if last > first else "") + reading_text(words, reading, last - first)
    return ChartSeries(
        name=words.text(READINGS[reading]),
        stepped=reading == _COUNTED,
        logs=[magnitude(value) for value in values],
        texts=[reading_text(words, reading, value) for value in values],
        summary=summary,
    )


def _mark(words: Words, ceremony: Entry, at: float) -> ChartMark:
    place = ceremony.headline.args.get("place", "")
    is_heaven = isinstance(place, Message) and place.key == "heaven.name"
    return ChartMark(at, "heaven" if is_heaven else "realm", words.say(place))


def _notes(words: Words, period: Period) -> list[list[str]]:
    """For each sample, what the chart marks at it or just before it."""
    times = [each.time for each in period.samples]
    notes: list[list[str]] = [[] for _ in times]
    for entry in period.ceremonies:
        notes[bisect.bisect_left(times, entry.time)].append(words.say(entry.headline))
    for time in period.seams:
        notes[bisect.bisect_left(times, time)].append(words.text("record.seam"))
    for start, end in period.away:
        for note in notes[bisect.bisect_right(times, start) : bisect.bisect_right(times, end)]:
            note.append(words.text("record.away"))
    return notes
