"""The pet among other Windows programs, and when the player logs off."""

import pytest

from fangcun import Game
from fangcun_desktop import dozing
from tests.e2e.windows.dozing import doze

pytestmark = pytest.mark.wine


def in_front(app):
    return app.desktop.xdotool("getwindowfocus", "getwindowname")


def work_in_the_neighbour(app):
    app.desktop.click(200, 200)
    app.wait_for(lambda: in_front(app) == "neighbour", "the neighbour to take the keyboard")


def open_menu(app):
    app.click(app.pet.get_by_test_id("qi"), button=3)
    app.wait_for(lambda: in_front(app) == "fangcun menu", "the menu to take the keyboard")


def test_logging_off_saves_before_windows_ends_the_program(app):
    app.prepare(Game.new(1))
    app.launch().wait_for(lambda: app.saved().now > 0, "the first save")
    earlier = app.saved().now
    app.end_session("--kill")
    app.stop(how=None)
    assert app.saved().now > earlier


def test_the_pet_steps_aside_while_another_program_fills_the_screen(app, neighbour):
    work_in_the_neighbour(app.launch())
    app.desktop.xdotool("key", "F11")
    app.wait_for(lambda: app.desktop.box(app.desktop.focused()) == (0, 0, *app.desktop.size), "fullscreen")
    app.wait_for(lambda: not app.window(), "the pet to step aside")
    app.desktop.xdotool("key", "F11")
    app.wait_for(app.window, "the pet to return")


def test_after_escape_closes_the_menu_the_keyboard_goes_straight_back(app, neighbour):
    """Openbox would return it in the end, which Windows does not. So no other window may have it between."""
    work_in_the_neighbour(app.launch())
    open_menu(app)
    app.wait_for(neighbour.read_text, "the neighbour to hear of the menu")
    neighbour.write_text("")
    app.desktop.xdotool("key", "Escape")
    app.wait_for(lambda: in_front(app) == "neighbour", "the keyboard to return")
    app.desktop.xdotool("type", "abc")
    app.wait_for(lambda: "c" in neighbour.read_text(), "the typing to reach the neighbour")
    assert neighbour.read_text() == "abc"


def test_a_panel_opened_from_the_menu_keeps_the_keyboard(app, neighbour):
    work_in_the_neighbour(app.launch())
    open_menu(app)
    app.desktop.xdotool("key", "Up", "Up", "Return")  # Settings, above Quit
    app.page("panel")
    app.wait_for(lambda: app.desktop.focused() == app.window("panel"), "the panel to take the keyboard")


def test_the_hotkey_hides_and_shows_the_pet(app, neighbour):
    work_in_the_neighbour(app.launch())
    app.desktop.xdotool("key", "ctrl+alt+shift+h")
    app.wait_for(lambda: not app.window(), "the pet to hide")
    app.desktop.xdotool("key", "ctrl+alt+shift+h")
    app.wait_for(app.window, "the pet to return")


def test_the_hotkey_ends_a_doze_and_logging_off_during_one_saves(app, neighbour):
    app.prepare(Game.new(1))
    app.spawn(**{dozing.VARIABLE: "1"})
    doze(app)
    assert app.stop(how=None) == 0
    app.desktop.xdotool("key", "ctrl+alt+shift+h")
    doze(app)
    earlier = app.saved().now
    app.end_session("--kill")
    assert app.saved().now > earlier
