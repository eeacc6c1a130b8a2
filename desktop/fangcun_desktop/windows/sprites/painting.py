"""What a stage is painted from: its sprites, its captions, and a copy of what lies in front of them."""

from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPixmap, QRegion
from PySide6.QtWidgets import QWidget

from fangcun_desktop.bridge.stage import Caption
from fangcun_desktop.windows.sprites.player import Player

OVERHANG = 4
"""How far a caption's text may reach beyond its box, since Qt and the page measure text a little apart."""


class Label:
    """A caption, ready to paint."""

    def __init__(self, caption: Caption, widget: QWidget, zoom: float) -> None:
        self.caption, self.text = caption, ""
        self._box, self._paper_box = (
            QRectF(zoom * x, zoom * y, zoom * width, zoom * height)
            for x, y, width, height in (caption.box, caption.paper_box)
        )
        reach = zoom * OVERHANG
        self._text_box = self._box.adjusted(-reach, -reach, reach, reach)
        self.stir = self._text_box.toAlignedRect()
        """The part of `area` that changes with the text."""
        self.area = self._paper_box.toAlignedRect().united(self.stir)
        self._radius = zoom * caption.paper_radius
        self._paper, self._ink = QColor(caption.paper), QColor(caption.colour)
        self._font = QFont(widget.font())
        self._font.setBold(True)
        self._font.setPointSizeF(caption.size * zoom * 72 / widget.logicalDpiY())
        if not caption.centred:
            self._text_box.setLeft(self._box.left())
        across = Qt.AlignmentFlag.AlignHCenter if caption.centred else Qt.AlignmentFlag.AlignLeft
        self._flags = int(across | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine)

    def paint_paper(self, painter: QPainter) -> None:
        if self._radius:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self._paper)
            painter.drawRoundedRect(self._paper_box, self._radius, self._radius)
        else:
            painter.fillRect(self._paper_box, self._paper)

    def paint_text(self, painter: QPainter) -> None:
        painter.setFont(self._font)
        painter.setPen(self._ink)
        painter.drawText(self._text_box, self._flags, self.text)


class Front:
    """A copy of the widget that lies over the stage. It shows nothing outside `region`."""

    def __init__(self, widget: QWidget, region: QRegion) -> None:
        self.region, self._widget = region, widget
        self._copy: QPixmap | None = None

    def forget(self) -> None:
        """The widget has been repainted."""
        self._copy = None

    def paint(self, painter: QPainter) -> None:
        if self._copy is None:
            ratio = self._widget.devicePixelRatio()
            self._copy = QPixmap(self._widget.size() * ratio)
            self._copy.setDevicePixelRatio(ratio)
            self._copy.fill(Qt.GlobalColor.transparent)
            self._widget.render(self._copy, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
        painter.drawPixmap(0, 0, self._copy)


class Painting(NamedTuple):
    """All that is on a stage or on a part of it, from back to front."""

    backdrop: QColor
    players: tuple[Player, ...] = ()
    papers: tuple[Label, ...] = ()
    texts: tuple[Label, ...] = ()
    front: Front | None = None

    def within(self, area: QRect) -> "Painting":
        reach = widened(area)
        return Painting(
            self.backdrop,
            tuple(player for player in self.players if reach.intersects(player.area)),
            tuple(label for label in self.papers if reach.intersects(label.area)),
            tuple(label for label in self.texts if reach.intersects(label.stir)),
            self.front if self.front and self.front.region.intersects(reach) else None,
        )

    def paint(self, painter: QPainter) -> None:
        """The backdrop is left to the caller."""
        # All rims go first, so that they join into one around whatever overlaps.
        for player in self.players:
            if player.clip.rims:
                player.stamp(painter, rim=True)
        for player in self.players:
            player.stamp(painter, rim=False)
        for label in self.papers:
            label.paint_paper(painter)
        for label in self.texts:
            label.paint_text(painter)
        if self.front:
            self.front.paint(painter)


def widened(area: QRect) -> QRect:
    """On a scaled screen, an area's edge falls within the next pixel."""
    return area.adjusted(-1, -1, 1, 1)
