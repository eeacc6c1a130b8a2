"""The chronicle of a real sect through imports, restores and changes of the clock."""

import csv
import io
import re
import time

import pytest

from fangcun import Pat
from fangcun.game.calendar import Anchor, Calendar
from fangcun.kernel.clock import DAY, HOUR, MINUTE
from fangcun.runtime.listener import Listener
from fangcun.runtime.runtime import Runtime
from fangcun.storage.folder import DataFolder
from fangcun.storage.history.branches import Origin
from fangcun.storage.history.dates import Dates
from fangcun.storage.save import Save, encode, read
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params
from fangcun.views.context import ViewContext
from fangcun.views.disciples import honour
from fangcun_desktop.bridge.requests.record import ExportRecord, ReadChronicle
from fangcun_desktop.bridge.requests.saves import ExportSave, ImportSave
from tests.runtime.test_reading_history import ask, chart, watch
from tests.saves import MORNING, saved_folder
from tests.saves.aged import sect_at


@pytest.fixture
def zone(monkeypatch):
    if not hasattr(time, "tzset"):
        pytest.skip("the zone cannot be changed here")

    def move_to(name):
        monkeypatch.setenv("TZ", name)
        time.tzset()

    yield move_to
    monkeypatch.undo()
    time.tzset()


@pytest.fixture
def abroad(tmp_path, clock):
    runtime = Runtime(DataFolder.locate(tmp_path / "abroad"), Listener(), clock)
    runtime.start()
    yield runtime
    runtime.stop()


def entries(runtime):
    return [(each.time, each.kind, each.headline) for each in runtime.read_history().result().entries()][::-1]


def sheet(runtime, part, tmp_path):
    ask(runtime, ExportRecord(part), tmp_path / "sheet.csv")
    return list(csv.reader(io.StringIO((tmp_path / "sheet.csv").read_text("utf-8-sig"))))[1:]


def pat_until_it_is_a_feat(runtime):
    for _ in range(100):
        runtime.apply(Pat()).result()


@pytest.mark.parametrize("name", ["sect.fangcun", "sect.json"])
def test_an_import_drops_the_catch_up_that_it_discards(launch, abroad, clock, tmp_path, name):
    file, home = tmp_path / name, launch()
    watch(home, clock, 2)
    before = entries(home)
    ask(home, ExportSave(), file)
    home.stop()
    ask(abroad, ImportSave(), file)
    pat_until_it_is_a_feat(abroad)
    clock.run(5 * HOUR)
    truth = entries(abroad)
    ask(abroad, ExportSave(), file)
    clock.wall += MINUTE
    home = launch()
    assert len(entries(home)) > len(before)
    ask(home, ImportSave(), file)
    assert entries(home) == (before if name.endswith("json") else truth)


def test_a_restore_hides_what_was_done_in_the_very_moment_of_the_backup(launch, clock):
    runtime = launch()
    watch(runtime, clock, 2)
    backup, before = runtime.snapshot().result(), entries(runtime)
    pat_until_it_is_a_feat(runtime)
    assert entries(runtime) != before
    runtime.replace(backup).result()
    assert entries(runtime) == before


def test_a_save_that_names_no_runs_keeps_its_own_past_and_no_other(launch, folder, clock):
    saved_folder(folder.root, sect_at("day_60"))
    elsewhere = read(folder.save).game
    clock.wall += 2 * HOUR
    runtime = launch()
    lived, own = entries(runtime), runtime.snapshot().result().game
    assert "ascended" in {kind for _, kind, _ in lived}
    assert not any(Origin.of(own, ()).rules_out(at, kind, 0) for at, kind, _ in lived)
    runtime.replace(Save(own, clock.wall)).result()
    assert entries(runtime) == lived
    elsewhere.advance(HOUR)
    runtime.replace(Save(elsewhere, clock.wall)).result()
    assert entries(runtime) == []


@pytest.mark.parametrize(
    "change", [-8 * HOUR, -365 * DAY, 500 * DAY], ids=["dual boot", "year back", "skipped"]
)
def test_dates_already_lived_stay_when_the_clock_changes(launch, clock, tmp_path, change):
    clock.wall += 3 * HOUR
    runtime = launch()
    lived = {part: sheet(runtime, part, tmp_path) for part in ("chronicle", "samples")}
    moments = [moment.when for moment in chart(runtime, "all").moments]
    assert lived["chronicle"]
    runtime.stop()
    clock.wall += change
    runtime = launch()
    if change > 0:
        runtime.answer("gap", yes=False).result()
    watch(runtime, clock, 2)
    for part, rows in lived.items():
        assert sheet(runtime, part, tmp_path)[: len(rows)] == rows
    assert [moment.when for moment in chart(runtime, "all").moments][: len(moments)] == moments
    assert int(sheet(runtime, "samples", tmp_path)[-1][1]) - int(lived["samples"][-1][1]) in (0, 1)


def test_dates_already_lived_stay_when_the_sect_moves_to_another_zone(zone, launch, abroad, clock, tmp_path):
    zone("CST-8")
    clock.wall += HOUR
    home = launch()
    lived = sheet(home, "samples", tmp_path)
    assert lived[-1][0] == "2026-01-31 17:00:00"
    ask(home, ExportSave(), tmp_path / "sect.fangcun")
    zone("EST5")
    ask(abroad, ImportSave(), tmp_path / "sect.fangcun")
    watch(abroad, clock, 1)
    *earlier, latest = sheet(abroad, "samples", tmp_path)
    assert (earlier, latest[0]) == (lived, "2026-01-31 04:01:00")


def test_summer_time_that_begins_while_away_is_dated_to_the_millisecond(zone):
    zone("CET-1CEST,M3.5.0,M10.5.0/3")
    dates = Dates(0)
    dates.set_wall_time(0, MORNING)
    for day in range(0, 400, 100):
        dates.set_wall_time(day * DAY, MORNING + day * DAY + day)  # slight drift adds no anchor
    spring = dates.anchors[1].time
    assert len(dates.anchors) == 3
    assert str(dates.calendar.local(spring)) == "2026-03-29 01:59:59.999000"
    assert str(dates.calendar.local(spring + 1)) == "2026-03-29 03:00:00"


def test_the_sects_day_turns_at_midnight_and_counts_no_day_that_the_clock_jumped():
    founded_at_ten = Anchor(-1, 100 * DAY + 22 * HOUR, 0)
    calendar = Calendar((founded_at_ten, Anchor(DAY, founded_at_ten.offset + 365 * DAY - 8 * HOUR, 0)))
    hours = (0, 1, 2, 24, 33, 34)
    assert [calendar.sect_day(hour * HOUR) for hour in hours] == [1, 1, 2, 2, 2, 3]
    assert calendar.local(34 * HOUR).hour == 0


@pytest.mark.parametrize("hour", [0, 12])
def test_the_roll_of_honour_numbers_days_as_the_chronicle_does(launch, folder, clock, hour):
    clock.wall += hour * HOUR
    folder.save.write_bytes(encode(Save(sect_at("day_60"), clock.wall - 2 * HOUR)))
    runtime = launch()
    roll = runtime.call(
        lambda game: honour.draw(ViewContext(game, Translator("en"), calendar=runtime.calendar), Params())
    ).result()
    latest = next(entry for entry in roll.entries if not entry.kept_as)
    day = ask(runtime, ReadChronicle(search=f"{latest.who.name} ascend")).days[0]
    assert re.findall(r"[Dd]ay (\d+)", latest.story) == re.findall(r"Day (\d+)", day.age) != []
