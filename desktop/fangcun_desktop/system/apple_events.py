"""Hears macOS open the game again. The system starts no second process: it sends the first an Apple event."""

import ctypes
from ctypes import c_int16, c_void_p
from typing import Any

from fangcun_desktop.system.base import Callback

CORE_EVENTS, REOPEN = (int.from_bytes(code, "big") for code in (b"aevt", b"rapp"))

Handler = ctypes.CFUNCTYPE(c_int16, c_void_p, c_void_p, c_void_p)


class ReopenHandler:
    """Make it once the event loop runs, or AppKit's own handler replaces it. Keep it for as long."""

    def __init__(self, services: Any, on_reopen: Callback) -> None:
        self._on_reopen = on_reopen
        self._handler = Handler(self._handle)
        services.AEInstallEventHandler(CORE_EVENTS, REOPEN, self._handler, None, False)

    def _handle(self, *_: object) -> int:
        self._on_reopen()
        return 0
