"""A global hotkey on macOS. Carbon's is the one kind that needs no accessibility permission."""

import ctypes
from ctypes import c_int32, c_uint32, c_ulong, c_void_p
from typing import Any

from fangcun_desktop.settings.hotkey import Hotkey
from fangcun_desktop.system.base import Callback

HOT_KEY_PRESSED = 5
HOT_KEY_EXCLUSIVE = 1

KEY_CODES = {
    # kVK_ANSI_*: each key's place in this row is its code.
    **{key: code for code, key in enumerate("ASDFHGZXCV.BQWERYT123465.97.80.OU.IP.LJ.K....NM") if key != "."},
    **{f"F{n}": code for n, code in enumerate((122, 120, 99, 118, 96, 97, 98, 100, 101, 109, 103, 111), 1)},
}

Handler = ctypes.CFUNCTYPE(c_int32, c_void_p, c_void_p, c_void_p)


class TaggedNumber(ctypes.Structure):
    """The layout of both EventTypeSpec and EventHotKeyID."""

    _fields_ = (("tag", c_uint32), ("number", c_uint32))


class CarbonHotkey:
    """For the main thread, whose event loop calls the handler."""

    def __init__(self, carbon: Any) -> None:
        self._carbon = carbon
        self._on_press: Callback | None = None
        self._registered = c_void_p()
        self._handler = Handler(self._handle)  # Carbon does not keep it alive
        carbon.GetApplicationEventTarget.restype = c_void_p
        self._target = c_void_p(carbon.GetApplicationEventTarget())
        pressed = TaggedNumber(int.from_bytes(b"keyb", "big"), HOT_KEY_PRESSED)
        self._installed = not carbon.InstallEventHandler(
            self._target, self._handler, c_ulong(1), ctypes.pointer(pressed), None, None
        )

    def set(self, hotkey: Hotkey | None, on_press: Callback) -> bool:
        if self._registered:
            self._carbon.UnregisterEventHotKey(self._registered)
        self._registered, self._on_press = c_void_p(), on_press
        if hotkey is None:
            return True
        return self._installed and not self._carbon.RegisterEventHotKey(
            KEY_CODES[hotkey.key],
            hotkey.mask(Meta=0x100, Shift=0x200, Alt=0x800, Ctrl=0x1000),
            TaggedNumber(int.from_bytes(b"fcun", "big"), 1),
            self._target,
            HOT_KEY_EXCLUSIVE,
            ctypes.pointer(self._registered),
        )

    def _handle(self, *_: object) -> int:
        if self._on_press:
            self._on_press()
        return 0
