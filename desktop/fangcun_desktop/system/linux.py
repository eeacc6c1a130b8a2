"""Linux: windows and keys through X11, and notifications and Wayland's hotkey through D-Bus."""

import os
from functools import cached_property, partial
from typing import TYPE_CHECKING

import platformdirs

from fangcun_desktop.settings.hotkey import Hotkey
from fangcun_desktop.system import casing, glibc
from fangcun_desktop.system.base import Callback, Limit, System, WindowBounds
from fangcun_desktop.system.dbus import DBusNotifications
from fangcun_desktop.system.login import AutostartEntry

if TYPE_CHECKING:
    from fangcun_desktop.system.portal import PortalHotkey
    from fangcun_desktop.system.x11 import X11

_INPUT_METHOD_VARIABLES = ("QT_IM_MODULE", "QT_IM_MODULES", "XMODIFIERS")


class Linux(System):
    def __init__(self) -> None:
        self.login_item = AutostartEntry(platformdirs.user_config_path() / "autostart" / "fangcun.desktop")
        self.notifications = DBusNotifications()
        self._portal: PortalHotkey | None = None
        self._grabbed = False
        glibc.limit_retained_memory()
        casing.keep_plain()

    def has_display(self) -> bool:
        return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))

    def environment(self) -> dict[str, str]:
        found = {"QT_XCB_GL_INTEGRATION": "none", **glibc.ENVIRONMENT}
        if os.environ.get("DISPLAY"):
            found["QT_QPA_PLATFORM"] = "xcb"  # Wayland lets no window stay on top or place itself
        if os.geteuid() == 0:
            found["QTWEBENGINE_DISABLE_SANDBOX"] = "1"  # Chromium's sandbox refuses to start as root
        return found

    def overrides(self) -> dict[str, str]:
        """The game's Qt has no plugin for Fcitx, but Fcitx answers IBus's plugin at IBus's portal."""
        if any("fcitx" in os.environ.get(name, "") for name in _INPUT_METHOD_VARIABLES):
            return {"QT_IM_MODULE": "ibus", "QT_IM_MODULES": "ibus", "IBUS_USE_PORTAL": "1"}
        return {}

    def limits(self) -> tuple[Limit, ...]:
        if not _is_wayland():
            return ()
        windows: tuple[Limit, ...] = ("x11_fullscreen",) if self._x11 else ("no_fullscreen", "no_placing")
        if self._portal is None:
            return windows
        if self._portal.is_bound:
            return ("desktop_hotkey", *windows)
        return ("x11_hotkey" if self._grabbed else "no_hotkey", *windows)

    def restarts_unseen(self) -> bool:
        return not (self._portal and self._portal.would_ask_again)

    def release_memory(self) -> None:
        glibc.release()

    def has_compositor(self) -> bool:
        return _is_wayland() or not self._x11 or self._x11.has_compositor()

    def configure_pet_window(self, window_id: int) -> None:
        if self._x11:
            self._x11.settle(window_id)

    def is_showing_desktop(self) -> bool:
        return bool(self._x11 and self._x11.is_showing_desktop())

    def bring_to_this_workspace(self, window_id: int) -> None:
        if self._x11:
            self._x11.bring_to_this_workspace(window_id)

    def fullscreen_elsewhere(self) -> bool:
        return bool(self._x11 and self._x11.active_is_fullscreen())

    def window_bounds(self) -> WindowBounds | None:
        return self._x11

    def set_hotkey(self, hotkey: Hotkey | None, on_press: Callback) -> bool:
        """Under Wayland the portal answers later, so it is `limits` that tells how far the hotkey reaches."""
        if self._portal:
            self._portal.end()
            self._portal = None
        self._grabbed = bool(self._x11 and self._x11.grab(hotkey, partial(self._on_grabbed_key, on_press)))
        if hotkey and _is_wayland():
            from fangcun_desktop.system.portal import PortalHotkey

            self._portal = PortalHotkey(hotkey, on_press)
        return hotkey is None or self._grabbed or self._portal is not None

    def _on_grabbed_key(self, on_press: Callback) -> None:
        """Some desktops pass a bound key on to X11 too, and it must not count twice."""
        if not (self._portal and self._portal.is_bound):
            on_press()

    @cached_property
    def _x11(self) -> "X11 | None":
        """None under plain Wayland, which tells a program nothing of other programs' windows or keys."""
        if not os.environ.get("QT_QPA_PLATFORM", "").startswith("xcb"):
            return None
        from fangcun_desktop.system.x11 import connect

        return connect()


def _is_wayland() -> bool:
    return bool(os.environ.get("WAYLAND_DISPLAY"))
