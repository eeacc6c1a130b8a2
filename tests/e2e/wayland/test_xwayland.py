"""The game as it chooses to run under Wayland: through XWayland, among native windows."""

import subprocess

import pytest
from playwright.sync_api import expect

from tests.desktop.system.mock_portal import MockBackend
from tests.e2e.harness import wait_for

PORTAL = "/usr/libexec/xdg-desktop-portal"


def test_the_first_click_pats_though_the_pointer_comes_from_a_native_window(app):
    with app.desktop.native_window("--maximized"):
        app.launch()
        app.desktop.click(300, 300)
        disciple = app.pet.locator("#disciples button").first
        x, y = app.point(disciple)
        app.wait_for(lambda: app.desktop.drawn(app.window())[2] > 300, "the island")
        app.desktop.click(x, y)
        expect(app.pet.get_by_test_id("boost")).to_be_visible()


def test_with_no_portal_settings_say_how_far_the_hotkey_and_fullscreen_reach(app):
    panel = app.launch().settings_page("Desktop")
    expect(panel.get_by_role("note")).to_contain_text(["only when an X11 program", "has not granted"])
    app.desktop.xdotool("key", "ctrl+alt+shift+h")
    app.wait_for(lambda: not app.window(), "the hotkey to work from the panel")


@pytest.fixture
def backend(desktop, tmp_path):
    """The real xdg-desktop-portal, with a mock behind it: Debian 12's GNOME offers no shortcuts."""
    (tmp_path / "mock.portal").write_text(
        f"[portal]\nDBusName={MockBackend.name}\nInterfaces={MockBackend.interface};\nUseIn=mock\n"
    )
    env = desktop.env | {"XDG_DESKTOP_PORTAL_DIR": str(tmp_path), "XDG_CURRENT_DESKTOP": "mock"}
    with MockBackend(env["DBUS_SESSION_BUS_ADDRESS"]) as mock, subprocess.Popen([PORTAL], env=env) as portal:
        try:
            wait_for(lambda: desktop.has_service("org.freedesktop.portal.Desktop"), "the portal")
            yield mock
        finally:
            portal.terminate()


def test_the_hotkey_comes_through_the_desktops_portal(app, backend):
    panel = app.launch().settings_page("Desktop")
    expect(panel.get_by_text("The desktop looks after the hotkey")).to_be_visible()
    assert [trigger for *_, trigger in backend.bound] == ["CTRL+ALT+SHIFT+h"]
    backend.press()
    app.wait_for(lambda: not app.window(), "the pet to hide")
    backend.press()
    app.wait_for(app.window, "the pet to return")
