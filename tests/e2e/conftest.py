"""One virtual desktop for all the tests, and a fresh data folder for each."""

import sys
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.e2e.desktop import Desktop
from tests.e2e.harness import App


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.e2e)
            item.add_marker(pytest.mark.skipif(sys.platform != "linux", reason="needs an X11 desktop"))


@pytest.fixture(scope="session")
def desktop():
    with Desktop() as started:
        yield started


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture
def app(desktop, playwright, tmp_path):
    """Not yet launched, so a test can prepare a save. An error in a page or in the log fails the test."""
    desktop.xdotool("mousemove", 0, 0)
    with App(desktop, playwright, tmp_path) as made:
        yield made
    assert not made.page_errors
    assert "Traceback" not in made.output()
