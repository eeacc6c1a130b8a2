"""A fault at each step of writing, and a kill at any moment."""

import errno
import itertools
import os
import random
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from fangcun import Pat, Refused
from fangcun.kernel.clock import HOUR
from fangcun.runtime.session import Session
from fangcun.storage import backups
from fangcun.storage.folder import DataFolder
from fangcun.storage.loading import load
from fangcun.storage.save import Save, read
from tests.playing import digest
from tests.saves import played, saved_folder

STEPS = [(Path, name) for name in ("mkdir", "open", "replace", "unlink")] + [(os, "fsync"), (os, "open")]


class Fault:
    """Fails the `at`th call that a write makes to the system, and copies the folder as it stood just then."""

    def __init__(self, patch, at, code, folder, copy):
        self.struck = None
        self._calls, self._at, self._code, self._folder, self._copy = 0, at, code, folder, copy
        for owner, name in STEPS:
            patch.setattr(owner, name, self._wrap(name, getattr(owner, name)))

    def _step(self, name):
        self._calls += 1
        if self._calls == self._at:
            self.struck = name
            shutil.copytree(self._folder.root, self._copy, ignore=shutil.ignore_patterns("*.lock", "*-shm"))
            raise OSError(self._code, "injected")

    def _wrap(self, name, real):
        def call(*args, **options):
            self._step(name)
            result = real(*args, **options)
            if args[1:] == ("xb",):
                write = result.write
                result.write = lambda data: self._write_in_halves(result, write, data)
            return result

        return call

    def _write_in_halves(self, file, write, data):
        write(data[: len(data) // 2])
        file.flush()
        self._step("write")
        write(data[len(data) // 2 :])


@pytest.mark.slow
@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EACCES], ids=["disk full", "file held"])
@pytest.mark.parametrize("work", ["save", "import"])
def test_a_fault_or_power_cut_at_any_step_loses_no_sect(tmp_path, clock, monkeypatch, work, code):
    struck = set()
    for at in itertools.count(1):
        folder, cut_off = saved_folder(tmp_path / f"{at}"), tmp_path / f"{at} cut off"
        session = Session(folder, clock)
        session.apply(Pat())
        present, other = digest(session.game), played(8)
        allowed = {digest(played()), present if work == "save" else digest(other)}
        with monkeypatch.context() as patch:
            fault = Fault(patch, at, code, folder, cut_off)
            try:
                session.save() if work == "save" else session.replace(
                    Save(other, clock.wall), None, keep_for_good=True
                )
            except Refused:
                assert digest(session.game) == present
        for root in (folder.root, cut_off) if fault.struck else (folder.root,):
            left = DataFolder.locate(root)
            kept = [digest(read(backup.path).game) for backup in backups.newest_first(left)]
            saved = digest(read(left.save).game)
            assert saved in allowed
            assert saved != digest(other) or present in kept
        session.save()
        assert digest(read(folder.save).game) == digest(session.game)
        assert not list(folder.root.rglob("*.partial"))
        session.close()
        if not fault.struck:
            break
        struck.add(fault.struck)
    assert struck >= {"mkdir", "open", "write", "fsync", "replace"}


def test_an_import_starts_a_branch_and_keeps_the_sect_that_it_replaced(launch, folder, clock):
    runtime = launch()
    earlier = runtime.snapshot().result()
    clock.run(HOUR)
    runtime.apply(Pat()).result()
    replaced = runtime.call(digest).result()
    runtime.replace(Save(earlier.game, clock.wall)).result()
    assert runtime.call(digest).result() == digest(read(folder.save).game) == digest(played())
    assert runtime.read_history().result().samples() == []
    (kept,) = [backup for backup in backups.newest_first(folder) if backup.mark == "replaced"]
    assert digest(read(kept.path).game) == replaced


PLAYING = """
import sys, time
from fangcun import Pat
from fangcun.runtime import listener, runtime
from fangcun.storage import save_file
from fangcun.storage.folder import DataFolder

if sys.argv[2] == "always writing":
    runtime.SAVE_AFTER_COMMAND_S = save_file.BACKUP_INTERVAL_AFTER_CHOICE = 0
running = runtime.Runtime(DataFolder.locate(sys.argv[1]), listener.Listener())
running.start()
while True:
    running.apply(Pat()).result()
    print(time.time(), flush=True)
    if sys.argv[2] == "as shipped":
        time.sleep(0.02)
"""


def kill_after(root, manner, seconds):
    """When each command was answered, when the kill came, and how many commands the save gained."""

    def pats():
        loaded = load(DataFolder.locate(root))
        assert loaded.fallback is None
        return loaded.save.game.state.record.tally["patted"]

    before = pats()
    with subprocess.Popen([sys.executable, "-c", PLAYING, root, manner], stdout=subprocess.PIPE) as process:
        first = process.stdout.readline()
        time.sleep(seconds)
        process.kill()
        killed_at = time.time()
        answered = [float(line) for line in (first, *process.stdout)]
    return answered, killed_at, pats() - before


@pytest.mark.parametrize("kills", [2, pytest.param(200, marks=pytest.mark.verify)])
def test_killed_while_writing_it_loses_at_most_the_last_command(tmp_path, kills):
    folder, chance = saved_folder(tmp_path, saved_at=int(time.time() * 1000)), random.Random(1)
    for _ in range(kills):
        answered, _, saved = kill_after(folder.root, "always writing", chance.uniform(0, 0.1))
        assert saved >= len(answered) - 1
        for backup in backups.newest_first(folder)[:2]:
            read(backup.path)


@pytest.mark.verify
def test_killed_at_its_own_pace_it_loses_no_command_older_than_two_seconds(tmp_path):
    folder, chance = saved_folder(tmp_path, saved_at=int(time.time() * 1000)), random.Random(1)
    for _ in range(10):
        answered, killed_at, saved = kill_after(folder.root, "as shipped", chance.uniform(2.1, 3.2))
        assert saved >= sum(at < killed_at - 2 for at in answered) > 0
