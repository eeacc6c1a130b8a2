"""Decides when a hidden game dozes: it starts afresh, with its tray and without the web engine.

A process can never unload the engine, which is half of its memory. Imports no Qt.
"""

import os
import time
from collections.abc import Callable
from concurrent.futures import Future

AFTER_S = 300
VARIABLE = "FANGCUN_DOZE_AFTER_S"
"""Shortens the wait, for tests and benchmarks."""


class Dozing:
    def __init__(self, save: Callable[[], Future[bool]], clock: Callable[[], float] = time.monotonic) -> None:
        """`save` saves the game, and answers whether a restart would now lose nothing of it."""
        self.is_due = False
        self._save, self._clock = save, clock
        self._after_s = float(os.environ.get(VARIABLE, AFTER_S))
        self.put_off()

    def put_off(self) -> None:
        """The game is in use, so the wait begins again."""
        self._since = self._clock()
        self._saving: Future[bool] | None = None

    def poll(self, is_safe: Callable[[], bool]) -> None:
        """`is_safe` says whether a restart would lose nothing of the shell's."""
        if self._clock() - self._since < self._after_s or not is_safe():
            self._saving = None
        elif self._saving is None:
            self._saving = self._save()
        elif self._saving.done():
            self.is_due = not self._saving.exception() and self._saving.result()
            self.put_off()
