import contextlib
import errno
import os
import sqlite3

import pytest

from fangcun import BuyLevels, Game, Pat, Refused
from fangcun.kernel.clock import HOUR, MINUTE
from fangcun.runtime import worker
from fangcun.storage import backups
from fangcun.storage.lock import AlreadyRunning
from fangcun.storage.save import read
from fangcun.storage.save_file import BACKUP_INTERVAL
from tests.playing import digest
from tests.saves import by_a_newer_version, edited, files_under, in_english, played, wait_until

BUY = BuyLevels("herb_field", 1)


def saved_digest(folder):
    return digest(read(folder.save).game)


def test_a_first_launch_founds_a_sect_and_saves_it(launch, folder):
    folder.save.unlink()
    folder.root.rmdir()
    assert launch().call(digest).result() == saved_digest(folder) != digest(played())


def test_a_command_is_saved_without_waiting_for_the_autosave(launch, folder, monkeypatch):
    monkeypatch.setattr(worker, "AUTOSAVE_S", 3600)
    runtime = launch()
    runtime.set_tick_interval(3600)
    runtime.apply(BUY).result()
    wait_until(lambda: saved_digest(folder) != digest(played()))
    assert saved_digest(folder) == runtime.call(digest).result()


def test_an_idle_game_is_autosaved_and_backed_up(launch, folder, clock, monkeypatch):
    monkeypatch.setattr(worker, "AUTOSAVE_S", 0.02)
    launch().call(lambda _: clock.run(BACKUP_INTERVAL)).result()  # on the worker, and so between two saves
    wait_until(lambda: len(backups.newest_first(folder)) == 2)
    assert read(folder.save).saved_at == read(backups.newest_first(folder)[0].path).saved_at == clock.wall


def test_history_is_written_between_saves(launch, folder, clock, monkeypatch):
    def samples():
        with contextlib.closing(sqlite3.connect(folder.history)) as database:
            return database.execute("SELECT count(*) FROM sample").fetchone()[0]

    monkeypatch.setattr(worker, "AUTOSAVE_S", 3600)
    monkeypatch.setattr(worker, "HISTORY_S", 0.02)
    launch()
    before, saved = samples(), folder.save.read_bytes()
    clock.run(2 * MINUTE)
    wait_until(lambda: samples() == before + 2)
    assert folder.save.read_bytes() == saved


def test_stopping_saves_the_commands_still_queued_and_refuses_later_ones(launch, folder):
    runtime, expected = launch(), played()
    runtime.apply(BUY)
    runtime.stop()
    expected.apply(BUY)
    assert saved_digest(folder) == digest(expected)
    assert isinstance(runtime.apply(BUY).exception(), Refused)


def test_a_refused_command_changes_nothing(launch):
    runtime = launch()
    assert isinstance(runtime.apply(BuyLevels("no_such_hall", 1)).exception(), Refused)
    assert runtime.call(digest).result() == digest(played())


def test_a_second_copy_is_turned_away(launch):
    launch()
    with pytest.raises(AlreadyRunning):
        launch()


@pytest.mark.parametrize(
    "data", [b'{"format": 1, "sav', by_a_newer_version(edited("format", 99))], ids=["damaged", "newer"]
)
def test_an_unreadable_save_is_never_overwritten(launch, folder, data):
    folder.save.write_bytes(data)
    for _ in range(2):  # the second try shows that the first let go of the lock
        with pytest.raises(Refused) as refusal:
            launch()
        assert "Cannot load" in in_english(refusal.value.reason)
    assert files_under(folder.root) == {folder.save: data}


def test_a_damaged_save_is_kept_aside_and_the_player_is_told_of_the_backup(launch, folder, listener):
    launch().stop()
    folder.save.write_bytes(bytes(100))
    assert launch().call(digest).result() == digest(played())
    assert [problem.key for problem in listener.troubles] == ["storage.fell_back"]
    assert (folder.root / "save.unreadable-1.json").read_bytes() == bytes(100)


def test_on_a_full_disk_play_goes_on_with_one_warning_and_saving_is_retried(
    launch, folder, listener, monkeypatch
):
    failures = []

    def full_three_times(_):
        if len(failures) < 3:
            failures.append(1)
            raise OSError(errno.ENOSPC, "full")

    monkeypatch.setattr(worker, "SAVE_RETRY_S", 0.01)
    monkeypatch.setattr(os, "fsync", full_three_times)
    runtime = launch()
    runtime.apply(BUY).result()
    wait_until(lambda: saved_digest(folder) != digest(played()))
    wait_until(lambda: runtime.call(lambda _: runtime.status.warning).result() is None)
    assert ["the disk is full" in in_english(problem) for problem in listener.troubles] == [True]


def test_a_read_only_folder_is_played_from_with_a_lasting_warning(launch, folder, monkeypatch):
    def read_only(*_, **__):
        raise OSError(errno.EROFS, "read-only")

    launch().stop()
    folder.save.write_bytes(b"")
    monkeypatch.setattr(worker, "SAVE_RETRY_S", 0.01)
    with monkeypatch.context() as patch:
        for name in ("open", "rename", "replace"):
            patch.setattr(os, name, read_only)
        runtime = launch()
        runtime.apply(BUY).result()
        assert "read-only" in in_english(runtime.call(lambda _: runtime.status.warning).result())
    wait_until(lambda: runtime.call(lambda _: runtime.status.warning).result() is None)
    assert saved_digest(folder) == runtime.call(digest).result() != digest(played())
    assert (folder.root / "save.unreadable-1.json").exists()
    with pytest.raises(AlreadyRunning):
        launch()


def test_a_state_that_would_not_load_reaches_neither_save_nor_backup(launch, folder, clock):
    def spoil(game):
        game.state.world.timers["no_such_timer"] = 2**50
        clock.run(BACKUP_INTERVAL)

    runtime = launch()
    before = {path: path.read_bytes() for path in folder.root.rglob("*.json")}
    runtime.call(spoil).result()
    runtime.stop()
    assert {path: path.read_bytes() for path in folder.root.rglob("*.json")} == before


@pytest.mark.parametrize("trouble", ["damaged", "locked"])
def test_a_damaged_or_locked_history_does_not_stop_play(launch, folder, clock, trouble):
    launch().stop()
    clock.wall += HOUR
    with contextlib.closing(sqlite3.connect(folder.history)) as other:
        if trouble == "locked":
            other.execute("BEGIN EXCLUSIVE")
        else:
            folder.history.write_bytes(folder.history.read_bytes()[:5000])
        runtime = launch()
        runtime.apply(BUY).result()
        expected = runtime.call(digest).result()
        runtime.stop()
    assert (saved_digest(folder), read(folder.save).saved_at) == (expected, clock.wall)


def test_history_is_committed_before_the_save(launch, folder, clock, monkeypatch):
    def count_samples(*_):
        with contextlib.closing(sqlite3.connect(folder.history)) as database:
            counts.append(database.execute("SELECT count(*) FROM sample").fetchone()[0])

    counts = []
    monkeypatch.setattr("fangcun.storage.save_file.write_atomically", count_samples)
    clock.wall += HOUR
    launch()
    assert counts[0] == 60


def test_the_chronicle_keeps_the_headlines_of_commands_across_launches(launch, folder):
    folder.save.write_bytes(edited("game.sect.qi.amount", "1e12"))
    runtime = launch()
    told = [event.headline() for event in runtime.apply(BuyLevels("herb_field", 9)).result()]
    runtime.stop()
    entries = list(launch().read_history().result().entries())
    assert any(told)
    assert all(headline in [entry.headline for entry in entries] for headline in told if headline)


def test_an_unusable_history_does_not_stop_saving(launch, folder, clock):
    folder.history.mkdir()
    clock.wall += HOUR
    launch().stop()
    assert read(folder.save).saved_at == clock.wall


def half_done(game, *_):
    game.state.sect.halls.clear()
    raise ZeroDivisionError


def test_a_fault_in_a_command_rolls_back_to_the_last_save(launch, monkeypatch):
    runtime = launch()
    monkeypatch.setattr(Game, "apply", half_done)
    assert runtime.apply(Pat()).exception().reason.key == "runtime.command_failed"
    monkeypatch.undo()
    assert runtime.call(digest).result() == digest(played())


def test_a_fault_while_advancing_never_reaches_the_save(launch, folder, clock, listener, monkeypatch):
    runtime = launch()
    monkeypatch.setattr(Game, "advance", half_done)
    clock.run(MINUTE)
    assert runtime.apply(Pat()).exception().reason.key == "runtime.halted"
    assert runtime.call(lambda _: runtime.status.warning).result().key == "runtime.halted"
    runtime.stop()
    monkeypatch.undo()
    assert [problem.key for problem in listener.troubles] == ["runtime.halted"]
    assert saved_digest(folder) == digest(played())


def test_a_failing_listener_does_not_stop_the_game(launch, listener):
    listener.on_update = lambda game, events: 1 / 0
    assert launch().apply(Pat()).result() != []
