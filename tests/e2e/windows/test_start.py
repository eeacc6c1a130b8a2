"""The Windows build plays as Linux's does, and opens the pet."""

import json
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tasklib.project import CACHE

pytestmark = pytest.mark.wine

SIMULATION = ("simulate", "--seed", "1", "--days", "2", "--bot", "casual", "--json")


def test_two_days_of_play_give_the_digest_that_linux_gives(app):
    here = subprocess.check_output([sys.executable, "-m", "fangcun_desktop", *SIMULATION])
    there = app.run(*app.program, *SIMULATION, timeout=600)
    assert there.returncode == 0, there.stderr
    linux, windows = (json.loads(printed)["digest"] for printed in (here, there.stdout))
    print(f"\nLinux:   {linux}\nWindows: {windows}")
    assert windows == linux


def test_the_pet_opens_saves_and_quits(app):
    app.launch("zh-Hant")
    expect(app.pet.get_by_test_id("qi")).to_be_visible()
    app.wait_for(lambda: len(app.picture(window="pet").getcolors(1 << 24)) > 1000, "the island")
    app.picture(CACHE / "pet-windows.png")
    print(f"\nScreenshot: {CACHE / 'pet-windows.png'}")
    app.pet.evaluate("void setTimeout(() => window.fangcun.shell({ type: 'quit' }), 200)")
    assert app.stop(how=None) == 0
    assert app.saved().now > 0
