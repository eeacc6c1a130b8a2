"""A widget that plays a stage of sprites.

In the pet it lies under the transparent page, so whatever the page shows is in front of the figures.
"""

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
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

from fangcun_desktop.bridge.stage import Caption, Sheet, Stage
from fangcun_desktop.windows.sprites.buffer import Buffer
from fangcun_desktop.windows.sprites.clips import Clip, ClipStore
from fangcun_desktop.windows.sprites.painting import Front, Label, Painting
from fangcun_desktop.windows.sprites.player import Player
from fangcun_desktop.windows.sprites.ticker import Ticker


class SpriteLayer(QWidget):
    """It must fill its window. No timer runs while it is hidden, or while nothing on its stage moves."""

    shape_changed = Signal()

    def __init__(self, parent: QWidget | None, clips: ClipStore) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.clips = clips
        self.shape = QRegion()
        """Holds every frame of the sprites that have rims. The others lie within those."""
        self._zoom = 1.0
        self._stage = Stage(0, [])
        self._painting = Painting(QColor(Qt.GlobalColor.transparent))
        self._outlined: list[object] = []
        self._ticker = Ticker(self, self._painting, self._outline)

    def add_clip(self, clip: int, png: bytes, sheet: Sheet | None) -> None:
        self.clips.add(clip, png, sheet)
        if sheet and not self._stage.sprites:
            self.clips.decode_early(clip)

    def show_stage(self, stage: Stage) -> None:
        """Raises `ValueError`, and goes on showing the last stage, if a clip is missing or damaged."""
        opening = not (stage.sprites or self._stage.sprites)  # what was decoded early must last
        clips = [] if opening else self.clips.decoded([sprite.clip for sprite in stage.sprites])
        before, self._stage = self._stage, stage
        self._ticker.rewind()
        self._ticker.set_clock(stage.now)
        if stage.sprites != before.sprites or clips != [player.clip for player in self._painting.players]:
            self._cast(clips)
        if stage.backdrop != before.backdrop:
            backdrop = QColor(stage.backdrop or Qt.GlobalColor.transparent)
            self._painting = self._painting._replace(backdrop=backdrop)
            self.update()
        if list(map(_style, stage.captions)) != list(map(_style, before.captions)):
            self._label()
        for label, caption in zip(self._painting.texts, stage.captions, strict=True):
            label.caption = caption
        self._play()

    def set_zoom(self, zoom: float) -> None:
        """The widget's pixels to a CSS pixel."""
        self._ticker.rewind()
        clips = [player.clip for player in self._painting.players]
        self._zoom, self._outlined, self._painting = zoom, [], self._painting._replace(players=())
        self._cast(clips)
        self._label()
        self.update()
        self._play()

    def set_front(self, widget: QWidget, region: QRegion) -> None:
        """Name the one widget that lies over the whole layer, and promise that it shows only in `region`."""
        self._ticker.rewind()
        self._painting = self._painting._replace(front=Front(widget, region))
        self._ticker.lay_out(self._painting)
        self.update(region)

    def clear(self) -> None:
        self.show_stage(Stage(0, []))

    def showEvent(self, event: QShowEvent) -> None:
        self._play()

    def hideEvent(self, event: QHideEvent) -> None:
        self._ticker.buffer = None
        self._ticker.stop()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._ticker.buffer = None

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt paints the layer whenever the widget in front has changed, since that one is transparent."""
        self._ticker.buffer = Buffer(self.backingStore())
        self._ticker.rewind()
        self._ticker.lay_out(self._painting)  # the screen's scaling may have changed
        painting = self._painting.within(event.rect())
        if painting.front:
            painting.front.forget()
        with QPainter(self) as painter:
            if self._stage.backdrop:
                painter.fillRect(event.rect(), painting.backdrop)
            painting._replace(front=None).paint(painter)

    def _play(self) -> None:
        self._ticker.lay_out(self._painting)
        self._ticker.tick()

    def _cast(self, clips: list[Clip]) -> None:
        """A sprite that was on the last stage keeps its player, and so may keep its patch."""
        before, now, players = self._painting.players, self._ticker.now, []
        leaving = list(before)
        for sprite, clip in zip(self._stage.sprites, clips, strict=True):
            same = (each for each in leaving if each.clip is clip and each.sprite == sprite)
            if player := next(same, None):
                leaving.remove(player)
            else:
                player = Player(sprite, clip, self._zoom, now)
                self.update(player.area)
            players.append(player)
        for player in leaving:
            self.update(player.area)
        if [each for each in players if each in before] != [each for each in before if each not in leaving]:
            self.update()
        self._painting = self._painting._replace(players=tuple(players))
        self._outline()

    def _label(self) -> None:
        labels = tuple(Label(caption, self, self._zoom) for caption in self._stage.captions)
        for label in self._painting.texts + labels:
            self.update(label.area)
        self._painting = self._painting._replace(papers=labels, texts=labels)

    def _outline(self) -> None:
        rimmed = [player for player in self._painting.players if player.clip.rims]
        outlined: list[object] = [(player.clip, player.place, player.sprite.flip) for player in rimmed]
        if outlined != self._outlined:
            self._outlined, self.shape = outlined, QRegion()
            for player in rimmed:
                self.shape = self.shape.united(_mapped(player.clip.shape, player.transform))
            self.shape_changed.emit()


def _style(caption: Caption) -> Caption:
    """All but what it says, and when."""
    return replace(caption, texts=[], since=0)


def _mapped(region: QRegion, transform: QTransform) -> QRegion:
    mapped = transform.map(region)
    if abs(transform.m11()) == 1:
        return mapped
    # Scaling rounds each rectangle of the region, which may lose a pixel at its edge.
    mapped = mapped.united(mapped.translated(1, 0)).united(mapped.translated(-1, 0))
    return mapped.united(mapped.translated(0, 1)).united(mapped.translated(0, -1))
