"""Where other programs' windows are on Windows."""

import ctypes
from ctypes import wintypes
from typing import Any

from fangcun_desktop.system.base import Bounds

GW_HWNDNEXT = 2
GWL_EXSTYLE = -20
WS_EX_TRANSPARENT, WS_EX_TOOLWINDOW = 0x20, 0x80
DWMWA_EXTENDED_FRAME_BOUNDS, DWMWA_CLOAKED = 9, 14
MOST_WINDOWS = 2000
"""The order may change while it is being walked, and so lead round in a circle."""


class User32Bounds:
    in_device_pixels = True

    def __init__(self, user32: Any, dwmapi: Any) -> None:
        self._user32, self._dwmapi = user32, dwmapi

    def front_to_back(self) -> list[int]:
        found, window = [], self._user32.GetTopWindow(None)
        for _ in range(MOST_WINDOWS):
            if not window:
                break
            if self._user32.IsWindowVisible(wintypes.HWND(window)):
                found.append(window)
            window = self._user32.GetWindow(wintypes.HWND(window), GW_HWNDNEXT)
        return found

    def bounds(self, window: int) -> Bounds | None:
        handle, cloaked, rect = wintypes.HWND(window), wintypes.DWORD(), wintypes.RECT()
        self._ask_compositor(handle, DWMWA_CLOAKED, cloaked)  # as one on another virtual desktop is
        if (
            cloaked.value
            or not self._user32.IsWindowVisible(handle)
            or self._user32.IsIconic(handle)
            or self._user32.GetWindowLongW(handle, GWL_EXSTYLE) & (WS_EX_TOOLWINDOW | WS_EX_TRANSPARENT)
        ):
            return None
        # The plain rectangle includes the invisible border by which a window is resized.
        if not self._ask_compositor(handle, DWMWA_EXTENDED_FRAME_BOUNDS, rect):
            self._user32.GetWindowRect(handle, ctypes.pointer(rect))
        width, height = rect.right - rect.left, rect.bottom - rect.top
        return (rect.left, rect.top, width, height) if width > 0 and height > 0 else None

    def _ask_compositor(self, handle: wintypes.HWND, attribute: int, answer: Any) -> bool:
        size = ctypes.sizeof(answer)
        return not self._dwmapi.DwmGetWindowAttribute(handle, attribute, ctypes.pointer(answer), size)
