"""Linux: windows and keys through X11, notifications through D-Bus."""

import os
from functools import cached_property
from typing import TYPE_CHECKING

import platformdirs

from fangcun_desktop.settings.hotkey import Hotkey
from fangcun_desktop.system import glibc
from fangcun_desktop.system.base import Callback, System, WindowBounds
from fangcun_desktop.system.dbus import DBusNotifications
from fangcun_desktop.system.login import AutostartEntry

if TYPE_CHECKING:
    from fangcun_desktop.system.x11 import X11


class Linux(System):
    def __init__(self) -> None:
        self.login_item = AutostartEntry(platformdirs.user_config_path() / "autostart" / "fangcun.desktop")
        self.notifications = DBusNotifications()
        glibc.limit_retained_memory()

    def has_display(self) -> bool:
        return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))

    def environment(self) -> dict[str, str]:
        found = {"QT_XCB_GL_INTEGRATION": "none", **glibc.ENVIRONMENT}
        if os.environ.get("DISPLAY"):
            found["QT_QPA_PLATFORM"] = "xcb"  # Wayland lets no window stay on top or place itself
        if os.geteuid() == 0:
            found["QTWEBENGINE_DISABLE_SANDBOX"] = "1"  # Chromium's sandbox refuses to start as root
        return found

    def release_memory(self) -> None:
        glibc.release()

    def has_compositor(self) -> bool:
        return bool(os.environ.get("WAYLAND_DISPLAY")) or not self._x11 or self._x11.has_compositor()

    def configure_pet_window(self, window_id: int) -> None:
        if self._x11:
            self._x11.settle(window_id)

    def fullscreen_elsewhere(self) -> bool:
        return bool(self._x11 and self._x11.active_is_fullscreen())

    def window_bounds(self) -> WindowBounds | None:
        return self._x11

    def set_hotkey(self, hotkey: Hotkey | None, on_press: Callback) -> bool:
        return self._x11.grab(hotkey, on_press) if self._x11 else hotkey is None

    @cached_property
    def _x11(self) -> "X11 | None":
        """None under plain Wayland, which tells a program nothing of other programs' windows or keys."""
        if not os.environ.get("QT_QPA_PLATFORM", "").startswith("xcb"):
            return None
        from fangcun_desktop.system.x11 import connect

        return connect()
