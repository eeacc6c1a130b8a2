"""status, export and import."""

import contextlib
import sqlite3

import pytest

from fangcun.kernel.clock import DAY, HOUR
from fangcun.storage import backups
from fangcun.storage.folder import DataFolder
from fangcun.storage.history.recorder import History
from fangcun.storage.lock import exclusive_lock
from fangcun.storage.save import read
from tests.playing import digest
from tests.saves import MORNING, edited, files_under, played, saved_folder


@pytest.fixture
def other(tmp_path):
    return saved_folder(tmp_path / "other", played(99)).save


def test_status_shows_the_sect_as_of_now_and_writes_nothing(fangcun, home):
    saved_folder(home, saved_at=MORNING - 2 * DAY - HOUR)
    before, expected = files_under(home), played()
    expected.advance(2 * DAY + HOUR)
    assert fangcun("status", "--json").json == expected.summary()
    assert "2d 2h" in fangcun("status").out
    assert files_under(home) == before
    assert len(list(home.iterdir())) == 1


def test_status_does_not_play_a_gap_that_the_pet_would_ask_about(fangcun, home):
    saved_folder(home, saved_at=MORNING - 401 * DAY)
    result = fangcun("status", "--json")
    assert result.json == played().summary()
    assert "Check the clock" in result.err


def test_status_without_a_sect_says_so_and_creates_nothing(fangcun, home):
    code, out, err = fangcun("status", "--json")
    assert (code, out, home.exists()) == (1, "", False)
    assert "no sect" in err


def test_status_falls_back_to_the_imported_sect_and_says_so_on_stderr(fangcun, home, other):
    folder = saved_folder(home)
    fangcun("import", other)
    folder.save.write_bytes(b"")
    result = fangcun("status", "--json")
    assert result.json["digest"] == digest(played(99))
    assert "backup of 2026-01-31" in result.err
    assert folder.save.read_bytes() == b""


def test_an_exported_sect_imports_whole_elsewhere(fangcun, home, tmp_path):
    saved_folder(home, saved_at=MORNING - DAY)
    file, elsewhere = tmp_path / "[red]out.json", tmp_path / "new" / "place"
    assert str(file) in fangcun("export", file).out
    assert fangcun("--data-dir", elsewhere, "import", file).code == 0
    assert fangcun("--data-dir", elsewhere, "status", "--json").json == fangcun("status", "--json").json


def test_import_backs_up_what_it_replaces(fangcun, home, other):
    folder = saved_folder(home)
    result = fangcun("import", other)
    (kept,) = [backup.path for backup in backups.newest_first(folder) if backup.mark == "replaced"]
    assert str(kept) in result.out
    assert digest(read(kept).game) == digest(played())
    assert digest(read(folder.save).game) == digest(played(99))


def test_importing_an_earlier_save_branches_the_history_instead_of_erasing_it(fangcun, home, other):
    folder = DataFolder.locate(home)
    fangcun("import", other)
    later = played(99)
    with contextlib.closing(History(folder.history, later)) as history:
        later.advance(HOUR)
        history.sample(later)
    fangcun("import", other)
    with contextlib.closing(History(folder.history, played(99))) as history:
        assert history.reader(0).samples() == []
    with contextlib.closing(sqlite3.connect(folder.history)) as database:
        assert database.execute("SELECT time FROM sample").fetchall() == [(later.now,)]


def test_import_keeps_an_unreadable_save_aside(fangcun, home, other):
    saved_folder(home).save.write_bytes(edited("format", 99))
    assert fangcun("import", other).code == 0
    assert (home / "save.unreadable-1.json").read_bytes() == edited("format", 99)


def test_import_of_a_bad_file_changes_nothing(fangcun, home, other):
    saved_folder(home)
    other.write_bytes(edited("game.sect.qi.amount", "NaN"))
    before = files_under(home)
    code, _, err = fangcun("import", other)
    assert (code, files_under(home)) == (1, before)
    assert "game.sect.qi.amount is NaN" in err


def test_while_the_pet_runs_only_import_is_refused(fangcun, home, other, tmp_path):
    with exclusive_lock(saved_folder(home)):
        code, _, err = fangcun("import", other)
        assert fangcun("export", tmp_path / "out.json").code == 0
        assert fangcun("status", "--json").json["digest"] == digest(played())
    assert code == 1
    assert "already running" in err


@pytest.mark.parametrize(
    ("command", "path", "cause"),
    [
        ("import", "absent.json", "no such file"),
        ("export", "absent/out.json", "no such file"),
        ("export", ".", "a folder"),
        ("export", "我的 宗門/save.json", "own files"),
    ],
)
def test_a_path_that_cannot_be_used_is_refused_with_its_cause(fangcun, home, command, path, cause):
    saved_folder(home)
    code, _, err = fangcun(command, home.parent / path)
    assert code == 1
    assert cause in err
