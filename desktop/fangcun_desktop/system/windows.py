"""Windows: the pet's extended window style. Qt's tray messages are the system's own notifications."""

import ctypes
from typing import Any

from fangcun_desktop.system.base import System

GWL_EXSTYLE = -20
WS_EX_TOOLWINDOW = 0x00000080
WS_EX_APPWINDOW = 0x00040000
WS_EX_NOACTIVATE = 0x08000000


class Windows(System):
    def __init__(self, user32: Any = None) -> None:
        self._user32 = user32 or vars(ctypes)["WinDLL"]("user32")

    def settle_pet(self, window_id: int) -> None:
        window = ctypes.c_void_p(window_id)
        style = self._user32.GetWindowLongW(window, GWL_EXSTYLE)
        wanted = (style | WS_EX_TOOLWINDOW | WS_EX_NOACTIVATE) & ~WS_EX_APPWINDOW
        self._user32.SetWindowLongW(window, GWL_EXSTYLE, wanted)
