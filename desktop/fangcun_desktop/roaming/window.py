"""The small window that shows one roamer. It takes no focus, and no click outside the figure's outline."""

import math
import time
from typing import NamedTuple

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from fangcun_desktop.bridge.stage import Stage, StageSprite
from fangcun_desktop.roaming.ledges import Point
from fangcun_desktop.windows.sprites.clips import ClipStore
from fangcun_desktop.windows.sprites.layer import SpriteLayer

PAPER = "#fff3d6"


class Appearance(NamedTuple):
    """What a roamer's window shares with the pet's."""

    scale: float
    opacity: float
    on_top: bool
    click_through: bool
    compositor: bool


class RoamerWindow(QWidget):
    """`reach` is how far the figure may reach from its feet: to either side, up, and down."""

    dragged = Signal(QPoint)
    dropped = Signal(QPoint)
    clicked = Signal()
    menu_requested = Signal()

    def __init__(self, clips: ClipStore, reach: tuple[float, float, float], appearance: Appearance) -> None:
        super().__init__(None, _flags(appearance))
        self.setAttribute(Qt.WidgetAttribute.WA_TranslucentBackground)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_MacAlwaysShowToolWindow)
        self.setWindowTitle("fangcun roamer")
        self.setWindowRole("roamer")
        self.setWindowOpacity(appearance.opacity)
        side, up, down = (math.ceil(length * appearance.scale) for length in reach)
        self.setFixedSize(2 * side, up + down)
        self._feet, self._appearance = QPoint(side, up), appearance
        self._pressed_at: QPoint | None = None
        self._dragging = False
        self._layer = SpriteLayer(self, clips)
        self._layer.resize(self.size())
        self._layer.set_zoom(appearance.scale)
        self._layer.shape_changed.connect(self._take_shape)

    @property
    def is_pressed(self) -> bool:
        return self._pressed_at is not None

    def wear(self, clips: ClipStore) -> None:
        """Take the clips that `play` names from this store."""
        self._layer.clips = clips

    def play(self, clip: int, flip: bool, still: bool) -> None:
        now, scale = 1000 * time.monotonic(), self._appearance.scale
        x, y = self._feet.x() / scale, self._feet.y() / scale
        sprite = StageSprite(clip, x, y, since=now, flip=flip, frame=0 if still else None)
        self._layer.show_stage(Stage(now, [sprite], backdrop=None if self._appearance.compositor else PAPER))

    def stand_at(self, place: Point) -> None:
        corner = QPoint(round(place.x), round(place.y)) - self._feet
        if corner != self.pos():
            self.move(corner)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed_at = event.globalPosition().toPoint()
        elif event.button() == Qt.MouseButton.RightButton and not self.is_pressed:
            self.menu_requested.emit()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is not None:
            pointer = event.globalPosition().toPoint()
            self._dragging |= (
                pointer - self._pressed_at
            ).manhattanLength() >= QApplication.startDragDistance()
            if self._dragging:
                self.dragged.emit(pointer)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.is_pressed:
            was_dragging, self._dragging, self._pressed_at = self._dragging, False, None
            if was_dragging:
                self.dropped.emit(event.globalPosition().toPoint())
            else:
                self.clicked.emit()

    def _take_shape(self) -> None:
        self.setMask(self._layer.shape)


def _flags(appearance: Appearance) -> Qt.WindowType:
    kind = Qt.WindowType
    flags = kind.Tool | kind.FramelessWindowHint | kind.NoDropShadowWindowHint | kind.WindowDoesNotAcceptFocus
    if appearance.on_top:
        # An X11 window manager would be asked about every step, and might keep the window off the taskbar.
        flags |= kind.WindowStaysOnTopHint | kind.X11BypassWindowManagerHint
    if appearance.click_through:
        flags |= kind.WindowTransparentForInput
    return flags
