"""Each system's side of the shell. Windows and macOS run on fake system calls."""

import sys
from unittest.mock import Mock

import pytest

from fangcun_desktop.system.linux import Linux
from fangcun_desktop.system.macos import MacOS
from fangcun_desktop.system.windows import Windows

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


def test_on_windows_the_pet_becomes_a_tool_window_that_is_never_activated():
    user32 = Mock(**{"GetWindowLongW.return_value": 0x00080008 | 0x00040000})  # layered, topmost, taskbar
    Windows(user32).settle_pet(2**40)
    window, index, style = user32.SetWindowLongW.call_args.args
    assert (window.value, index, style) == (2**40, -20, 0x08080088)


def test_on_macos_the_pet_leaves_the_dock_and_joins_every_space():
    objects = {("NSApplication", "sharedApplication"): 11, (5, "window"): 22}
    send = Mock(side_effect=lambda *message: objects.get(message, 0))
    MacOS(send).settle_pet(5)
    send.assert_any_call(11, "setActivationPolicy:", 1)
    send.assert_any_call(22, "setCollectionBehavior:", 0b10001)


@on_linux
def test_under_wayland_the_pet_uses_x11_only_where_there_is_one(monkeypatch):
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    monkeypatch.setenv("DISPLAY", ":0")
    assert Linux().environment()["QT_QPA_PLATFORM"] == "xcb"
    monkeypatch.delenv("DISPLAY")
    assert Linux().has_display()
    assert "QT_QPA_PLATFORM" not in Linux().environment()


@on_linux
def test_without_a_session_bus_a_notification_is_left_to_the_tray(monkeypatch, tmp_path):
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", f"unix:path={tmp_path}/gone")
    assert not Linux().notify("Fangcun", "title", "body")
    monkeypatch.delenv("DBUS_SESSION_BUS_ADDRESS")
    assert not Linux().notify("Fangcun", "title", "body")
