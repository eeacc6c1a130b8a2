"""Keeping out of the player's way: fullscreen, the hotkey, notifications, quiet mode and login."""

import shlex
import time
from contextlib import closing
from itertools import pairwise

import pytest
from playwright.sync_api import expect
from Xlib import XK, X
from Xlib.display import Display

from fangcun import Game
from fangcun.kernel.clock import DAY, MINUTE
from fangcun_desktop.notifications.queue import BATCH_DELAY
from tests.e2e.harness import App, Desktop

HOTKEY = "ctrl+alt+shift+h"
NEWS_IS_DUE_S = BATCH_DELAY.seconds + 3


def with_news(app):
    """Prepares a sect that gains an achievement as it loads. Returns a reader of the new notifications."""
    game = Game.new(1)
    game.advance(7 * DAY - MINUTE // 2)
    app.prepare(game, away_ms=MINUTE, settings={"muted_notices": ["unlock"]})  # an unlock comes with it
    earlier = len(app.desktop.notifications())
    return lambda: app.desktop.notifications()[earlier:]


def outlast_the_news():
    """Waits until any notification would have been sent, which is the only way to show that none is."""
    time.sleep(NEWS_IS_DUE_S)


def test_during_anothers_fullscreen_the_pet_and_its_news_wait_and_then_leave_typing_alone(app, other):
    told = with_news(app)
    app.desktop.set_fullscreen(other.window, True)
    app.spawn()
    app.wait_for(lambda: app.folder.history.exists(), "the game to start")
    outlast_the_news()
    assert (app.window(), told()) == (None, [])

    app.desktop.set_fullscreen(other.window, False)
    app.wait_for(lambda: app.window() and told(), "the pet and its news")
    app.desktop.set_fullscreen(other.window, True)
    app.wait_for(lambda: not app.window(), "the pet to step aside")
    app.desktop.set_fullscreen(other.window, False)
    app.wait_for(app.window, "the pet to return")

    app.desktop.xdotool("type", "abc")
    app.wait_for(lambda: other.count("KeyPress") == 3, "the typing to reach the other window")
    assert other.count("FocusOut") == 0
    assert app.stop() == 0
    assert app.saved().now > 7 * DAY + MINUTE // 2 + NEWS_IS_DUE_S * 1000


def test_the_hotkey_hides_every_window_and_holds_the_news(app):
    app.prepare(Game.new(1), away_ms=10**7, settings={"quiet_from": 0, "quiet_until": 0})
    earlier = len(app.desktop.notifications())
    app.launch()
    app.desktop.xdotool("key", HOTKEY)
    app.wait_for(lambda: not app.window(), "the pet to hide")
    app.change(quiet_hours=False)
    outlast_the_news()
    assert not app.desktop.notifications()[earlier:]
    app.desktop.xdotool("key", "Caps_Lock", HOTKEY, "Caps_Lock")
    app.wait_for(lambda: app.window() and app.desktop.notifications()[earlier:], "the pet and its news")

    app.open_panel()
    app.desktop.xdotool("key", HOTKEY)
    app.wait_for(lambda: not (app.window() or app.window("panel")), "both windows to hide")
    app.desktop.xdotool("key", HOTKEY)
    app.wait_for(lambda: app.window() and app.window("panel"), "both windows to return")


def test_the_hotkey_can_be_changed_and_one_that_is_taken_is_explained(app):
    panel = app.launch().settings_page("Desktop")
    with closing(Display(app.desktop.env["DISPLAY"])) as rival:
        code = rival.keysym_to_keycode(XK.XK_F7)
        rival.screen().root.grab_key(code, X.ControlMask, False, X.GrabModeAsync, X.GrabModeAsync)
        rival.sync()
        app.change(hotkey="Ctrl+F7")
        expect(panel.get_by_text("another program has them")).to_be_visible()

    keys = panel.get_by_role("button", name="Change the hotkey")
    app.click(keys)
    expect(keys).to_have_text("Press the keys…")
    app.desktop.xdotool("key", "ctrl+shift+k")
    expect(keys).to_have_text("Ctrl + Shift + K")
    expect(panel.get_by_text("another program has them")).to_be_hidden()
    # If the old hotkey still worked, it would hide the pet and the new one would show it again.
    app.desktop.xdotool("key", HOTKEY, "ctrl+shift+k")
    app.wait_for(lambda: not app.window(), "the pet to hide")


def test_a_click_on_a_notification_opens_its_screen(app):
    told = with_news(app)
    app.desktop.run("dunstctl", "close-all")
    app.launch().wait_for(told, "the notification")
    app.desktop.run("dunstctl", "action")
    expect(app.page("panel").locator("[data-tab=record]")).to_have_attribute("aria-current", "page")


@pytest.mark.verify
def test_what_the_player_has_just_done_is_not_notified(app):
    app.prepare(Game.new(1))
    earlier = len(app.desktop.notifications())
    app.launch().click(app.pet.locator("#disciples button").first)
    app.wait_for(lambda: "first_pat" in app.saved().state.record.achievements, "the achievement")
    outlast_the_news()
    assert not app.desktop.notifications()[earlier:]


def test_on_a_bare_desktop_news_comes_in_a_toast_and_the_settings_say_what_is_missing(playwright, tmp_path):
    with Desktop(without="tray compositor notifications") as bare, App(bare, playwright, tmp_path) as app:
        with_news(app)
        app.launch()
        (toast,) = app.wait_for(lambda: bare.windows_of(app.process.pid, "^fangcun notice$"), "the toast")
        x, y, *_ = bare.box(toast)
        bare.click(x + 30, y + 20)
        expect(app.page("panel").locator("[data-tab=record]")).to_have_attribute("aria-current", "page")

        panel = app.settings_page("The island")
        expect(panel.get_by_role("radio", name="50%", exact=True)).to_be_disabled()
        expect(panel.get_by_role("switch", name="Let clicks through")).not_to_contain_text("tray")
        assert app.stop() == 0
        assert "Traceback" not in app.output()


@pytest.mark.verify
def test_in_quiet_mode_views_come_fifteen_seconds_apart(app):
    app.prepare(settings={"quiet": True})
    app.launch().pet.evaluate(
        "window.times = []; void fangcun.subscribe('header', {}, () => times.push(Date.now()))"
    )

    def gaps():
        return [later - earlier for earlier, later in pairwise(app.pet.evaluate("times"))]

    app.wait_for(lambda: max(gaps(), default=0) > 13_000, "a long gap between views")


def test_starting_at_login_is_off_until_asked_for_and_its_command_finds_this_sect(app):
    entry = app.home / ".config/autostart/fangcun.desktop"
    switch = app.launch().settings_page("Desktop").get_by_role("switch", name="Start at login")
    assert not entry.exists()
    app.click(switch)
    expect(switch).to_be_checked()
    command = shlex.split(entry.read_text(encoding="utf-8").partition("Exec=")[2].splitlines()[0])
    assert "already running" in app.desktop.run(*command, "--language", "en")

    app.click(switch)
    expect(switch).not_to_be_checked()
    assert not entry.exists()
    entry.mkdir()
    app.click(switch)
    expect(switch).to_contain_text("The system refused")


def test_a_hidden_pet_still_quits_on_a_signal(app):
    app.click(app.launch().settings_page("Desktop").get_by_role("button", name="Hide", exact=True))
    app.wait_for(lambda: not app.window(), "the pet to hide")
    assert app.stop() == 0
