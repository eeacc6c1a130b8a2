"""Draws the game's SVG icon in the formats that each system wants."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import QByteArray
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from fangcun_desktop.icon import ICON

_SIDE = 1024


def draw(folder: Path) -> None:
    """Writes icon.png, icon.ico and icon.icns."""
    large = render(ICON.read_bytes(), _SIDE)
    large.resize((256, 256), Image.Resampling.LANCZOS).save(folder / "icon.png")
    large.save(folder / "icon.ico")
    large.save(folder / "icon.icns")


def render(svg: bytes, side: int) -> Image.Image:
    canvas = QImage(side, side, QImage.Format.Format_RGBA8888)
    canvas.fill(0)
    with QPainter(canvas) as painter:
        QSvgRenderer(QByteArray(svg)).render(painter)
    return Image.frombytes("RGBA", (side, side), bytes(canvas.constBits()))
