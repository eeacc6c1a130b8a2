"""The record shows only what happened to the sect that is being played, however its save got here."""

import contextlib
import itertools
import random
import sqlite3
from pathlib import Path
from typing import NamedTuple

import pytest

from fangcun import Game
from fangcun.kernel.clock import HOUR, MINUTE
from fangcun.kernel.messages import message
from fangcun.storage.history import export
from fangcun.storage.history.recorder import History
from fangcun.storage.save import Save, decode, encode
from tests.storage.history.test_history import Told

FOUNDED = 1_800_000_000_000
IDS = itertools.count()


class Carried(NamedTuple):
    """A save, with all that truly happened to it."""

    data: bytes
    runs: tuple
    lived: tuple
    history: bytes | None = None

    def bare(self):
        return self._replace(history=None)


def founded():
    return Carried(encode(Save(Game.new(1), FOUNDED)), (), ())


def play(path: Path, start: Carried, minutes, name, *, imported=False, away=False):
    """One run, with a sample and an entry after each minute. Returns its save and its chronicle."""
    game = decode(start.data).game
    runs, lived, began = (*start.runs, (f"run{next(IDS)}", game.now)), list(start.lived), game.now
    if start.history and imported:
        export.check(start.history, 1)
    record = start.history if imported else None
    with contextlib.closing(History(path, game, new_branch=imported, imported=record, runs=runs)) as history:
        history.set_wall_time(FOUNDED + game.now)
        for _ in range(minutes):
            game.advance(MINUTE)
            history.sample(game)
            history.add_events(game.now, [Told(message(name))])
            lived.append((game.now // MINUTE, name))
            if away:
                history.away(began, game.now)
        reader = history.reader(FOUNDED + game.now)
        shown = tuple((entry.time // MINUTE, entry.headline.key) for entry in reader.entries())[::-1]
        assert [sample.time // MINUTE for sample in reader.samples()] == [minute for minute, _ in shown]
        return Carried(encode(Save(game, FOUNDED)), runs, tuple(lived), reader.snapshot()), shown


def rows(path, table):
    with contextlib.closing(sqlite3.connect(path)) as database:
        return database.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


@pytest.fixture
def a(tmp_path):
    return tmp_path / "a.sqlite3"


@pytest.fixture
def b(tmp_path):
    return tmp_path / "b.sqlite3"


@pytest.mark.parametrize("away", [True, False], ids=["caught up", "left running"])
def test_a_bare_save_from_elsewhere_hides_what_this_computer_played_meanwhile(a, b, away):
    exported, _ = play(a, founded(), 2, "home")
    travelled, _ = play(b, exported.bare(), 3, "abroad", imported=True)
    play(a, exported, 4, "discarded", away=away)
    _, shown = play(a, travelled.bare(), 1, "back", imported=True)
    assert shown == ((1, "home"), (2, "home"), (6, "back"))


def test_an_archive_brings_the_whole_record_and_stores_the_shared_part_once(a, b):
    exported, _ = play(a, founded(), 20, "home", away=True)
    travelled, _ = play(b, exported, 3, "abroad", imported=True)
    discarded, _ = play(a, exported, 4, "discarded", away=True)
    back, shown = play(a, travelled, 1, "back", imported=True)
    assert shown == back.lived
    assert rows(a, "chronicle") == rows(a, "sample") == 20 + 3 + 4 + 1
    assert play(a, discarded.bare(), 0, "undone", imported=True)[1] == discarded.lived


def test_a_record_comes_back_out_of_another_history_to_the_byte(a, b):
    first, _ = play(a, founded(), 5, "first", away=True)
    play(a, first, 2, "undone")
    restored, _ = play(a, first.bare(), 3, "restored", imported=True)
    assert play(b, restored, 0, "", imported=True)[0].history == restored.history


def test_an_archive_fills_the_gap_that_a_bare_save_left(a, b):
    exported, _ = play(a, founded(), 3, "home")
    play(b, exported.bare(), 2, "bare", imported=True)
    assert play(b, exported, 0, "", imported=True)[1] == exported.lived


def test_a_save_copied_into_the_folder_by_hand_does_not_take_on_this_computers_past(a, b):
    exported, _ = play(a, founded(), 2, "home")
    travelled, _ = play(b, exported, 3, "abroad", imported=True)
    play(a, exported, 4, "discarded")
    assert play(a, travelled, 1, "back")[1] == ((1, "home"), (2, "home"), (6, "back"))


def test_a_save_that_names_no_runs_hides_the_catch_up_that_it_falls_within(a, b):
    exported, _ = play(a, founded(), 2, "home")
    travelled, _ = play(b, exported, 3, "abroad", imported=True)
    play(a, exported, 4, "discarded", away=True)
    _, shown = play(a, travelled.bare()._replace(runs=()), 1, "back", imported=True)
    assert shown == ((1, "home"), (2, "home"), (6, "back"))


@pytest.mark.slow
@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(each, marks=pytest.mark.verify) for each in range(2, 40))]
)
def test_no_order_of_launches_and_imports_shows_what_did_not_happen(a, b, seed):
    chance = random.Random(seed)
    saves, present = [play(a, founded(), 1, "founding")[0]], {}
    present[a] = saves[0]
    for turn in range(25):
        path = chance.choice([a, b])
        imported = path not in present or chance.random() < 0.6
        start = chance.choice(saves[-5:]) if imported else present[path]
        start = start.bare() if chance.random() < 0.4 else start
        minutes = chance.randint(0, 4)
        assert minutes * MINUTE * 25 < 6 * HOUR  # so that no sample is thinned out
        present[path], shown = play(path, start, minutes, f"turn{turn}", imported=imported, away=turn % 2)
        saves.append(present[path])
        assert set(shown) <= set(present[path].lived)
        if imported and start.history:
            assert len(shown) == start.history.count(b'["entry"') + minutes
