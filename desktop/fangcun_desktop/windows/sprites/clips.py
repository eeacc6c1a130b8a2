"""Keeps the clips that a page has sent: all of them as PNG, and those in use as pixels too."""

from collections import OrderedDict

from PySide6.QtCore import QBuffer, QByteArray, QRect, QSize, Qt
from PySide6.QtGui import QBitmap, QImage, QImageReader, QPainter, QPixmap, QRegion

from fangcun_desktop.bridge.stage import Sheet

MOST_CLIPS = 512
MOST_PNG_BYTES = 32 * 2**20
"""For all clips together. The page keeps well within both limits by dropping those it has not used lately."""
MOST_SHEET_PIXELS = 2**24
MOST_STAGE_PIXELS = 2**26
SPARE_PIXELS = 2**17
"""Clips that have left the stage stay decoded up to this many pixels, since they often come straight back."""
OPENING_PIXELS = 2**22
"""Clips that come ahead of the first stage are decoded at once, up to this many pixels."""


class Clip:
    """A decoded clip. Its frames are trimmed to `bounds`."""

    def __init__(self, sheet: Sheet, image: QImage) -> None:
        self.sheet = sheet
        image = image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
        width, height = image.width() // sheet.frames, image.height() // (1 + sheet.rimmed)
        rows = [
            [image.copy(frame * width, row * height, width, height) for frame in range(sheet.frames)]
            for row in range(1 + sheet.rimmed)
        ]
        self.shape = _painted(rows[-1] + (rows[0] if sheet.rimmed else []))
        """Holds every frame, in pixels from a frame's corner."""
        self.bounds = bounds = self.shape.boundingRect()
        self.stir = _differing(rows).intersected(bounds)
        """Outside this, all frames are the same."""
        self.drawings = [QPixmap.fromImage(frame.copy(bounds)) for frame in rows[0]]
        self.rims = [QPixmap.fromImage(frame.copy(bounds)) for frame in rows[1]] if sheet.rimmed else []
        self.pixels = bounds.width() * bounds.height() * sheet.frames * len(rows)


def _painted(frames: list[QImage]) -> QRegion:
    """Where any frame has paint, and a pixel more for the faint edge."""
    overlaid = frames[0].copy()
    with QPainter(overlaid) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Plus)
        for frame in frames:
            painter.drawImage(0, 0, frame)
    region = QRegion(QBitmap.fromImage(overlaid.createAlphaMask(Qt.ImageConversionFlag.ThresholdAlphaDither)))
    region = region.translated(-1, 0).united(region).united(region.translated(1, 0))
    return region.translated(0, -1).united(region).united(region.translated(0, 1))


def _differing(rows: list[list[QImage]]) -> QRect:
    """The box around the pixels that differ between the frames of any row."""
    first, differences = rows[0][0], 0
    if len(rows[0]) == 1:
        return QRect()
    for row in rows:
        # As one long number, a whole frame is compared in a single step.
        one, *others = (int.from_bytes(frame.constBits(), "little") for frame in row)
        for other in others:
            differences |= one ^ other
    pixels = differences.to_bytes(first.sizeInBytes(), "little")
    stride, columns = first.bytesPerLine(), 0
    for start in range(0, len(pixels), stride):
        columns |= int.from_bytes(pixels[start : start + stride], "little")
    (left, right), (top, bottom) = _span(columns, 32), _span(differences, 8 * stride)
    return QRect(left, top, right - left + 1, bottom - top + 1) if differences else QRect()


def _span(bits: int, step: int) -> tuple[int, int]:
    """The first and the last group of `step` bits that is not zero."""
    return ((bits & -bits).bit_length() - 1) // step, (bits.bit_length() - 1) // step


class ClipStore:
    """Every method raises `ValueError`, naming the cause, for what a page should not have sent."""

    def __init__(self) -> None:
        self._pngs: dict[int, bytes] = {}
        self._sheets: dict[int, tuple[Sheet, int]] = {}
        """Each whole clip's layout and its size in pixels."""
        self._decoded: OrderedDict[int, Clip] = OrderedDict()
        """Least recently used first."""

    def add(self, clip: int, png: bytes, sheet: Sheet | None) -> None:
        """Take the next part of a clip's PNG. The last part comes with the `sheet`."""
        if clip in self._sheets:
            raise ValueError(f"there is already a clip {clip}")
        png = self._pngs.pop(clip, b"") + png
        if len(self._pngs) >= MOST_CLIPS or len(png) + sum(map(len, self._pngs.values())) > MOST_PNG_BYTES:
            raise ValueError(f"there is no room for clip {clip}")
        if sheet:
            size = _size_of(png)
            if size.isEmpty():
                raise ValueError(f"clip {clip} is not a PNG")
            if size.width() * size.height() > MOST_SHEET_PIXELS:
                raise ValueError(f"clip {clip} has more than {MOST_SHEET_PIXELS} pixels")
            if size.width() % sheet.frames or size.height() % (1 + sheet.rimmed):
                raise ValueError(f"clip {clip} does not divide into its frames")
            self._sheets[clip] = sheet, size.width() * size.height()
        self._pngs[clip] = png

    def drop(self, clips: list[int]) -> None:
        for clip in clips:
            for kept in (self._pngs, self._sheets, self._decoded):
                kept.pop(clip, None)

    def copy_of(self, clips: list[int]) -> "ClipStore":
        """A store of only these clips, which outlasts their being dropped from this one."""
        copy = ClipStore()
        for clip in clips:
            if clip not in self._sheets:
                raise ValueError(f"there is no clip {clip}")
            copy._pngs[clip], copy._sheets[clip] = self._pngs[clip], self._sheets[clip]
        return copy

    def clear(self) -> None:
        self.drop(list(self._pngs))

    def decoded(self, clips: list[int]) -> list[Clip]:
        """The clips of one stage. Each lasts while the caller holds it, whatever is dropped meanwhile."""
        wanted = dict.fromkeys(clips)
        for clip in wanted.keys() - self._sheets.keys():
            raise ValueError(f"there is no clip {clip}")
        if sum(self._sheets[clip][1] for clip in wanted) > MOST_STAGE_PIXELS:
            raise ValueError(f"the stage has more than {MOST_STAGE_PIXELS} pixels")
        for clip in wanted:
            self._decode(clip)
            self._decoded.move_to_end(clip)
        spare = [clip for clip in self._decoded if clip not in wanted]
        while sum(self._decoded[clip].pixels for clip in spare) > SPARE_PIXELS:
            del self._decoded[spare.pop(0)]
        return [self._decoded[clip] for clip in clips]

    def decode_early(self, clip: int) -> None:
        """For a whole clip of the first stage, so that it is decoded while the page draws the next."""
        if sum(self._sheets[each][1] for each in (*self._decoded, clip)) <= OPENING_PIXELS:
            self._decode(clip)

    def _decode(self, clip: int) -> None:
        if clip not in self._decoded:
            image = QImage.fromData(self._pngs[clip])
            if image.isNull():
                raise ValueError(f"clip {clip} is damaged")
            self._decoded[clip] = Clip(self._sheets[clip][0], image)


def _size_of(png: bytes) -> QSize:
    """Read from the header alone, so that nothing large is decoded. Empty if it is no PNG."""
    buffer = QBuffer()
    buffer.setData(QByteArray(png))
    reader = QImageReader(buffer, b"png")
    reader.setAutoDetectImageFormat(False)
    return reader.size()
