"""Starting, stopping and failing to start."""

import os
import signal
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from fangcun import Game
from tests.e2e.harness import PATIENCE_S, App, Desktop, round_trip
from tests.saves import by_a_newer_version, edited

ANSWERING_AT_EXIT = """
import atexit, sys, threading
from fangcun_desktop.bridge.requests.runner import RequestRunner
from fangcun_desktop.cli import main
ending, answer, held = threading.Event(), RequestRunner._answer, []
def answer_late(runner, request):
    held.append(threading.current_thread())
    ending.wait()
    return answer(runner, request)
RequestRunner._answer = answer_late
atexit.register(lambda: (ending.set(), held[0].join()))  # which runs after Qt's own clearing up
sys.exit(main())
"""


def run(app, env):
    return subprocess.run(app.command(), env=env, capture_output=True, text=True, timeout=PATIENCE_S)


@pytest.mark.parametrize("how", [signal.SIGTERM, pytest.param(signal.SIGINT, marks=pytest.mark.verify)])
@pytest.mark.wine
def test_a_signal_saves_and_quits_with_every_window(app, how):
    app.launch().open_panel()
    app.wait_for(app.folder.save.exists, "the first save")
    app.folder.save.unlink()  # so that only a later save can be found
    assert app.stop(how) == 0
    assert app.saved().now > 0


@pytest.mark.verify
def test_a_request_that_ends_as_the_program_does_logs_no_error(app):
    arguments = app.command()[3:]
    app.command = lambda _: [sys.executable, "-c", ANSWERING_AT_EXIT, *arguments]
    expect(app.launch().pet.get_by_test_id("buy")).to_be_visible()  # and so it has asked for the season
    round_trip(app.pet)
    assert app.stop() == 0
    assert "Traceback" not in app.output()


@pytest.mark.wine
def test_a_second_launch_shows_the_first_and_succeeds(app):
    app.launch().shell({"type": "hide_pet"})
    app.wait_for(lambda: not app.window(), "the pet to hide")
    second = run(app, app.desktop.env)
    assert second.returncode == 0, second.stderr
    app.wait_for(app.window, "the first pet to show")


def test_a_save_from_a_newer_version_is_explained_and_left_alone(app):
    app.prepare(Game.new(1))
    newer = by_a_newer_version(edited("format", 99))
    app.folder.save.write_bytes(newer)
    app.spawn()
    (dialog,) = app.wait_for(lambda: app.desktop.windows_of(app.process.pid, "cannot start"), "the dialog")
    app.wait_for(lambda: app.desktop.focused() == dialog, "the dialog to take the focus")
    app.desktop.xdotool("key", "Return")
    assert app.stop(how=None) == 1
    assert str(app.folder.save) in app.output()
    assert app.folder.save.read_bytes() == newer


def test_without_a_display_the_player_is_told_so(app):
    done = run(app, {name: value for name, value in app.desktop.env.items() if name != "DISPLAY"})
    assert (done.returncode, "no display" in done.stderr) == (1, True)
    assert not app.folder.root.exists()


def test_when_qt_cannot_open_a_window_the_player_is_told_why(app):
    done = run(app, {**app.desktop.env, "QT_QPA_PLATFORM": "nothing"})
    assert (done.returncode, "cannot be opened" in done.stderr, "nothing" in done.stderr) == (1, True, True)


def test_a_page_whose_process_dies_is_loaded_again(app):
    app.spawn()

    def renderers():
        return {pid for pid, command in app.processes().items() if "--type=renderer" in command}

    def painted():
        return len(app.picture(window="pet").getcolors(1 << 24)) > 1000

    app.wait_for(painted, "the pet")
    first = renderers()
    for pid in first:
        os.kill(pid, signal.SIGKILL)
    app.wait_for(lambda: renderers() - first, "a new page")
    app.wait_for(painted, "the pet again")


@pytest.mark.verify
def test_the_game_runs_with_no_tray_compositor_or_notification_service(playwright, tmp_path):
    with Desktop(without="tray compositor notifications") as bare, App(bare, playwright, tmp_path) as app:
        app.prepare(Game.new(1), away_ms=10**7)
        app.click(app.launch().pet.get_by_test_id("away-dismiss"))
        expect(app.pet.get_by_test_id("away-card")).to_be_hidden()
        assert app.stop() == 0
        assert "Traceback" not in app.output()
