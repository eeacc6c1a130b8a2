"""Keeps the running game's packs in step with their files."""

import logging
import threading

from PySide6.QtCore import QObject, Qt, Signal

from fangcun.storage.packs.shelf import Shelf

log = logging.getLogger(__name__)


class PackWatch(QObject):
    changed = Signal()
    """On the window thread, once the shelf has other packs."""
    _noticed = Signal()

    def __init__(self, shelf: Shelf) -> None:
        super().__init__()
        self._shelf = shelf
        self._looking: threading.Thread | None = None
        self._noticed.connect(self.changed, Qt.ConnectionType.QueuedConnection)
        shelf.on_change = self._noticed.emit

    def poll(self) -> None:
        """An author's folder may be large or on a slow drive, so another thread looks at it."""
        if not (self._looking and self._looking.is_alive()) and self._shelf.may_be_stale:
            self._looking = threading.Thread(target=self._look, name="fangcun-packs", daemon=True)
            self._looking.start()

    def _look(self) -> None:
        try:
            self._shelf.refresh()
        except Exception:
            log.exception("Could not look at the packs")
