"""The parts of a stage that change. Each is painted alone, over whatever the window's buffer holds there."""

import math

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QPainter, QPixmap

from fangcun_desktop.windows.sprites.painting import Painting, widened
from fangcun_desktop.windows.sprites.player import Player

MOST_PIXELS = 320_000
"""What a patch that changes at every tick may keep, in the widget's pixels. A slower one may keep less."""

REPLACE = QPainter.CompositionMode.CompositionMode_Source
_BLEND = QPainter.CompositionMode.CompositionMode_SourceOver


class Patch:
    """An area that is painted afresh each time. The painter must be set to `REPLACE`."""

    def __init__(self, area: QRect, painting: Painting) -> None:
        self.area, self.painting = area, painting

    def paint(self, painter: QPainter) -> None:
        painter.setClipRect(self.area)
        painter.fillRect(self.area, self.painting.backdrop)
        painter.setCompositionMode(_BLEND)
        self.painting.paint(painter)
        painter.setCompositionMode(REPLACE)
        painter.setClipping(False)


class KeptPatch(Patch):
    """One that keeps each finished picture, so that showing it again is a single copy.

    Its look must depend only on the frames of `stirring`. `ratio` is the screen's pixels to the widget's.
    """

    def __init__(self, area: QRect, painting: Painting, stirring: list[Player], ratio: float) -> None:
        super().__init__(area, painting)
        self._stirring, self._ratio = stirring, ratio
        scaled = QRectF(area.topLeft().toPointF() * ratio, area.size().toSizeF() * ratio)
        self._pixels = scaled.toAlignedRect()
        self._corner = QPointF(self._pixels.topLeft()) / ratio
        self._pictures: dict[int, QPixmap] = {}

    def paint(self, painter: QPainter) -> None:
        frames = 0
        for player in self._stirring:
            frames = frames << 8 | player.frame
        if frames not in self._pictures:
            self._pictures[frames] = self._compose()
        painter.drawPixmap(self._corner, self._pictures[frames])

    def _compose(self) -> QPixmap:
        picture = QPixmap(self._pixels.size())
        picture.setDevicePixelRatio(self._ratio)
        picture.fill(self.painting.backdrop)
        with QPainter(picture) as painter:
            painter.translate(-self._corner)
            self.painting.paint(painter)
        return picture


def patch_of(player: Player, painting: Painting, ratio: float) -> Patch:
    """For a player that loops in one place. `painting` is what stays there."""
    area, order = player.stir, player.clip.sheet.order
    stirring = [each for each in painting.players if each.loops and each.stir.intersects(widened(area))]
    pixels = area.width() * area.height() * math.prod(each.clip.sheet.frames for each in stirring)
    changes = sum(frame != order[tick - 1] for tick, frame in enumerate(order)) / len(order)
    if painting.texts or painting.front or player.clip.sheet.once or pixels > changes * MOST_PIXELS:
        return Patch(area, painting)
    return KeptPatch(area, painting, stirring, ratio)
