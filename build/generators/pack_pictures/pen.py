"""The game's manner of drawing, as in web/art/draw.ts: flat colours, with warm ink behind them."""

from PIL import Image
from PySide6.QtCore import QByteArray
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

Box = tuple[float, float, float, float]
"""Left, top, width and height."""

INK, PAPER, CLOUD, NAVY, WOOD = "#3b2a2a", "#fff3d6", "#fffcf2", "#1f2a44", "#8c5a3c"
BLUSH, CREAM, APRICOT, TAN, CURL = "#f8a48c", "#ffe0b3", "#f9c896", "#e8a577", "#b9794f"
RED, DARK_RED, GOLD, DARK_GOLD, STRAW = "#e06a42", "#b6411f", "#ffd166", "#e0a23e", "#f6e3a8"
LAWN, GREEN, PINE, WATER, BLUE, DARK_BLUE = "#b9d99a", "#74b893", "#3f9180", "#c4e9ea", "#4f93bd", "#346c9e"

FULL, THIN, NONE = 2.4, 1.6, 0.0
"""The widths of an outline."""


def line(path: str, colour: str = INK, width: float = 1) -> str:
    ends = 'stroke-linejoin="round" stroke-linecap="round"'
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" {ends}/>'


def shape(path: str, fill: str, edge: float = FULL) -> str:
    return (line(path, INK, edge) if edge else "") + f'<path d="{path}" fill="{fill}"/>'


def oval(x: float, y: float, rx: float, ry: float, fill: str, edge: float = FULL) -> str:
    return shape(f"M{x - rx} {y}a{rx} {ry} 0 0 0 {2 * rx} 0a{rx} {ry} 0 0 0 {-2 * rx} 0Z", fill, edge)


def disc(x: float, y: float, radius: float, fill: str, edge: float = FULL) -> str:
    return oval(x, y, radius, radius, fill, edge)


def rod(path: str, colour: str, width: float) -> str:
    return line(path, INK, width + 2.2) + line(path, colour, width)


def at(x: float, y: float, *parts: str, turn: float = 0, size: float = 1, wide: float = 1) -> str:
    """`wide` stretches it sideways and flattens it to match or, at -1, mirrors it."""
    scale = f"scale({size * wide} {size / abs(wide)})"
    return f'<g transform="translate({x} {y}) rotate({turn}) {scale}">{"".join(parts)}</g>'


def pair(*parts: str) -> str:
    return "".join(parts) + at(0, 0, *parts, wide=-1)


def painted(box: Box, pixels_to_a_unit: float, *frames: str) -> Image.Image:
    """The frames side by side, on a clear ground."""
    left, top, width, height = box
    cells = "".join(at(index * width - left, -top, frame) for index, frame in enumerate(frames))
    width *= len(frames)
    markup = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{cells}</svg>'
    size = round(width * pixels_to_a_unit), round(height * pixels_to_a_unit)
    image = QImage(*size, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(QByteArray(markup.encode())).render(painter)
    return Image.frombytes("RGBA", size, bytes(image.constBits()))
