"""Missing system packages, against stand-ins for apt and sudo."""

import sys

import pytest

from tasklib import system
from tasklib.process import TaskError
from tasklib.system import Need

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs system packages")

NEEDS = [Need("libc.so.6", "libc6"), Need("libabsent.so.2", "libabsent2"), Need("absent-tool", "tools")]


@pytest.fixture
def program(tmp_path, monkeypatch):
    """Empties PATH, and gives a function that puts a shell script on it."""
    monkeypatch.setenv("PATH", str(tmp_path))
    (tmp_path / "env").symlink_to("/usr/bin/env")

    def add(name, script):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)

    return add


@pytest.fixture
def apt_log(program, tmp_path):
    log = tmp_path / "log"
    program("apt-get", f'echo "$@" >> "{log}"')
    program("sudo", 'exec "$@"')
    return log


def test_only_what_is_missing_is_named_and_installed(apt_log, capsys):
    system.provide(NEEDS)
    assert "Installing missing system packages: libabsent2 tools" in capsys.readouterr().err
    assert apt_log.read_text().endswith("--no-install-recommends libabsent2 tools\n")


def test_apt_is_left_alone_when_nothing_is_missing(apt_log):
    system.provide([Need("libc.so.6", "libc6"), Need("env", "coreutils")])
    assert not apt_log.exists()


def test_a_renamed_library_is_installed_by_its_new_name(apt_log, program):
    program("apt-cache", '[ "$2" = libabsent2t64 ] && echo "Package: $2"')
    system.provide(NEEDS)
    assert apt_log.read_text().endswith(" libabsent2t64 tools\n")


def test_a_user_without_sudo_is_told_the_command(program, monkeypatch):
    program("apt-get", "exit 0")
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    with pytest.raises(TaskError, match="apt-get install libabsent2 tools"):
        system.provide(NEEDS)


def test_a_failed_install_stops_the_task(apt_log, program):
    program("apt-get", "exit 100")
    with pytest.raises(TaskError, match="apt could not install"):
        system.provide(NEEDS)


def test_another_distribution_is_told_what_is_missing(program, capsys):
    system.provide(NEEDS)
    assert "libabsent.so.2 (libabsent2), absent-tool (tools)" in capsys.readouterr().err
