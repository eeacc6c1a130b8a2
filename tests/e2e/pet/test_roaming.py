"""Companions out on the desktop, in their own windows."""

import subprocess
import time
from contextlib import contextmanager

import pytest

from fangcun import Game
from fangcun_desktop.roaming.routes import STEP_AWAY
from fangcun_desktop.settings.preferences import read_settings

HOTKEY = "ctrl+alt+shift+h"
FOUNDER = 1
FEET = 56, 86
"""Where a roamer's feet are in its window."""


def roamers(app):
    return app.desktop.windows_of(app.process.pid, "^fangcun roamer$")


def feet(app):
    box = next(filter(None, map(app.desktop.box, roamers(app))), None)
    return (box[0] + FEET[0], box[1] + FEET[1]) if box else (None, None)


def floor(app):
    _, top, _, height = app.desktop.run("xprop", "-root", "_NET_WORKAREA").split("=")[1].split(",")[:4]
    return int(top) + int(height)


def listed(app):
    return read_settings(app.folder.settings).roaming


def drop_at(app, x, y):
    app.desktop.xdotool("mousemove", x, y)
    app.shell({"type": "roam", "disciple": FOUNDER, "dropped": True})
    app.wait_for(lambda: roamers(app), "the roamer")
    app.desktop.xdotool("mousemove", 0, 0)


def resting(app):
    """Waits until the roamer stays in one place, and returns it."""

    def place():
        before = feet(app)
        time.sleep(1)
        return before[0] is not None and before == feet(app) and before

    return app.wait_for(place, "the roamer to rest")


@contextmanager
def neighbour(app, geometry):
    """Another program's window, and the y of the top of its frame."""
    command = ["xev", "-name", "neighbour", "-geometry", geometry]
    with subprocess.Popen(command, env=app.desktop.env, stdout=subprocess.DEVNULL) as process:
        try:
            search = "search", "--onlyvisible", "--name", "^neighbour$"
            window = app.wait_for(lambda: app.desktop.xdotool(*search), "the neighbour")
            frame = app.desktop.run("xprop", "-id", window, "_NET_FRAME_EXTENTS").split(",")
            yield window, app.desktop.box(window)[1] - int(frame[2])
        finally:
            process.terminate()


def test_one_who_is_dropped_lands_on_a_window_falls_when_it_goes_and_flies_home_when_called(app):
    app.prepare(Game.new(1))
    app.launch()
    with neighbour(app, "600x300+100+400") as (_, top):
        assert not roamers(app)
        drop_at(app, 400, 100)
        app.wait_for(lambda: feet(app)[1] == top, "the roamer to land on the window")
    app.wait_for(lambda: feet(app)[1] == floor(app), "the roamer to reach the floor")
    app.shell({"type": "call_home", "disciple": None})
    app.wait_for(lambda: not roamers(app) and not listed(app), "the roamer to come home")


@pytest.mark.wine
def test_a_roamer_steps_away_from_the_pointer_and_hides_with_the_pet(app):
    app.prepare(Game.new(1), settings={"roaming": [FOUNDER, 999]})
    app.launch()
    app.wait_for(lambda: feet(app)[1] == floor(app), "the roamer to fly to the floor")
    assert listed(app) == [FOUNDER]
    app.shell({"type": "call_home", "disciple": FOUNDER})
    app.wait_for(lambda: not roamers(app) and not listed(app), "the roamer to come home")

    # It lands under the pointer. A stroll of its own would not end at just this distance.
    app.desktop.xdotool("mousemove", 400, floor(app) - 60)
    app.shell({"type": "roam", "disciple": FOUNDER, "dropped": True})
    app.wait_for(lambda: abs(resting(app)[0] - 400) == STEP_AWAY, "the roamer to step away")

    app.shell({"type": "hide_pet"})
    app.wait_for(lambda: not roamers(app), "the roamer to hide")
    assert listed(app) == [FOUNDER]


def test_a_still_roamer_takes_no_focus_and_no_click_beside_it_and_can_be_carried_home(app, other):
    app.prepare(Game.new(1), settings={"quiet": True})
    app.launch()
    drop_at(app, 300, 300)
    x, y = resting(app)
    [window] = roamers(app)
    assert (x, y) == (300, floor(app))
    box = app.desktop.box(window)
    assert len({app.desktop.picture(box=box).tobytes() for _ in range(8)}) == 1

    assert not app.desktop.reaches(window, x + 45, y - 30)
    app.desktop.click(x + 45, y - 30)
    assert app.desktop.reaches(window, x, y - 30)
    app.desktop.click(x, y - 30)
    app.desktop.xdotool("type", "abc")
    app.wait_for(lambda: other.count("KeyPress") == 3, "the typing to reach the other window")
    assert (other.count("ButtonPress"), app.desktop.focused()) == (1, other.window)

    app.desktop.xdotool("key", HOTKEY)
    app.wait_for(lambda: not roamers(app), "the roamer to hide")
    app.desktop.xdotool("key", HOTKEY)
    app.wait_for(lambda: roamers(app), "the roamer to return")
    app.change(click_through=True)
    app.wait_for(lambda: not any(app.desktop.reaches(each, x, y - 30) for each in roamers(app)), "no clicks")
    app.change(click_through=False)
    app.wait_for(lambda: any(app.desktop.reaches(each, x, y - 30) for each in roamers(app)), "clicks again")

    left, top, width, height = app.box()
    app.desktop.drag((x, y - 30), (left + width // 2, top + height // 2))
    app.wait_for(lambda: not roamers(app) and not listed(app), "the roamer to be home")


@pytest.mark.wine
def test_the_games_own_panel_is_a_window_to_sit_on(app):
    app.prepare(Game.new(1), settings={"positions": {"panel": [10, 220]}})
    panel = app.launch().open_panel()
    top = app.box("panel")[1]
    drop_at(app, 400, 60)
    app.wait_for(lambda: feet(app) == (400, top), "the roamer to land on the panel")
    panel.evaluate("window.fangcun.shell({ type: 'close_window' })")
    app.wait_for(lambda: feet(app) == (400, floor(app)), "the roamer to fall")
