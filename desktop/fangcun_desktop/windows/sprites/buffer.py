"""Paints straight into a window's buffer, and shows the result."""

import functools
from pathlib import Path

import shiboken6
from PySide6.QtCore import QPointF
from PySide6.QtGui import QBackingStore, QGuiApplication, QImage, QPainter, QPixmap, QRegion

_REPLACE = QPainter.CompositionMode.CompositionMode_Source
_MAPPINGS = Path("/proc/self/maps")


class Buffer:
    """Make one whenever Qt paints the window, and drop it when the window is hidden or resized."""

    def __init__(self, store: QBackingStore) -> None:
        self._store = store
        self._shared = _shared_image(store)
        self._painter = QPainter()

    def replace(self, changed: QRegion, pictures: list[tuple[QPointF, QPixmap]]) -> None:
        """The pictures, each at its corner, must cover `changed`.

        A shared image needs no `beginPaint`. That would ask the X server whether it has read the last
        picture, which it did a tick ago, and the question wakes the server and two threads.
        """
        store, shared, painter = self._store, self._shared, self._painter
        if shared is None:
            store.beginPaint(changed)
        painter.begin(store.paintDevice() if shared is None else shared)
        painter.setCompositionMode(_REPLACE)
        for corner, picture in pictures:
            painter.drawPixmap(corner, picture)
        painter.end()
        if shared is None:
            store.endPaint()
        store.flush(changed)


def _shared_image(store: QBackingStore) -> QImage | None:
    """The buffer, if the X server reads the very same memory.

    A remote server does not, for one, and is sent only what `beginPaint` was told of.
    """
    image = store.paintDevice() if QGuiApplication.platformName() == "xcb" else None
    if not isinstance(image, QImage):
        return None
    address = int(shiboken6.VoidPtr(image.constBits()))  # type: ignore[arg-type, call-overload]
    return image if _is_shared(address) else None


@functools.lru_cache(maxsize=16)
def _is_shared(address: int) -> bool:
    try:
        mappings = _MAPPINGS.read_bytes().splitlines()
    except OSError:
        return False
    spans = (line.split()[0].split(b"-") for line in mappings if b" rw-s " in line)
    return any(int(start, 16) <= address < int(end, 16) for start, end in spans)
