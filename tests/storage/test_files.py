import errno
import os
from pathlib import Path

import pytest

from fangcun import Refused
from fangcun.storage.files import read_at_most, write_atomically
from fangcun.storage.folder import DataFolder
from fangcun.storage.lock import AlreadyRunning, exclusive_lock
from tests.saves import in_english


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "save.json"
    path.write_bytes(b"old")
    return path


@pytest.mark.parametrize(("owner", "step"), [(Path, "open"), (os, "fsync"), (Path, "replace")])
def test_a_fault_at_any_step_of_a_write_leaves_the_old_file_and_no_litter(file, monkeypatch, owner, step):
    def fail(*_):
        raise OSError(errno.ENOSPC, "full")

    with monkeypatch.context() as patch:
        patch.setattr(owner, step, fail)
        with pytest.raises(Refused) as refusal:
            write_atomically(file, b"new")
    assert "the disk is full" in in_english(refusal.value.reason)
    assert {path: path.read_bytes() for path in file.parent.iterdir()} == {file: b"old"}


def test_the_new_bytes_are_on_disk_before_they_take_the_name(file, monkeypatch):
    seen = []
    monkeypatch.setattr(os, "fsync", lambda fd: seen.append((os.fstat(fd).st_size, file.read_bytes())))
    write_atomically(file, b"newer")
    assert seen[0] == (len(b"newer"), b"old")
    assert file.read_bytes() == b"newer"


def test_a_file_held_for_a_moment_is_still_replaced(file, monkeypatch):
    replace = Path.replace

    def held_once(*_):
        monkeypatch.setattr(Path, "replace", replace)
        raise PermissionError

    monkeypatch.setattr(Path, "replace", held_once)
    write_atomically(file, b"new")
    assert file.read_bytes() == b"new"


def test_a_file_held_for_a_moment_is_still_read(file, monkeypatch):
    def held_once(*_):
        monkeypatch.undo()
        raise PermissionError

    monkeypatch.setattr(Path, "open", held_once)
    assert read_at_most(file, 10) == b"old"


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege")
def test_a_linked_file_stays_linked(file):
    link = file.with_name("link.json")
    link.symlink_to(file)
    write_atomically(link, b"new")
    assert link.is_symlink()
    assert file.read_bytes() == b"new"


def test_a_chosen_folder_holds_every_file_and_the_option_beats_the_variable(tmp_path, monkeypatch):
    monkeypatch.setenv("FANGCUN_DATA_DIR", str(tmp_path / "variable"))
    for folder, name in ((DataFolder.locate(), "variable"), (DataFolder.locate(tmp_path / "選 項"), "選 項")):
        paths = [folder.save, folder.backups, folder.history, folder.settings, folder.logs, folder.cache]
        assert {path.parent for path in paths} == {tmp_path / name}
    assert not list(tmp_path.iterdir())


def test_a_folder_has_one_user_at_a_time(tmp_path):
    folder = DataFolder.locate(tmp_path)
    with exclusive_lock(folder), pytest.raises(AlreadyRunning), exclusive_lock(folder):
        pass


def test_the_remains_of_a_killed_write_are_cleared_on_the_next_start(file):
    remains = file.with_name(".fangcun-0badf00d.partial")
    remains.write_bytes(b"ne")
    with exclusive_lock(DataFolder.locate(file.parent)):
        assert not remains.exists()
        assert file.read_bytes() == b"old"
