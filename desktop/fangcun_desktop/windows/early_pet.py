"""Makes the pet's window before the game's rules are loaded, so that its page loads meanwhile.

Nothing that this imports may load the rules.
"""

import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from PySide6.QtCore import QEventLoop, QMetaObject, Qt

from fangcun_desktop.windows.kinds import PET
from fangcun_desktop.windows.window import Window

SWITCH_INTERVAL_S = 0.0002
"""Python checks each file that the page asks for, and would wait 5 ms for the other thread every time."""


class EarlyPet:
    """Its `window` is hidden, and what the page says is kept until `pass_on`."""

    def __init__(self, title: str) -> None:
        self.window = Window(PET)
        self._said: list[str] = []
        self.window.received.connect(self._keep)
        self.window.create(title)

    def load_during(self, work: Callable[[], None]) -> None:
        """Do `work`, which must not use Qt, on another thread. A page loads only while this one is free."""
        loop, usual = QEventLoop(), sys.getswitchinterval()
        sys.setswitchinterval(SWITCH_INTERVAL_S)
        with ThreadPoolExecutor(1, "fangcun-start") as other:
            done = other.submit(work)
            done.add_done_callback(
                lambda _: QMetaObject.invokeMethod(loop, "quit", Qt.ConnectionType.QueuedConnection)
            )
            loop.exec()
        sys.setswitchinterval(usual)
        done.result()

    def pass_on(self) -> None:
        """Call it once somebody else listens to the window."""
        self.window.received.disconnect(self._keep)
        while self._said:
            self.window.received.emit(self._said.pop(0))

    def _keep(self, text: str) -> None:
        self._said.append(text)
