"""The private parts of pywebview that the shell relies on are still there, and still do the same jobs."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from fangcun_desktop.system import this_system


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    path = tmp_path_factory.mktemp("pywebview") / "index.html"
    path.write_text("<p>A page</p>")
    return path


@pytest.fixture(scope="module")
def facts(page):
    offscreen = {"QT_QPA_PLATFORM": "offscreen", "QT_QUICK_BACKEND": "software"}
    done = subprocess.run(
        [sys.executable, Path(__file__).with_name("pywebview_probe.py"), page],
        env={**os.environ, **this_system().environment(), **offscreen},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_importing_the_back_end_leaves_chromiums_sandbox_on(facts):
    assert facts["flags"] == "--disable-gpu"


def test_each_window_is_built_once_and_a_late_one_announces_itself(facts):
    assert (facts["windows"], facts["heard_before_show"]) == (2, True)


def test_the_shells_bridge_takes_the_place_of_pywebviews(facts):
    assert facts["changed"]["load_handlers"] == facts["plain"]["load_handlers"] - 1
    assert facts["changed"]["channel"] == ["shell"]


def test_the_shells_interceptor_sees_what_the_page_loads(facts, page):
    assert page.as_uri() in facts["intercepted"]


@pytest.mark.parametrize("habit", ["opens_windows", "reports_moves"])
def test_what_pywebview_does_unasked_is_turned_off(facts, habit):
    assert (facts["plain"][habit], facts["changed"][habit]) == (True, False)


def test_the_shells_window_keeps_its_storage_in_memory(facts):
    assert facts["changed"]["is_private"]


def test_no_web_server_is_loaded(facts):
    assert "webview.window" in facts["loaded"]
    assert {"bottle", "wsgiref"}.isdisjoint(facts["loaded"])
