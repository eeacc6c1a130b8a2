"""Draws the game's SVG icon in the formats that each system wants."""

from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from fangcun_desktop.icon import ICON

_SIDE = 1024


def draw(folder: Path) -> None:
    """Writes icon.png, icon.ico and icon.icns."""
    canvas = QImage(_SIDE, _SIDE, QImage.Format.Format_RGBA8888)
    canvas.fill(0)
    with QPainter(canvas) as painter:
        QSvgRenderer(str(ICON)).render(painter)
    large = Image.frombytes("RGBA", (_SIDE, _SIDE), bytes(canvas.constBits()))
    large.resize((256, 256), Image.Resampling.LANCZOS).save(folder / "icon.png")
    large.save(folder / "icon.ico")
    large.save(folder / "icon.icns")
