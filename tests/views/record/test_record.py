"""Charts, the chronicle and their sheets, drawn from made-up histories."""

import csv
import io
import time
from datetime import datetime
from decimal import Decimal

import pytest

from fangcun.game.calendar import Calendar
from fangcun.game.features import EVENTS
from fangcun.game.history_records import Entry, Period, Sample, Stretch
from fangcun.kernel.clock import DAY, HOUR, MINUTE
from fangcun.kernel.messages import message
from fangcun.kernel.records import Event, tag_of
from fangcun.sect.realms.gates import CeremonyHeld
from fangcun.storage.history.dates import Dates
from fangcun.text.spreadsheet import csv_file, guarded, unguarded
from fangcun.text.translator import Translator
from fangcun.views.record import chart, chronicle, sheets
from fangcun.views.record.dates import DateFormatter
from fangcun.views.record.readings import READINGS
from fangcun.views.record.topics import KINDS
from tests.saves import late_sect


def formatter(language="en", founded=(2026, 1, 31, 8), age=DAY):
    dates = Dates(age)
    dates.set_wall_time(age, int(datetime(*founded).timestamp() * 1000) + age)
    return DateFormatter(Translator(language), dates.calendar)


def charted(values, reading="qi"):
    samples = [Sample(index * MINUTE, {reading: Decimal(value)}) for index, value in enumerate(values)]
    return chart.draw(formatter(), Period(samples, MINUTE, [], [], []), [reading], None)


def test_a_chart_with_too_few_samples_blames_a_catch_up_only_during_one():
    def excuse(catching_up):
        period = Period([Sample(DAY, {})], 6 * HOUR, [], [], [], catching_up)
        return chart.draw(formatter(), period, ["qi"], None).empty

    assert "time away" in excuse(True)
    assert "no record" in excuse(False)


def ascension(time, number, name="Lin"):
    return Entry(time, number, "ascended", message("event.ascended", name=name, echoes=number))


def ceremony(time, number=0, realm=2, heaven=0):
    return Entry(time, number, "ceremony_held", CeremonyHeld(realm, heaven).headline())


def texts(page):
    return [line.text for day in page.days for row in day.rows for line in row.lines]


def opened(rows):
    return list(csv.reader(io.StringIO(csv_file(rows).decode("utf-8-sig"), newline="")))


def test_every_reading_has_a_name_and_every_told_event_a_topic():
    assert late_sect().readings().keys() == READINGS.keys()
    assert {tag_of(event) for event in EVENTS if event.headline is not Event.headline} == KINDS.keys()


def test_one_scale_holds_zero_and_the_largest_numbers():
    shown = charted(["0", "0.01", "1e700", "1e1433"])
    assert shown.series[0].logs == [None, -2, 700, 1433]
    assert shown.series[0].texts == ["0", "0.01", "1e700", "1e1433"]
    assert [(tick.at, tick.label) for tick in shown.values][:3] == [
        (0, "1"),
        (500, "1e500"),
        (1000, "1e1000"),
    ]


@pytest.mark.parametrize("exponent", [-3, 0, 9, 1433])
@pytest.mark.parametrize(
    "growth", ["1", "1.0000001", "1.02", "1.5", "6", "9", "80", "250", "1e4", "1e31", "1e900"]
)
def test_any_range_gets_a_few_distinct_labels_that_stand_where_they_say(exponent, growth):
    first = Decimal("3.7").scaleb(exponent)
    samples = [Sample(0, {"qi": first}), Sample(MINUTE, {"qi": first * Decimal(growth)})]
    dates = DateFormatter(Translator("en", "scientific"), Calendar())
    shown = chart.draw(dates, Period(samples, MINUTE, [], [], []), ["qi"], None)
    assert 2 <= len(shown.values) <= 8
    assert len({tick.label for tick in shown.values}) == len(shown.values)
    assert all(shown.low <= log <= shown.high for log in shown.series[0].logs)
    for tick in shown.values:
        assert shown.low <= tick.at <= shown.high
        assert float(Decimal(tick.label).log10()) == pytest.approx(tick.at, abs=1e-9)


def test_echoes_are_counted_in_whole_steps():
    shown = charted([0, 1, 2, 3], "echoes")
    assert shown.series[0].stepped
    assert [tick.label for tick in shown.values] == ["1", "2", "3"]


def test_gaps_time_away_and_ceremonies_are_told_at_their_moments():
    samples = [Sample(minute * MINUTE, {}) for minute in (0, 1, 2, 3, 10)]
    period = Period(samples, MINUTE, [Stretch(30_000, 2 * MINUTE)], [ceremony(150_000)], [10 * MINUTE])
    shown = chart.draw(formatter(), period, ["item:herb"], None)
    assert [moment.after_gap for moment in shown.moments] == [False, False, False, False, True]
    assert [moment.notes for moment in shown.moments] == [
        [],
        ["Time away"],
        ["Time away"],
        [Translator("en").say(ceremony(0).headline)],
        ["Save imported or restored"],
    ]
    assert shown.away == [(0.05, 0.2)]
    assert [(mark.at, mark.kind) for mark in shown.marks] == [(0.25, "realm"), (1, "seam")]
    assert shown.moments[-1].when == "31 Jan 2026 08:10"


@pytest.mark.parametrize("span", [3 * MINUTE, HOUR, DAY, 7 * DAY, 45 * DAY, 365 * DAY, 4000 * DAY])
def test_any_period_gets_a_few_round_times(span):
    ticks = list(formatter(founded=(2026, 1, 31, 8, 17, 23)).ticks(0, span))
    assert 2 <= len(ticks) <= 8
    assert all((at + 23_000) % MINUTE == 0 for at, _ in ticks)


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the zone cannot be changed here")
def test_the_hour_that_summer_time_skips_gets_no_tick(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3")
        time.tzset()
        ticks = list(formatter(founded=(2026, 3, 29)).ticks(0, 4 * HOUR))
    time.tzset()
    assert [(at // HOUR, label) for at, label in ticks] == [
        (0, "29 Mar"),
        (1, "01:00"),
        (2, "03:00"),
        (3, "04:00"),
        (4, "05:00"),
    ]


def test_sixty_ascensions_fold_into_one_row_beside_a_ceremony():
    entries = [*(ascension(HOUR, number) for number in range(61, 1, -1)), ceremony(HOUR, 1)]
    (day,) = chronicle.draw(formatter(), entries, "", None).days
    assert (day.date, day.age) == ("31 Jan 2026", "Day 1 of the sect")
    assert [(len(row.lines), row.great) for row in day.rows] == [(60, False), (1, True)]


@pytest.mark.parametrize(
    ("language", "search", "found"),
    [
        ("en", "LIN ascended", [4]),
        ("en", "ｌｉｎ", [4]),
        ("en", "%", [3]),
        ("en", "_", [3]),
        ("en", "o'b \"", [2]),
        ("en", "青雲", [1]),
        ("en", "飛升", []),
        ("en", "event.ascended", []),
        ("zh-Hant", "飛升", [4, 3, 2, 1]),
        ("zh-Hans", "青雲飞升", [1]),
    ],
)
def test_a_search_reads_the_text_as_the_player_does(language, search, found):
    names = {4: "Lin", 3: "100%_", 2: 'O’B"', 1: "青雲"}
    entries = [ascension(HOUR, number, name) for number, name in names.items()]
    page = chronicle.draw(formatter(language), entries, search, None)
    assert [row.lines[0].number for day in page.days for row in day.rows] == found


@pytest.mark.parametrize(("search", "apart"), [("", 7 * HOUR), ("lin", 7 * HOUR), ("", 0), ("lin", 0)])
def test_pages_hold_every_entry_once(search, apart, monkeypatch):
    monkeypatch.setattr(chronicle, "MOST_LINES", 120)
    entries = [ascension(number * apart, number) for number in range(300, 0, -1)]
    pages = [chronicle.draw(formatter(), entries, search, None)]
    while older := pages[-1].older:
        pages.append(
            chronicle.draw(formatter(), [each for each in entries if each[:2] < older], search, None)
        )
    assert len(pages) > 2
    assert [text for page in pages for text in texts(page)] == [
        Translator("en").say(e.headline) for e in entries
    ]


def test_a_sheet_of_samples_keeps_numbers_beyond_a_spreadsheets_reach():
    samples = [
        Sample(0, {"qi": Decimal("0E-7")}),
        Sample(DAY, {"qi": Decimal("2.000000000000000001e1433"), "item:herb": Decimal("12.5")}),
    ]
    assert opened(sheets.sample_rows(formatter("zh-Hant"), samples, [Stretch(0, DAY)])) == [
        ["時間", "開宗第幾天", "離開期間", "靈氣", "靈氣（log10）", "靈草", "靈草（log10）"],
        ["2026-01-31 08:00:00", "1", "0", "0", "", "0", ""],
        [
            "2026-02-01 08:00:00",
            "2",
            "1",
            "2.00000000000000×10^1433",
            "1433.301029996",
            "12.5",
            "1.096910013",
        ],
    ]


def test_a_name_in_the_chronicles_sheet_stays_text():
    rows = opened(sheets.chronicle_rows(formatter(), [ascension(0, 1, "=1+1"), ascension(0, 2, 'a,"b"')]))
    assert [row[3] for row in rows] == [
        "Entry",
        "'=1+1 ascended, leaving echo number 1",
        'a,"b" ascended, leaving echo number 2',
    ]


@pytest.mark.parametrize("text", ["=A1", "\t=A1", " +1", "-1\n+2", "＠x", "1/2", "TRUE", "'=A1"])
def test_whatever_a_spreadsheet_would_compute_is_guarded(text):
    assert guarded(text) == f"'{text}"
    assert unguarded(guarded(text)) == text
