"""Moves a frameless window with the pointer.

A page asks for a drag some time after the press, perhaps even after the release. So every press is followed
from its start, and the request only decides whether the window goes along.
"""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget


class Drag:
    def __init__(self, window: QWidget, on_dropped: Callable[[], None]) -> None:
        self._window = window
        self._on_dropped = on_dropped
        self._grip: QPoint | None = None
        self._pointer = QPoint()
        self._held = False
        self._wanted = False

    @property
    def is_under_way(self) -> bool:
        return self._wanted and self._grip is not None

    def begin(self) -> None:
        self._wanted = True
        self._follow()

    def notice(self, event: QMouseEvent) -> None:
        pointer = event.globalPosition().toPoint()
        if event.button() == Qt.MouseButton.LeftButton and event.type() != QEvent.Type.MouseButtonRelease:
            self._grip, self._pointer = pointer - self._window.pos(), pointer
            self._held, self._wanted = True, False
        elif self._held:
            self._pointer = pointer
            self._held = bool(event.buttons() & Qt.MouseButton.LeftButton)
            self._follow()

    def _follow(self) -> None:
        if not self._wanted or self._grip is None:
            return
        self._window.move(self._pointer - self._grip)
        if not self._held:
            self._grip = None
            self._on_dropped()
