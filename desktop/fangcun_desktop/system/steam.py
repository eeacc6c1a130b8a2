"""Mirrors the achievements to Steam, if Valve's library, an app id and a running client are all there."""

import ctypes
import logging
import os
import sys
import time
from collections.abc import Callable, Collection
from ctypes import c_bool, c_char_p, c_int, c_void_p
from pathlib import Path
from typing import Any

log = logging.getLogger(__name__)

LIBRARY = {"win32": "steam_api64.dll", "darwin": "libsteam_api.dylib"}.get(sys.platform, "libsteam_api.so")
RETRY_S = 60
"""Steam refuses an achievement until the player's statistics have arrived, and limits how often to store."""


def is_started_by_steam() -> bool:
    return bool(os.environ.get("SteamAppId"))  # noqa: SIM112


class _Client:
    """Valve's flat C API. Raises `OSError` or `AttributeError` if it cannot be used."""

    def __init__(self, file: Path) -> None:
        library = ctypes.CDLL(str(file))

        def function(name: str, result: Any, *arguments: Any) -> Any:
            return ctypes.CFUNCTYPE(result, *arguments)((f"SteamAPI_{name}", library))

        # Everything is looked up first, so that a library that lacks a function is never started.
        start = function("InitFlat", c_int, c_char_p)
        is_current = hasattr(library, "SteamAPI_SteamUserStats_v013")
        accessor = function("SteamUserStats_v013" if is_current else "SteamUserStats_v012", c_void_p)
        request = None if is_current else function("ISteamUserStats_RequestCurrentStats", c_bool, c_void_p)
        self._set = function("ISteamUserStats_SetAchievement", c_bool, c_void_p, c_char_p)
        self._store = function("ISteamUserStats_StoreStats", c_bool, c_void_p)
        self.run_callbacks: Callable[[], None] = function("RunCallbacks", None)
        self.shut_down: Callable[[], None] = function("Shutdown", None)

        reason = ctypes.create_string_buffer(1024)
        if start(reason):
            raise OSError(reason.value.decode(errors="replace"))
        self._stats = accessor()
        if not self._stats:  # a call through it would end the process
            self.shut_down()
            raise OSError("the client offers no statistics")
        if request:
            request(self._stats)

    def award(self, names: Collection[str]) -> list[str]:
        """Unlock achievements, and return the names that Steam accepted."""
        taken = [name for name in names if self._set(self._stats, name.encode())]
        return taken if taken and self._store(self._stats) else []


class SteamMirror:
    """Use it from one thread at a time. An achievement's name on Steam is its id in the game."""

    def __init__(self, folder: Path | None = None, clock: Callable[[], float] = time.monotonic) -> None:
        """`folder` holds the library, and is the program's own by default."""
        self._folder = folder or Path(sys.executable).parent
        self._clock = clock
        self._tried = False
        self._client: _Client | None = None
        self._taken: set[str] = set()
        self._retry_at: dict[str, float] = {}

    def update(self, earned: Collection[str]) -> None:
        """Send Steam the achievements that it lacks.

        `earned` is all of them, so those gained while away or without Steam count too.
        """
        if not self._tried:
            self._tried = True
            self._client = self._connect()
        if not self._client:
            return
        self._client.run_callbacks()
        now = self._clock()
        due = [name for name in earned if name not in self._taken and self._retry_at.get(name, now) <= now]
        self._retry_at.update(dict.fromkeys(due, now + RETRY_S))
        self._taken.update(self._client.award(due))

    def close(self) -> None:
        if self._client:
            self._client.shut_down()
        self._tried, self._client = True, None

    def _connect(self) -> _Client | None:
        try:
            if not (self._folder / LIBRARY).exists() or not (app_id := self._app_id()):
                return None
            # The library looks for the file only in the working directory.
            os.environ["SteamAppId"] = app_id  # noqa: SIM112
            return _Client(self._folder / LIBRARY)
        except (OSError, AttributeError) as error:
            log.warning("Playing without Steam (%s): %s", LIBRARY, error)
            return None

    def _app_id(self) -> str | None:
        """Steam sets the variable for a game that it starts."""
        file = self._folder / "steam_appid.txt"
        text = os.environ.get("SteamAppId", "")  # noqa: SIM112
        if not text and file.exists():
            text = file.read_text("utf-8-sig", errors="replace").strip()
        if text and not (text.isascii() and text.isdigit()):
            raise OSError(f"the app id must be a number, not {text[:20]!r}")
        return text or None
