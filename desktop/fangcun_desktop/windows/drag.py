"""Follows the pointer while it moves or resizes a frameless window.

A page asks for a drag some time after the press, perhaps even after the release. So every press is followed
from its start, and the request only decides whether the window goes along.
"""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from fangcun_desktop.windows.placement import Box


class DragStep(NamedTuple):
    """The state of a drag after one movement of the pointer."""

    window: Box
    """Where the window was when the button was pressed."""
    pressed_at: tuple[int, int]
    by: tuple[int, int]
    """How far the pointer has moved since the press."""


class Drag:
    def __init__(self, window: QWidget) -> None:
        self._window = window
        self._press: tuple[Box, QPoint] | None = None
        self._pointer = QPoint()
        self._held = False
        self._request: tuple[Callable[[DragStep], None], Callable[[], None]] | None = None

    @property
    def is_under_way(self) -> bool:
        return self._request is not None and self._press is not None

    def begin(self, on_step: Callable[[DragStep], None], on_drop: Callable[[], None]) -> None:
        """Treat the latest press as a drag: call `on_step` at each movement and `on_drop` at the end."""
        self._request = on_step, on_drop
        self._follow()

    def hand_to_system(self) -> None:
        """Let the compositor move the window for as long as the latest press lasts."""
        if self._held:
            self._held, self._press = False, None
            self._window.windowHandle().startSystemMove()

    def on_mouse_event(self, event: QMouseEvent) -> None:
        pointer = event.globalPosition().toPoint()
        if event.button() == Qt.MouseButton.LeftButton and event.type() != QEvent.Type.MouseButtonRelease:
            window = self._window
            self._press = Box(window.x(), window.y(), window.width(), window.height()), pointer
            self._pointer, self._held, self._request = pointer, True, None
        elif self._held:
            self._pointer = pointer
            self._held = bool(event.buttons() & Qt.MouseButton.LeftButton)
            self._follow()

    def _follow(self) -> None:
        if self._request is None or self._press is None:
            return
        (on_step, on_drop), (box, start) = self._request, self._press
        by = self._pointer - start
        on_step(DragStep(box, (start.x(), start.y()), (by.x(), by.y())))
        if not self._held:
            self._press = None
            on_drop()
