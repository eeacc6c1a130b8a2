"""The record's requests, on a real runtime and its real history."""

import contextlib
import sqlite3

import pytest

from fangcun import Game, Pat
from fangcun.kernel.clock import DAY, HOUR, MINUTE
from fangcun.kernel.messages import Refused
from fangcun.storage.save import Save
from fangcun.text.translator import Translator
from fangcun_desktop.bridge.requests.base import RequestContext
from fangcun_desktop.bridge.requests.record import ExportRecord, ReadChart, ReadChronicle
from tests.saves import played


def ask(runtime, request, file=None, language="en"):
    return request.run(RequestContext(runtime, Translator(language), lambda question: file))


def chart(runtime, span):
    return ask(runtime, ReadChart(["qi", "qi_per_s"], span))


def refusal(runtime, request, file=None):
    with pytest.raises(Refused) as refused:
        ask(runtime, request, file)
    return Translator("en").say(refused.value.reason)


def watch(runtime, clock, minutes):
    for _ in range(minutes):
        clock.run(MINUTE)
        runtime.call(lambda game: None).result()


def test_a_night_away_is_charted_as_a_night_watched_would_be_and_is_marked(launch, clock):
    runtime = launch()
    start = runtime.snapshot().result()
    watch(runtime, clock, 8 * 60)
    watched = [chart(runtime, span) for span in ("hour", "day")]
    runtime.replace(start).result()
    away = [chart(runtime, span) for span in ("hour", "day")]
    assert [len(each.moments) for each in away] == [61, 48]
    assert [each.series for each in away] == [each.series for each in watched]
    assert [each.away for each in watched] == [[], []]
    assert [each.away for each in away] == [[(0, 1)], [(0, 1)]]


def test_a_long_absence_leaves_no_gap_in_any_period(launch, clock):
    clock.wall += 40 * DAY + 17 * MINUTE
    runtime = launch()
    for span in ("hour", "day", "week", "all"):
        moments = chart(runtime, span).moments
        assert 60 <= len(moments) <= 502
        assert not any(moment.after_gap for moment in moments)


def test_another_sect_starts_with_nothing_and_says_why(launch, clock):
    clock.wall += DAY
    runtime = launch()
    assert chart(runtime, "all").empty is None
    runtime.replace(Save(played(seed=8), clock.wall)).result()
    assert "no record of this period" in chart(runtime, "all").empty
    assert ask(runtime, ReadChronicle()).days == []
    runtime.replace(Save(Game.new(9), clock.wall)).result()
    assert "only just opened" in chart(runtime, "all").empty


def test_a_sect_played_on_elsewhere_comes_back_with_a_gap_and_a_mark(launch, clock):
    runtime = launch()
    watch(runtime, clock, 10)
    travelled = runtime.snapshot().result().game
    travelled.advance(30 * MINUTE)
    runtime.replace(Save(travelled, clock.wall)).result()
    watch(runtime, clock, 5)
    shown = chart(runtime, "hour")
    assert [index for index, moment in enumerate(shown.moments) if moment.after_gap] == [10]
    assert [mark.kind for mark in shown.marks] == ["seam"]


def test_the_chronicle_pages_across_a_restore_and_filters_by_topic(launch, clock):
    runtime = launch()
    clock.run(DAY)
    backup = runtime.snapshot().result()
    runtime.replace(backup).result()
    for _ in range(100):
        runtime.apply(Pat()).result()
    reader = runtime.read_history().result()
    entries = list(reader.entries())
    assert entries == sorted(entries, reverse=True)
    for index, entry in enumerate(entries):
        assert list(reader.entries(before=entry[:2])) == entries[index + 1 :]
    feats = ask(runtime, ReadChronicle(topic="feats"), language="zh-Hant")
    lines = [line.text for day in feats.days for row in day.rows for line in row.lines]
    assert next(line for line in lines if line.startswith("達成成就")) == "達成成就「慈師」"
    kinds = ("achievement_earned", "keepsake_found")
    assert 1 < len(lines) == sum(entry.kind in kinds for entry in entries) < len(entries)


def test_a_locked_history_shows_what_it_has_and_says_what_waits(launch, folder, clock):
    runtime = launch()
    watch(runtime, clock, 5)
    assert chart(runtime, "hour").trouble is None
    with contextlib.closing(sqlite3.connect(folder.history)) as other:
        other.execute("BEGIN IMMEDIATE")
        watch(runtime, clock, 5)
        shown = chart(runtime, "hour")
    assert len(shown.moments) == 6
    assert "another program is holding" in shown.trouble
    shown = chart(runtime, "hour")
    assert (len(shown.moments), shown.trouble) == (10, None)


def test_damage_that_only_a_reader_meets_is_explained_and_then_set_aside(launch, folder, clock):
    clock.wall += 5 * HOUR
    launch().stop()
    runtime = launch()
    with folder.history.open("r+b") as file:
        file.seek(file.read().index(b'{"qi"') // 4096 * 4096)
        file.write(bytes(4096))
    assert "its file is damaged" in refusal(runtime, ReadChart(["qi"], "all"))
    assert "history.unreadable-1.sqlite3" in chart(runtime, "all").trouble
    watch(runtime, clock, 3)
    assert chart(runtime, "all").empty is None


def test_an_export_is_utf8_with_a_bom_and_crlf(launch, clock, tmp_path):
    clock.wall += HOUR
    told = ask(launch(), ExportRecord("samples"), tmp_path / "走勢.csv", "zh-Hant")
    data = (tmp_path / "走勢.csv").read_bytes()
    assert told == "已將 60 筆紀錄匯出為 走勢.csv。"
    assert data.startswith("\ufeff時間,".encode())
    assert data.count(b"\r\n") == data.count(b"\n") == 61


def test_an_export_that_cannot_be_made_says_why_and_replaces_nothing(launch, folder, tmp_path):
    folder.history.mkdir()
    runtime, earlier = launch(), tmp_path / "earlier.csv"
    earlier.write_text("kept")
    assert "will not open" in refusal(runtime, ExportRecord("samples"), earlier)
    assert earlier.read_text() == "kept"
    assert "gone" in refusal(runtime, ExportRecord("chronicle"), tmp_path / "gone" / "a.csv")
    assert "save.json" in refusal(runtime, ExportRecord("chronicle"), folder.save)
