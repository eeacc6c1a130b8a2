"""Runs the real program on a virtual desktop, for tests and for looking at a screen:

with playing(Game.new(1), language="en") as app:
    panel = app.open_panel("settings")  # a Playwright page, as is app.pet
    app.click(app.pet.get_by_test_id("buy"))  # a real click
    app.picture("screen.png")
"""

from tests.e2e.harness.app import App, playing
from tests.e2e.harness.desktop import PATIENCE_S, VIRTUAL_DESKTOP, WALLPAPER, Desktop, wait_for
from tests.e2e.harness.files import choose_file
from tests.e2e.harness.pages import hearing, press_key, round_trip, settle, settled

__all__ = [
    "PATIENCE_S",
    "VIRTUAL_DESKTOP",
    "WALLPAPER",
    "App",
    "Desktop",
    "choose_file",
    "hearing",
    "playing",
    "press_key",
    "round_trip",
    "settle",
    "settled",
    "wait_for",
]
