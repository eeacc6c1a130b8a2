"""macOS: out of the Dock and on every Space. Qt's tray messages are the system's own notifications."""

import ctypes
from collections.abc import Callable

from fangcun_desktop.system.base import System

ACTIVATION_POLICY_ACCESSORY = 1
CAN_JOIN_ALL_SPACES = 1 << 0
STATIONARY = 1 << 4

Send = Callable[..., int]


class MacOS(System):
    def __init__(self, send: Send | None = None) -> None:
        self._send = send or _send

    def environment(self) -> dict[str, str]:
        return {"QT_MAC_DISABLE_FOREGROUND_APPLICATION_TRANSFORM": "1"}  # or starting takes the focus

    def settle_pet(self, window_id: int) -> None:
        application = self._send("NSApplication", "sharedApplication")
        self._send(application, "setActivationPolicy:", ACTIVATION_POLICY_ACCESSORY)
        window = self._send(window_id, "window")  # Qt's id is the window's NSView
        self._send(window, "setCollectionBehavior:", CAN_JOIN_ALL_SPACES | STATIONARY)


def _send(receiver: int | str, selector: str, *arguments: int) -> int:
    """Send an Objective-C message to an object, or to a class by name."""
    objc = ctypes.CDLL("/usr/lib/libobjc.A.dylib")
    pointer = ctypes.c_void_p
    look_up = ctypes.CFUNCTYPE(pointer, ctypes.c_char_p)
    if isinstance(receiver, str):
        receiver = look_up(("objc_getClass", objc))(receiver.encode())
    # On Apple silicon objc_msgSend must be called through the method's exact prototype.
    call = ctypes.CFUNCTYPE(pointer, pointer, pointer, *[ctypes.c_long] * len(arguments))
    name = look_up(("sel_registerName", objc))(selector.encode())
    return int(call(("objc_msgSend", objc))(receiver, name, *arguments) or 0)
