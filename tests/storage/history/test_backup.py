"""A damaged history is recovered from its backup, and one from the first release opens whole."""

import contextlib
import functools
import json
import os
import random
import shutil
import sqlite3
from pathlib import Path

import pytest

from fangcun import Game
from fangcun.kernel.clock import DAY, MINUTE
from fangcun.kernel.messages import Refused, message
from fangcun.storage.history import tables
from fangcun.storage.history.backup import back_up, backup_of
from fangcun.storage.history.recorder import History
from fangcun.storage.save import read
from tests.saves import MORNING, in_english
from tests.storage.history import test_history
from tests.storage.history.test_history import Told

RELEASED = Path(__file__).parent / "released"
"""A data folder from the first release, played with a restore in it, and what that release showed of it."""
PAGE = 4096
LEAF = 0x0D
"""The first byte of a page that holds a table's rows."""
SEED = 123456789

record = functools.partial(test_history.record, seed=SEED)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "history.sqlite3"


def reopened(path, minutes):
    """What a launch shows once a reader has met any damage, and what it says of it."""
    with contextlib.closing(record(path, 0, start=minutes)) as history:
        history._wait_for_backup()
        for _ in range(2):
            reader = history.reader(MORNING + minutes * MINUTE)
            with contextlib.suppress(Refused):
                shown = [entry.time // MINUTE for entry in reader.entries()][::-1], len(reader.samples())
                return shown, reader.trouble and in_english(reader.trouble)
    raise AssertionError("the record stays unreadable")


def overwrite(path, at, data):
    with path.open("r+b") as file:
        file.seek(at)
        file.write(data)


def zero_the_page_of(path, text):
    """The first page of rows that holds `text`. Some builds of SQLite leave it in the root page too."""
    data = path.read_bytes()
    pages = (at for at in range(0, len(data), PAGE) if data[at] == LEAF and text in data[at : at + PAGE])
    overwrite(path, next(pages), bytes(PAGE))


def run_sql(path, script):
    with contextlib.closing(sqlite3.connect(path)) as database:
        database.executescript(script)


DAMAGE = {
    "overwritten": lambda path: path.write_bytes(b"not a database" * 100),
    "zero-filled": lambda path: path.write_bytes(bytes(path.stat().st_size)),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[: 5 * PAGE + 17]),
    "a lost page": lambda path: zero_the_page_of(path, b'{"qi"'),
    "a changed seed": lambda path: overwrite(path, path.read_bytes().index(str(SEED).encode()), b"7"),
    "a dropped table": lambda path: run_sql(path, "DROP TABLE anchor"),
    "a garbled schema": lambda path: overwrite(path, path.read_bytes().index(b"readings TEXT"), b"\xff"),
}
LOSS = {
    "deleted": Path.unlink,
    "emptied": lambda path: path.write_bytes(b""),
}


@pytest.mark.parametrize("harm", DAMAGE)
def test_a_damaged_history_comes_back_whole_and_is_kept_aside(path, harm):
    record(path, 40).close()
    DAMAGE[harm](path)
    shown, told = reopened(path, 40)
    assert shown == (list(range(1, 41)), 40)
    assert "was damaged. Its backup brought back the charts and the chronicle up to 2026-0" in told
    assert "history.unreadable-1.sqlite3" in told
    assert path.with_name("history.unreadable-1.sqlite3").exists()
    assert reopened(path, 40) == (shown, None)


@pytest.mark.parametrize("harm", LOSS)
def test_a_lost_history_comes_back_whole(path, harm):
    record(path, 5).close()
    LOSS[harm](path)
    shown, told = reopened(path, 5)
    assert shown == ([1, 2, 3, 4, 5], 5)
    assert "was missing or empty. Its backup brought back" in told
    assert sorted(each.name for each in path.parent.iterdir()) == [
        "history.backup.sqlite3",
        "history.sqlite3",
    ]


def test_what_is_later_than_the_backup_is_read_from_the_damaged_file(path):
    record(path, 60).close()
    earlier = backup_of(path).read_bytes()
    record(path, 60, start=60).close()
    backup_of(path).write_bytes(earlier)
    with contextlib.closing(sqlite3.connect(path)) as database:
        (readings,) = database.execute(
            "SELECT readings FROM sample WHERE time = ?", (40 * MINUTE,)
        ).fetchone()
    zero_the_page_of(path, readings.encode())
    shown, told = reopened(path, 120)
    assert shown == (list(range(1, 121)), 120)
    assert "whatever could still be read after that was added" in told


def test_with_no_backup_what_can_be_read_is_kept(path):
    record(path, 120).close()
    backup_of(path).unlink()
    zero_the_page_of(path, b'{"qi"')
    (entries, samples), told = reopened(path, 120)
    assert entries == list(range(1, 121))
    assert 60 < samples < 120
    assert "had no good backup" in told


@pytest.mark.parametrize(
    "harm",
    [DAMAGE["a lost page"], lambda path: run_sql(path, "UPDATE chronicle SET headline = '{' WHERE id = 1")],
)
def test_a_damaged_history_never_takes_the_place_of_the_backup(path, harm):
    record(path, 40).close()
    good = backup_of(path).read_bytes()
    harm(path)
    with pytest.raises(sqlite3.DatabaseError):
        back_up(path)
    assert backup_of(path).read_bytes() == good


def test_a_backup_that_another_program_holds_is_waited_for(path, monkeypatch):
    monkeypatch.setattr(tables, "_READ_WAIT_S", 0)
    record(path, 5).close()
    path.unlink()
    with contextlib.closing(sqlite3.connect(backup_of(path))) as other:
        other.execute("BEGIN EXCLUSIVE")
        record(path, 0, start=5).close()
    assert reopened(path, 5)[0] == ([1, 2, 3, 4, 5], 5)


@pytest.mark.skipif(os.name == "nt", reason="Windows lets nobody delete a file that is open")
def test_a_sect_that_is_never_closed_is_backed_up_daily_and_recovers_while_it_plays(path):
    game = Game.new(1)
    with contextlib.closing(History(path, game, runs=[("only", 0)])) as history:
        history.add_events(0, [Told(message("early"))])
        game.advance(DAY - 1)
        history.commit()
        assert not backup_of(path).exists()
        game.advance(1)
        history.commit()
        history._wait_for_backup()
        path.unlink()
        game.advance(MINUTE)
        history.add_events(game.now, [Told(message("late"))])
        reader = history.reader(MORNING)
        assert [entry.headline.key for entry in reader.entries()] == ["late", "early"]
        assert reader.period(None).seams == []


@pytest.mark.parametrize("count", [8, pytest.param(400, marks=pytest.mark.verify)])
def test_no_changed_byte_stops_play_or_costs_more_than_its_own_row(path, tmp_path, count):
    record(path, 40).close()
    data, chance = path.read_bytes(), random.Random(count)
    used = [at for at, byte in enumerate(data) if byte]
    for number in range(count):
        copy = tmp_path / str(number) / path.name
        copy.parent.mkdir()
        shutil.copy(backup_of(path), copy.parent)
        copy.write_bytes(data)
        at = chance.choice(used)
        overwrite(copy, at, bytes([data[at] ^ 1 << chance.randrange(8)]))
        record(copy, 1, start=40).close()
        (entries, samples), _ = reopened(copy, 41)
        assert min(len(entries), samples) >= 40, at
        shutil.rmtree(copy.parent)


def test_a_history_of_the_first_release_opens_whole(path):
    shutil.copy(RELEASED / path.name, path)
    save = read(RELEASED / "save.json")
    for _ in range(2):
        with contextlib.closing(History(path, save.game, runs=[("new", save.game.now)])) as history:
            reader = history.reader(save.saved_at)
            assert json.loads((RELEASED / "shown.json").read_text()) == {
                "entries": [[each.time, each.kind, each.headline.key] for each in reader.entries()],
                "samples": [[each.time, str(each.readings["qi"])] for each in reader.samples()],
                "away": [list(each) for each in reader.away()],
                "seams": reader.period(None).seams,
            }
            assert reader.trouble is None
