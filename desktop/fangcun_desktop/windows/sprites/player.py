"""One sprite of a stage, as it is now shown."""

from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtGui import QPainter, QTransform

from fangcun_desktop.bridge.stage import StageSprite
from fangcun_desktop.windows.sprites.clips import Clip
from fangcun_desktop.windows.sprites.timing import frame_at, loops, place_at


class Player:
    def __init__(self, sprite: StageSprite, clip: Clip, zoom: float, now: float) -> None:
        self.sprite, self.clip = sprite, clip
        self.loops = loops(sprite, clip.sheet)
        self._scale = zoom / clip.sheet.ratio
        self.frame = frame_at(sprite, clip.sheet, now)
        self._move_to(place_at(sprite, now))

    def turn(self, now: float) -> bool:
        """Take the frame for that time, and say whether it is another."""
        before, self.frame = self.frame, frame_at(self.sprite, self.clip.sheet, now)
        return self.frame != before

    def travel(self, now: float) -> QRect:
        """Take the frame and the place for that time. Returns an area around the old place and the new."""
        self.turn(now)
        before = self.area
        if (place := place_at(self.sprite, now)) != self.place:
            self._move_to(place)
        return before.united(self.area)

    def stamp(self, painter: QPainter, rim: bool) -> None:
        pixmap = (self.clip.rims if rim else self.clip.drawings)[self.frame]
        if self._corner is not None:
            painter.drawPixmap(self._corner, pixmap)
        else:
            before = painter.transform()
            painter.setTransform(self.transform, True)
            painter.drawPixmap(self.clip.bounds.topLeft(), pixmap)
            painter.setTransform(before)

    def _move_to(self, place: tuple[float, float]) -> None:
        self.place = x, y = place
        sheet, scale, side = self.clip.sheet, self._scale, -1 if self.sprite.flip else 1
        # The clip's pixels are the screen's, and whole ones keep it sharp at any scaling.
        left, top = round((x + side * sheet.left) * sheet.ratio), round((y + sheet.top) * sheet.ratio)
        self.transform = QTransform(side * scale, 0, 0, scale, left * scale, top * scale)
        self.area = self.transform.mapRect(QRectF(self.clip.bounds)).toAlignedRect()
        self.stir = self.transform.mapRect(QRectF(self.clip.stir)).toAlignedRect()
        """The part of `area` in which the frames differ."""
        self._corner: QPoint | None = self.area.topLeft() if side * scale == 1 else None
        """Where it can be drawn with no transform, which saves three calls into Qt."""
