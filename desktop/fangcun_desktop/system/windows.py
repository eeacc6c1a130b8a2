"""Windows: the pet's window style, detection of fullscreen programs, and a registered hotkey."""

import ctypes
import importlib
import queue
import threading
from ctypes import wintypes
from typing import Any

from fangcun_desktop.settings.hotkey import Hotkey
from fangcun_desktop.system.base import Callback, System, WindowBounds
from fangcun_desktop.system.foreground import Foreground
from fangcun_desktop.system.login import RunValue
from fangcun_desktop.system.user32_bounds import User32Bounds

GWL_EXSTYLE = -20
WS_EX_TOOLWINDOW = 0x00000080
WS_EX_APPWINDOW = 0x00040000
WS_EX_NOACTIVATE = 0x08000000

QUNS_RUNNING_D3D_FULL_SCREEN, QUNS_PRESENTATION_MODE = 3, 4
"""QUNS_BUSY is no sign of fullscreen: NVIDIA's overlay keeps it set all the time."""

MOD_NOREPEAT = 0x4000
VK_F1 = 0x70
WM_QUIT, WM_HOTKEY = 0x0012, 0x0312
PM_NOREMOVE = 0
_HOTKEY_ID = 1


class Windows(System):
    def __init__(self, shell32: Any = None) -> None:
        self._user32 = vars(ctypes)["WinDLL"]("user32")
        self._shell32 = shell32 or vars(ctypes)["WinDLL"]("shell32")
        self._foreground = Foreground(self._user32)
        self.login_item = RunValue(importlib.import_module("winreg"))
        self._listener: threading.Thread | None = None

    def release_memory(self) -> None:
        ctypes.cdll.ucrtbase._heapmin()

    def configure_pet_window(self, window_id: int) -> None:
        window = ctypes.c_void_p(window_id)
        style = self._user32.GetWindowLongW(window, GWL_EXSTYLE)
        wanted = (style | WS_EX_TOOLWINDOW | WS_EX_NOACTIVATE) & ~WS_EX_APPWINDOW
        self._user32.SetWindowLongW(window, GWL_EXSTYLE, wanted)

    def fullscreen_elsewhere(self) -> bool:
        state = ctypes.c_int()
        failed = self._shell32.SHQueryUserNotificationState(ctypes.pointer(state))
        declared = not failed and state.value in (QUNS_RUNNING_D3D_FULL_SCREEN, QUNS_PRESENTATION_MODE)
        return declared or self._foreground.is_anothers_fullscreen()

    def lend_keyboard(self, menu_id: int) -> Callback:
        return self._foreground.lend_keyboard(menu_id)

    def window_bounds(self) -> WindowBounds:
        return User32Bounds(self._user32, vars(ctypes)["WinDLL"]("dwmapi"))

    def set_hotkey(self, hotkey: Hotkey | None, on_press: Callback) -> bool:
        if self._listener and self._user32.PostThreadMessageW(self._listener.native_id, WM_QUIT, None, None):
            self._listener.join()
        self._listener = None
        if hotkey is None:
            return True
        outcome: queue.SimpleQueue[bool] = queue.SimpleQueue()
        listener = threading.Thread(
            target=self._listen, args=(hotkey, on_press, outcome), name="fangcun-hotkey", daemon=True
        )
        listener.start()
        self._listener = listener if outcome.get() else None
        return self._listener is not None

    def _listen(self, hotkey: Hotkey, on_press: Callback, outcome: queue.SimpleQueue[bool]) -> None:
        """A hotkey with no window belongs to the thread that registered it, and arrives in its queue."""
        message = wintypes.MSG()
        self._user32.PeekMessageW(ctypes.pointer(message), None, 0, 0, PM_NOREMOVE)  # which makes the queue
        modifiers = hotkey.mask(Alt=0x1, Ctrl=0x2, Shift=0x4, Meta=0x8) | MOD_NOREPEAT
        key = ord(hotkey.key) if len(hotkey.key) == 1 else VK_F1 + int(hotkey.key[1:]) - 1
        registered = bool(self._user32.RegisterHotKey(None, _HOTKEY_ID, modifiers, key))
        outcome.put(registered)
        if registered:
            while self._user32.GetMessageW(ctypes.pointer(message), None, 0, 0) > 0:
                if message.message == WM_HOTKEY:
                    on_press()
            self._user32.UnregisterHotKey(None, _HOTKEY_ID)
