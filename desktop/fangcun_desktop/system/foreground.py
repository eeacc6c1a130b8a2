"""Windows' foreground window: whether it fills a screen, and lending the keyboard that it has."""

import ctypes
import os
from collections.abc import Callable
from ctypes import wintypes
from typing import Any

_GWL_STYLE, _WS_CAPTION = -16, 0x00C00000
_MONITOR_DEFAULTTONEAREST = 2
_DESKTOP_CLASSES = ("Progman", "WorkerW", "#32769")
"""The wallpaper's windows, which fill the screen and come to the front at a click."""


class _MonitorInfo(ctypes.Structure):
    _fields_ = (
        ("size", wintypes.DWORD),
        ("screen", wintypes.RECT),
        ("work_area", wintypes.RECT),
        ("flags", wintypes.DWORD),
    )


class Foreground:
    def __init__(self, user32: Any) -> None:
        self._user32 = user32

    def is_anothers_fullscreen(self) -> bool:
        window = self._user32.GetForegroundWindow()
        if not window or self._is_own(window) or self._class_of(window) in _DESKTOP_CLASSES:
            return False
        # Where the taskbar hides itself, a maximised window covers the screen too, but keeps its title bar.
        if self._user32.GetWindowLongW(window, _GWL_STYLE) & _WS_CAPTION == _WS_CAPTION:
            return False
        box, monitor = wintypes.RECT(), _MonitorInfo(size=ctypes.sizeof(_MonitorInfo))
        nearest = self._user32.MonitorFromWindow(window, _MONITOR_DEFAULTTONEAREST)
        if not (
            self._user32.GetWindowRect(window, ctypes.byref(box))
            and self._user32.GetMonitorInfoW(nearest, ctypes.byref(monitor))
        ):
            return False
        screen = monitor.screen
        margins = (
            screen.left - box.left,
            screen.top - box.top,
            box.right - screen.right,
            box.bottom - screen.bottom,
        )
        return bool(min(margins) >= 0)

    def lend_keyboard(self, borrower: int) -> Callable[[], None]:
        """When a window hides, Windows activates the next one down, which may not be the last one used."""
        lender = self._user32.GetForegroundWindow()

        def give_back() -> None:
            # A click on a third window has given it the keyboard, and it keeps it.
            if lender and self._user32.GetForegroundWindow() in (0, borrower):
                self._user32.SetForegroundWindow(lender)

        return give_back

    def _is_own(self, window: int) -> bool:
        owner = wintypes.DWORD()
        self._user32.GetWindowThreadProcessId(window, ctypes.byref(owner))
        return owner.value == os.getpid()

    def _class_of(self, window: int) -> str:
        name = ctypes.create_unicode_buffer(64)
        self._user32.GetClassNameW(window, name, len(name))
        return name.value
