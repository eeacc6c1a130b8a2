"""One virtual desktop for all the tests, and a fresh data folder for each."""

import subprocess
import sys
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import sync_playwright

from tasklib.wine.session import throwaway_windows
from tests.e2e.harness import App, Desktop, wait_for
from tests.e2e.harness.wayland import WaylandDesktop
from tests.e2e.harness.wine import WineApp

HERE = Path(__file__).parent


def pytest_ignore_collect(collection_path, config):
    option = {HERE / "windows": "wine", HERE / "wayland": "wayland"}.get(collection_path)
    return (option and not config.getoption(option)) or None


def pytest_collection_modifyitems(items):
    """Marks the window tests and puts them first, led by the tour, which is the longest.

    A parallel run then ends on short tests, and no process is left to work alone.
    """
    items.sort(key=lambda item: [not item.path.is_relative_to(folder) for folder in (HERE / "tour", HERE)])
    for item in items:
        if item.path.is_relative_to(HERE):
            item.add_marker(pytest.mark.e2e)
            item.add_marker(pytest.mark.skipif(sys.platform != "linux", reason="needs an X11 desktop"))


@pytest.fixture(scope="session")
def desktop(request):
    kind = WaylandDesktop if request.config.getoption("wayland") else Desktop
    with kind() as started, pytest.MonkeyPatch.context() as patch:
        if "XAUTHORITY" in started.env:
            patch.setenv("XAUTHORITY", started.env["XAUTHORITY"])  # for the tests' own connections
        yield started


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def wine(desktop):
    with throwaway_windows(desktop.env) as started:
        yield started


@pytest.fixture
def app(desktop, playwright, tmp_path, request):
    """The program, not yet launched, so that a save can be prepared. Any page or log error fails the test."""
    desktop.xdotool("mousemove", 0, 0)
    kind = partial(WineApp, request.getfixturevalue("wine")) if request.config.getoption("wine") else App
    with kind(desktop, playwright, tmp_path) as made:
        made.lag_ms = request.config.getoption("lag")
        yield made
    assert not made.page_errors
    assert "Traceback" not in made.output()


@pytest.fixture
def other(desktop, tmp_path):
    """Another program's white window over the whole screen, which has the focus and reports its input."""
    log = tmp_path / "other.txt"
    geometry = "{}x{}+0+0".format(*desktop.size)
    command = ["stdbuf", "-oL", "xev", "-name", "other", "-geometry", geometry]
    with log.open("w") as output, subprocess.Popen(command, env=desktop.env, stdout=output) as process:
        try:
            window = wait_for(lambda: desktop.xdotool("search", "--onlyvisible", "--name", "^other$"), "xev")
            wait_for(lambda: desktop.focused() == window, "the other window to take the focus")
            yield SimpleNamespace(window=window, count=lambda event: log.read_text().count(f"{event} event"))
        finally:
            process.terminate()
