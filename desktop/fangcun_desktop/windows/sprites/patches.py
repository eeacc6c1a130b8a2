"""The parts of a stage that change. Each gives a finished picture, to replace what the window shows there."""

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QPainter, QPixmap

from fangcun_desktop.windows.sprites.painting import Painting, widened
from fangcun_desktop.windows.sprites.player import Player

MOST_PIXELS = 2**18
"""For all the pictures that one patch keeps, in the widget's pixels."""


class Patch:
    """An area, and the `painting` of what is in it. `ratio` is the screen's pixels to one of the widget's."""

    def __init__(self, area: QRect, painting: Painting, ratio: float) -> None:
        self.area, self.painting, self._ratio = area, painting, ratio
        pixels = QRectF(area.topLeft().toPointF() * ratio, area.size().toSizeF() * ratio).toAlignedRect()
        self.corner, self._size = QPointF(pixels.topLeft()) / ratio, pixels.size()

    def picture(self) -> QPixmap:
        picture = QPixmap(self._size)
        picture.setDevicePixelRatio(self._ratio)
        picture.fill(self.painting.backdrop)
        with QPainter(picture) as painter:
            painter.translate(-self.corner)
            self.painting.paint(painter)
        return picture


class KeptPatch(Patch):
    """One whose look depends only on the frames of `stirring`, so that it keeps what it has room for."""

    def __init__(self, area: QRect, painting: Painting, ratio: float, stirring: list[Player]) -> None:
        super().__init__(area, painting, ratio)
        self._stirring = stirring
        self._pictures: dict[tuple[int, ...], QPixmap] = {}
        self._room = MOST_PIXELS // (area.width() * area.height())

    def picture(self) -> QPixmap:
        frames = tuple([player.frame for player in self._stirring])
        picture = self._pictures.get(frames)
        if picture is None:
            picture = super().picture()
            if len(self._pictures) < self._room:
                self._pictures[frames] = picture
        return picture


def patch_of(player: Player, painting: Painting, ratio: float) -> Patch:
    """For a player that loops in one place. `painting` is what stays there."""
    area = player.stir
    stirring = [each for each in painting.players if each.loops and each.stir.intersects(widened(area))]
    if painting.texts or painting.front or player.clip.sheet.once:
        return Patch(area, painting, ratio)
    return KeptPatch(area, painting, ratio, stirring)
