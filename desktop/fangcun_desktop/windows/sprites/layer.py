"""A widget that plays a stage of sprites.

In the pet it lies under the transparent page, so whatever the page shows is in front of the figures.
"""

import time

from PySide6.QtCore import QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QHideEvent,
    QPainter,
    QPaintEvent,
    QRegion,
    QResizeEvent,
    QShowEvent,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from fangcun_desktop.bridge.stage import TICK_MS, Caption, Stage
from fangcun_desktop.windows.sprites.clips import Clip, ClipStore
from fangcun_desktop.windows.sprites.player import Player
from fangcun_desktop.windows.sprites.timing import moves, next_text_at, text_at

CLOCK_SLACK_MS = 150
"""A stage's delay on its way here varies. The clock is reset only beyond this, so that no loop stutters."""


class SpriteLayer(QWidget):
    """No timer runs while it is hidden, or while nothing on its stage moves."""

    shape_changed = Signal()

    def __init__(self, parent: QWidget | None, clips: ClipStore) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.clips = clips
        self.shape = QRegion()
        """Holds every frame of the sprites that have rims. The others lie within those."""
        self._front: QRegion | None = None
        self._painted = False
        """Whether Qt has painted it since it was shown or resized, so that the window's buffer is ready."""
        self._zoom = 1.0
        self._stage = Stage(0, [])
        self._players: list[Player] = []
        self._moving: list[Player] = []
        self._overlaps: dict[Player, set[Player]] = {}
        """For each moving sprite, those that it may touch, itself included."""
        self._covered: set[Player] = set()
        self._outlined: list[object] = []
        self._texts: list[tuple[Caption, str]] = []
        self._epoch = 0.0
        """When the page's clock read zero, on the monotonic clock in milliseconds."""
        self._timer = QTimer(self, timerType=Qt.TimerType.PreciseTimer, singleShot=True)
        self._timer.timeout.connect(self._tick)

    def show_stage(self, stage: Stage) -> None:
        """Raises `ValueError`, and goes on showing the last stage, if a clip is missing or damaged."""
        clips = self.clips.decoded([sprite.clip for sprite in stage.sprites])
        if abs(self._clock() - stage.now) > CLOCK_SLACK_MS:
            self._epoch = 1000 * time.monotonic() - stage.now
        if stage.backdrop != self._stage.backdrop:
            self.update()
        recast = stage.sprites != self._stage.sprites or clips != [player.clip for player in self._players]
        self._stage = stage
        if recast:
            self._cast(clips)
        self._tick()

    def set_zoom(self, zoom: float) -> None:
        """The widget's pixels to a CSS pixel."""
        self._zoom = zoom
        self._outlined = []
        self._cast([player.clip for player in self._players])
        self.update()

    def set_front(self, front: QRegion) -> None:
        """Promise that the layer fills its window, and that nothing else is painted there outside `front`.

        Sprites clear of it are then painted straight into the window's buffer. That is cheaper than
        having Qt repaint every widget at that place.
        """
        self._front = front
        self._find_covered()
        self.update(front)

    def clear(self) -> None:
        self.show_stage(Stage(0, []))

    def showEvent(self, event: QShowEvent) -> None:
        self._tick()

    def hideEvent(self, event: QHideEvent) -> None:
        self._painted = False
        self._timer.stop()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._painted = False

    def paintEvent(self, event: QPaintEvent) -> None:
        self._painted = True
        region = event.region()
        players = [player for player in self._players if region.intersects(player.area)]
        with QPainter(self) as painter:
            self._paint_sprites(painter, players)
            for caption, text in self._texts:
                if region.intersects(self._area_of(caption)):
                    self._paint_caption(painter, caption, text)

    def _paint_sprites(self, painter: QPainter, players: list[Player]) -> None:
        if self._stage.backdrop:
            painter.fillRect(self.rect(), QColor(self._stage.backdrop))
        # All rims go first, so that they join into one around whatever overlaps.
        for player in players:
            if player.clip.rims:
                player.stamp(painter, rim=True)
        for player in players:
            player.stamp(painter, rim=False)

    def _paint_directly(self, region: QRegion, touched: set[Player]) -> None:
        store = self.backingStore()
        store.beginPaint(region)  # which clears it
        with QPainter(store.paintDevice()) as painter:
            painter.setClipRegion(region)
            self._paint_sprites(painter, [player for player in self._players if player in touched])
        store.endPaint()
        store.flush(region)

    def _paint_caption(self, painter: QPainter, caption: Caption, text: str) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(caption.paper))
        radius = self._zoom * caption.paper_radius
        painter.drawRoundedRect(self._zoomed(caption.paper_box), radius, radius)
        font = self.font()
        font.setBold(True)
        font.setPointSizeF(caption.size * self._zoom * 72 / self.logicalDpiY())
        painter.setFont(font)
        painter.setPen(QColor(caption.colour))
        across = Qt.AlignmentFlag.AlignHCenter if caption.centred else Qt.AlignmentFlag.AlignLeft
        flags = across | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip | Qt.TextFlag.TextSingleLine
        painter.drawText(self._zoomed(caption.box), flags, text)

    def _area_of(self, caption: Caption) -> QRect:
        return self._zoomed(caption.paper_box).toAlignedRect()

    def _zoomed(self, box: tuple[float, float, float, float]) -> QRectF:
        x, y, width, height = (self._zoom * length for length in box)
        return QRectF(x, y, width, height)

    def _clock(self) -> float:
        return 1000 * time.monotonic() - self._epoch

    def _now(self) -> float:
        """The time of the nearest tick, so that a timer that is a little late skips no frame."""
        return round(self._clock() / TICK_MS) * TICK_MS

    def _cast(self, clips: list[Clip]) -> None:
        before, now = self._players, self._now()
        self._players = [
            Player(sprite, clip, self._zoom, now)
            for sprite, clip in zip(self._stage.sprites, clips, strict=True)
        ]
        self._moving = [player for player in self._players if moves(player.sprite, player.clip.sheet)]
        unchanged = {player.look for player in before} & {player.look for player in self._players}
        for player in before + self._players:
            if player.look not in unchanged:
                self.update(player.area)
        self._overlaps = {
            player: {
                other
                for other in self._players
                if player.sprite.path or other.sprite.path or player.area.intersects(other.area)
            }
            for player in self._moving
        }
        self._find_covered()
        self._outline()

    def _find_covered(self) -> None:
        self._covered = {player for player in self._moving if self._is_covered(player.area)}

    def _is_covered(self, area: QRect) -> bool:
        return self._front is None or self._front.intersects(area)

    def _tick(self) -> None:
        now, travelled = self._now(), False
        clear, touched = QRegion(), set[Player]()
        for player in self._moving:
            if (changed := player.advance(now)) is None:
                continue
            travelled |= bool(player.sprite.path and player.clip.rims)
            if self._is_covered(changed) if player.sprite.path else player in self._covered:
                self.update(changed)
            else:
                clear += changed
                touched |= self._overlaps[player]
        if travelled:
            self._outline()
        if touched and self._painted:
            self._paint_directly(clear, touched)
        elif touched:
            self.update(clear)
        self._write(now)
        if not self.isVisible():
            return
        if self._moving:
            self._wake_at(now + TICK_MS)
        elif changes := [at for caption in self._stage.captions if (at := next_text_at(caption, now))]:
            self._wake_at(min(changes) + TICK_MS)
        else:
            self._timer.stop()

    def _write(self, now: float) -> None:
        before, self._texts = self._texts, [(each, text_at(each, now)) for each in self._stage.captions]
        if self._texts != before:
            for written in before + self._texts:
                if written not in before or written not in self._texts:
                    self.update(self._area_of(written[0]))

    def _wake_at(self, when: float) -> None:
        self._timer.start(min(max(0, round(when - self._clock())), 60_000))

    def _outline(self) -> None:
        rimmed = [player for player in self._players if player.clip.rims]
        outlined: list[object] = [(player.clip, player.place, player.sprite.flip) for player in rimmed]
        if outlined != self._outlined:
            self._outlined, self.shape = outlined, QRegion()
            for player in rimmed:
                self.shape = self.shape.united(_mapped(player.clip.shape, player.transform))
            self.shape_changed.emit()


def _mapped(region: QRegion, transform: QTransform) -> QRegion:
    mapped = transform.map(region)
    if abs(transform.m11()) == 1:
        return mapped
    # Scaling rounds each rectangle of the region, which may lose a pixel at its edge.
    mapped = mapped.united(mapped.translated(1, 0)).united(mapped.translated(-1, 0))
    return mapped.united(mapped.translated(0, 1)).united(mapped.translated(0, -1))
