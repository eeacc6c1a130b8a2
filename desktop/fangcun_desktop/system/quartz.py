"""Finds windows and fullscreen programs on macOS. Their sizes and owners need no permission."""

import ctypes
import plistlib
from ctypes import c_double, c_long, c_uint32, c_ulong, c_void_p
from typing import Any

from fangcun_desktop.system.base import Bounds

ON_SCREEN_ONLY, EXCLUDE_DESKTOP_ELEMENTS = 1 << 0, 1 << 4
BINARY_PLIST = 200
NORMAL_LAYER, MENU_BAR_LAYER = 0, 24
TALLEST_NOTCH = 64
MAX_DISPLAYS = 16


class Rect(ctypes.Structure):
    _fields_ = (("x", c_double), ("y", c_double), ("width", c_double), ("height", c_double))


class Quartz:
    in_device_pixels = False

    def __init__(self, graphics: Any, foundation: Any) -> None:
        self._graphics, self._foundation = graphics, foundation
        self._listed: dict[int, Rect] = {}
        graphics.CGWindowListCopyWindowInfo.restype = c_void_p
        graphics.CGDisplayBounds.restype = Rect
        foundation.CFPropertyListCreateData.restype = c_void_p
        foundation.CFDataGetBytePtr.restype = c_void_p
        foundation.CFDataGetLength.restype = c_long

    def front_is_fullscreen(self) -> bool:
        windows = [window for window in self._windows() if window.get("kCGWindowAlpha", 1) > 0]
        normal = [window for window in windows if window["kCGWindowLayer"] == NORMAL_LAYER]
        bars = [_bounds(window) for window in windows if window["kCGWindowLayer"] == MENU_BAR_LAYER]
        # All the windows of the front program, since a fullscreen toolbar is a window of its own.
        front = [_bounds(one) for one in normal if one["kCGWindowOwnerPID"] == normal[0]["kCGWindowOwnerPID"]]
        return any(_fills(window, display, bars) for display in self._displays() for window in front)

    def front_to_back(self) -> list[int]:
        self._listed = {
            window["kCGWindowNumber"]: _bounds(window)
            for window in self._windows()
            if window["kCGWindowLayer"] == NORMAL_LAYER and window.get("kCGWindowAlpha", 1) > 0
        }
        return list(self._listed)

    def bounds(self, window: int) -> Bounds | None:
        """As they were at the last listing."""
        rect = self._listed.get(window)
        return (round(rect.x), round(rect.y), round(rect.width), round(rect.height)) if rect else None

    def _windows(self) -> list[dict[str, Any]]:
        """From front to back."""
        listing = c_void_p(
            self._graphics.CGWindowListCopyWindowInfo(ON_SCREEN_ONLY | EXCLUDE_DESKTOP_ELEMENTS, 0)
        )
        if not listing:
            return []
        data = c_void_p(
            self._foundation.CFPropertyListCreateData(None, listing, c_long(BINARY_PLIST), c_ulong(0), None)
        )
        self._foundation.CFRelease(listing)
        if not data:
            return []
        plist = ctypes.string_at(
            self._foundation.CFDataGetBytePtr(data), self._foundation.CFDataGetLength(data)
        )
        self._foundation.CFRelease(data)
        return list(plistlib.loads(plist))

    def _displays(self) -> list[Rect]:
        ids, count = (c_uint32 * MAX_DISPLAYS)(), c_uint32()
        self._graphics.CGGetActiveDisplayList(MAX_DISPLAYS, ids, ctypes.pointer(count))
        return [self._graphics.CGDisplayBounds(c_uint32(display)) for display in ids[: count.value]]


def _bounds(window: dict[str, Any]) -> Rect:
    return Rect(*(window["kCGWindowBounds"][name] for name in ("X", "Y", "Width", "Height")))


def _fills(window: Rect, display: Rect, menu_bars: list[Rect]) -> bool:
    """Under a notch, a fullscreen window differs from a maximised one only in that the menu bar is gone."""
    has_bar = any((bar.x, bar.y) == (display.x, display.y) for bar in menu_bars)
    return bool(
        (window.x, window.width, window.y + window.height)
        == (display.x, display.width, display.y + display.height)
        and 0 <= window.y - display.y <= (0 if has_bar else TALLEST_NOTCH)
    )
