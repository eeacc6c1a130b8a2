"""A hidden game starts afresh without the web engine, and comes back by every way that it could before."""

import json
import subprocess
import time
from pathlib import Path

import pytest

from fangcun import Game
from fangcun.kernel.clock import DAY, MINUTE, SECOND
from fangcun.storage.save import read
from fangcun.text.translator import Translator
from fangcun_desktop import dozing
from tests.e2e.harness import PATIENCE_S

pytestmark = pytest.mark.verify

HOTKEY = "ctrl+alt+shift+h"
SOON = {dozing.VARIABLE: "1"}
LONG_ENOUGH_S = 10
"""Five polls. Waiting is the only way to show that something does not happen."""


def has_engine(app):
    maps = Path(f"/proc/{app.process.pid}/maps").read_text()
    return "WebEngineCore" in maps or len(app.processes()) > 1


def painted(app, name="pet"):
    window = app.window(name)
    box = window and app.desktop.box(window)
    return box and len(app.desktop.picture(box=box).getcolors(1 << 24)) > 1000


def start(app, game=None, **settings):
    app.prepare(game or Game.new(1), settings=settings)
    app.spawn(**SOON)
    app.wait_for(lambda: painted(app), "the pet")
    app.wait_for(lambda: has_icon(app), "the tray icon")


def icon(app):
    return app.desktop.size[0] - 14, 14


def has_icon(app):
    return len(app.desktop.picture(box=(icon(app)[0] - 8, 6, 16, 16)).getcolors()) > 10


def doze(app):
    """Waits until the hidden game has shed the engine and taken up the sect, and sees no window meanwhile."""

    def launches():
        assert not app.desktop.windows_of(app.process.pid)
        return read(app.folder.save).lineage.starts

    app.wait_for(lambda: not app.window(), "the pet to hide")
    before = launches()
    app.wait_for(lambda: launches() != before and not has_engine(app), "the doze")


def test_the_hotkey_ends_a_doze_each_time_and_the_sect_has_every_moment(app):
    start(app)
    place, began = app.box(), read(app.folder.save)
    for _ in range(2):
        app.desktop.xdotool("key", HOTKEY)
        doze(app)
        app.desktop.xdotool("key", HOTKEY)
        app.wait_for(lambda: painted(app), "the pet again")
        assert app.box() == place
    assert app.stop() == 0
    ended = read(app.folder.save)
    assert ended.game.now - began.game.now == ended.saved_at - began.saved_at


def test_hidden_from_the_tray_it_keeps_its_lock_and_a_second_launch_or_the_tray_shows_it(app):
    start(app)
    app.desktop.click(*icon(app))
    doze(app)
    second = subprocess.run(app.command(), env=app.desktop.env, capture_output=True, timeout=PATIENCE_S)
    assert (second.returncode, b"already running" in second.stdout) == (0, True)
    app.wait_for(lambda: painted(app), "the pet again")

    app.desktop.click(*icon(app))
    doze(app)
    app.wait_for(lambda: has_icon(app), "the tray icon")
    app.desktop.click(*icon(app))
    app.wait_for(lambda: painted(app), "the pet once more")


def test_it_dozes_behind_a_fullscreen_program_and_returns_after_it_without_taking_the_focus(app, other):
    start(app)
    app.desktop.set_fullscreen(other.window, True)
    doze(app)
    app.desktop.set_fullscreen(other.window, False)
    app.wait_for(lambda: painted(app), "the pet again")
    assert other.count("FocusOut") == 0


def test_waiting_news_comes_during_a_doze_and_a_click_on_it_opens_the_panel_alone(app):
    game = Game.new(1)
    game.advance(7 * DAY - 1)  # it gains an achievement as it loads
    app.desktop.run("dunstctl", "close-all")
    earlier = len(app.desktop.notifications())
    start(app, game, quiet_from=0, quiet_until=0)
    app.folder.settings.write_text("{}")  # only the process that dozes will read it
    app.desktop.click(*icon(app))
    app.wait_for(lambda: app.desktop.notifications()[earlier:], "the news")
    app.desktop.run("dunstctl", "action")
    app.wait_for(lambda: app.window("panel"), "the panel")
    app.wait_for(lambda: painted(app, "panel"), "its page")
    assert not app.window()


def test_the_focus_timer_ends_during_a_doze_with_its_notification(app):
    earlier = len(app.desktop.notifications())
    start(app)
    timer = {"minutes": 15, "burned_ms": 15 * MINUTE - 40 * SECOND, "at": int(1000 * time.time())}
    app.folder.settings.with_name("focus.json").write_text(json.dumps(timer))  # for the process that dozes
    app.desktop.click(*icon(app))
    doze(app)
    done = Translator("en").text("focus.done")
    app.wait_for(lambda: done in [body for _, body in app.desktop.notifications()[earlier:]], "its end")
    assert not has_engine(app)


def test_it_never_dozes_with_a_panel_open_even_one_that_the_hotkey_hides(app):
    app.prepare(Game.new(1))
    app.launch(**SOON).open_panel("dice")
    app.shell({"type": "hide_pet"})
    time.sleep(LONG_ENOUGH_S)
    app.desktop.xdotool("key", HOTKEY)
    app.wait_for(lambda: not app.window("dice"), "the side game to hide")
    time.sleep(LONG_ENOUGH_S)
    assert has_engine(app)
    app.desktop.xdotool("key", HOTKEY)
    app.wait_for(lambda: app.window("dice"), "the side game to return")


def test_a_game_that_cannot_save_does_not_doze(app):
    start(app)
    app.wait_for(lambda: read(app.folder.save).lineage.starts, "the first save")
    app.folder.save.unlink()
    app.folder.save.mkdir()
    app.desktop.xdotool("key", HOTKEY)
    app.wait_for(lambda: "saving failed" in app.output(), "the save to fail")
    time.sleep(LONG_ENOUGH_S)
    assert has_engine(app)


def test_a_dozing_game_quits_on_a_signal(app):
    start(app)
    app.desktop.xdotool("key", HOTKEY)
    doze(app)
    assert app.stop() == 0
