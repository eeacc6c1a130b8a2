"""macOS: out of the Dock and on every Space, with a launch agent and a Carbon hotkey."""

import ctypes
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any

from fangcun_desktop.settings.hotkey import Hotkey
from fangcun_desktop.system.apple_events import ReopenHandler
from fangcun_desktop.system.base import Callback, System, WindowBounds
from fangcun_desktop.system.carbon import CarbonHotkey
from fangcun_desktop.system.login import LaunchAgent
from fangcun_desktop.system.quartz import Quartz

ACTIVATION_POLICY_ACCESSORY = 1
CAN_JOIN_ALL_SPACES = 1 << 0
STATIONARY = 1 << 4
NONACTIVATING_PANEL = 1 << 7
NORMAL_LEVEL, FLOATING_LEVEL = 0, 3
PREVENT_ACTIVATION = "_setPreventsActivation:"

Send = Callable[..., int]


class MacOS(System):
    poll_interval_ms = 5000  # listing the windows is not cheap
    tray_click_opens_menu = True
    click_through_spoils_window = True

    def __init__(self, send: Send | None = None, framework: Callable[[str], Any] | None = None) -> None:
        self._send = send or _send
        self._framework = framework or _framework
        self.login_item = LaunchAgent(Path.home() / "Library/LaunchAgents/fangcun.pet.plist")

    def environment(self) -> dict[str, str]:
        return {"QT_MAC_DISABLE_FOREGROUND_APPLICATION_TRANSFORM": "1"}  # or starting takes the focus

    def restarts_unseen(self) -> bool:
        """A program that starts comes to the front, and would take the keyboard from a fullscreen one."""
        return False

    def release_memory(self) -> None:
        every_zone, as_much_as_possible = None, ctypes.c_size_t(0)
        self._framework("System").malloc_zone_pressure_relief(every_zone, as_much_as_possible)

    def configure_pet_window(self, window_id: int) -> None:
        application = self._send("NSApplication", "sharedApplication")
        self._send(application, "setActivationPolicy:", ACTIVATION_POLICY_ACCESSORY)
        window = self._send(window_id, "window")  # Qt's id is the window's NSView
        self._send(window, "setCollectionBehavior:", CAN_JOIN_ALL_SPACES | STATIONARY)
        self._send(window, "setHasShadow:", False)
        # Qt floats every tool window, and lifts one that stays on top higher still.
        if self._send(window, "level") == FLOATING_LEVEL:
            self._send(window, "setLevel:", NORMAL_LEVEL)
        self._send(window, "setStyleMask:", self._send(window, "styleMask") | NONACTIVATING_PANEL)
        # AppKit acts on that style only as it makes a panel, through this private method.
        if self._send(window, "respondsToSelector:", PREVENT_ACTIVATION) & 0xFF:  # the answer is one byte
            self._send(window, PREVENT_ACTIVATION, True)

    def on_reopen(self, callback: Callback) -> None:
        self._reopen_handler = ReopenHandler(self._framework("CoreServices"), callback)

    def fullscreen_elsewhere(self) -> bool:
        return self._quartz.front_is_fullscreen()

    def window_bounds(self) -> WindowBounds:
        return self._quartz

    def set_hotkey(self, hotkey: Hotkey | None, on_press: Callback) -> bool:
        return self._hotkey.set(hotkey, on_press)

    @cached_property
    def _quartz(self) -> Quartz:
        return Quartz(self._framework("CoreGraphics"), self._framework("CoreFoundation"))

    @cached_property
    def _hotkey(self) -> CarbonHotkey:
        return CarbonHotkey(self._framework("Carbon"))


def _framework(name: str) -> ctypes.CDLL:
    return ctypes.CDLL(f"/System/Library/Frameworks/{name}.framework/{name}")


def _send(receiver: int | str, selector: str, *arguments: int | str) -> int:
    """Send an Objective-C message to an object, or to a class by name. A string argument is a selector."""
    objc = ctypes.CDLL("/usr/lib/libobjc.A.dylib")
    pointer = ctypes.c_void_p
    look_up = ctypes.CFUNCTYPE(pointer, ctypes.c_char_p)
    if isinstance(receiver, str):
        receiver = look_up(("objc_getClass", objc))(receiver.encode())
    # On Apple silicon objc_msgSend must be called through the method's exact prototype.
    call = ctypes.CFUNCTYPE(pointer, pointer, pointer, *[ctypes.c_long] * len(arguments))
    register = look_up(("sel_registerName", objc))
    values = [register(each.encode()) if isinstance(each, str) else each for each in (selector, *arguments)]
    return int(call(("objc_msgSend", objc))(receiver, *values) or 0)
