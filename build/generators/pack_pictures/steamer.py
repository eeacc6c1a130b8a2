"""The example's island: a bamboo steamer, with a teapot for a hall. It is in the islands' own coordinates."""

import re
from math import cos, radians, sin

from PIL.Image import Image

from generators.pack_pictures import pen
from generators.pack_pictures.bao import dough
from generators.pack_pictures.pen import NONE, THIN, at, disc, line, oval, pair, rod, shape

ISLAND: pen.Box = (-12, -26, 380, 310)

_CLOUD = (
    shape(
        "M-27 9C-38 9-39-6-28-6C-29-16-16-20-11-13C-8-24 11-24 13-11C20-14 27-9 26-2C33 2 41 1 48-4"
        "C45 8 33 12 21 10C17 15 6 15 2 11.5C-3 16-15 16-18 11Q-23 12-27 9Z",
        pen.CLOUD,
    )
    + line("M-30 7Q-24 9-17 7Q-8 15 2 8Q11 14 20 7Q34 10 42 2", pen.CREAM, 3)
    + line("M13-11C14-1 1 2-2-5C-4-11 4-14 6-9M-28-6C-20-8-15-1-19 2", pen.CURL, 1.1)
)


def _tier(y: float, half: float, depth: float) -> str:
    """One basket, whose rim is centred at `y`."""
    bulge = half * 0.23

    def hoop(drop: float) -> str:
        return f"M{-half} {y + drop}a{half} {bulge} 0 0 0 {2 * half} 0"

    turns = [radians(degrees) for degrees in range(22, 170, 17)]
    stitches = "".join(f"M{half * cos(a)} {y + bulge * sin(a) + 8}v{depth - 13}" for a in turns)
    return (
        shape(f"M{-half} {y}v{depth}a{half} {bulge} 0 0 0 {2 * half} 0v{-depth}Z", pen.APRICOT)
        + line(stitches, pen.TAN, 1.6)
        + rod(hoop(depth - 2), pen.TAN, 3.4)
        + rod(hoop(3), pen.STRAW, 4)
    )


def _leaves() -> str:
    """The cabbage that lines the basket, and is the lawn."""
    frill = [(151 * cos(radians(a)), 177 + 31 * sin(radians(a))) for a in range(0, 360, 12)]
    veins = "M0 160Q-4 185 0 204M-2 176L-34 190M-1 176L36 191M-62 168Q-88 178-104 192M62 168Q88 178 104 192"
    return (
        "".join(oval(x, y, 15, 7, pen.GREEN) for x, y in frill)
        + "".join(oval(x, y, 15, 7, pen.GREEN, NONE) for x, y in frill)
        + oval(0, 176, 153, 32, pen.LAWN, NONE)
        + line(veins, "#d8ecc0", 2.2)
    )


_WINDOW = disc(0, 0, 7, pen.GOLD, THIN) + line("M-2.4-6.4V6.4M2.4-6.4V6.4M-7 0H7", pen.DARK_RED, 0.9)
_LANTERN = line("M0 0V16") + oval(0, 8, 3.8, 4.2, pen.RED) + oval(0, 8, 1.4, 3.8, pen.GOLD, NONE)
_TEAPOT = (
    rod("M-38-56C-76-68-76-18-40-20", pen.BLUE, 6)
    + shape("M38-16C66-18 58-50 73-62L62-65C48-56 54-42 38-42Z", pen.WATER)
    + at(70, -60, _LANTERN)
    + shape("M-26-70C-54-58-54-14-30 0H30C54-14 54-58 26-70Z", pen.WATER)
    + shape("M26-70C54-58 54-14 30 0H20C42-18 42-52 26-70Z", "#9fd0dc", NONE)
    + line("M-36-55q6-6 12 0t12 0t12 0t12 0t12 0t12 0", pen.DARK_BLUE, 1.8)
    + line("M-35-33q-2 8 1 14", pen.CLOUD, 2.4)
    + pair(at(24, -34, _WINDOW))
    + shape("M-11 0V-21a11 11 0 0 1 22 0V0Z", pen.DARK_RED, THIN)
    + shape("M-7.5 0V-21a7.5 7.5 0 0 1 15 0V0Z", pen.GOLD, NONE)
    + line("M0-28V0", pen.DARK_RED)
    + shape("M-44-79Q-40-67-26-67H26Q40-67 44-79C30-74 20-80 12-92H-12C-20-80-30-74-44-79Z", pen.RED)
    + line("M0-90V-71M-6-90Q-8-78-12-71M6-90Q8-78 12-71M-11-88Q-16-77-24-72M11-88Q16-77 24-72", pen.DARK_RED)
    + line("M-43-78Q-39-68-26-68H26Q39-68 43-78", pen.GOLD, 2)
    + disc(0, -97, 5.5, pen.GOLD)
    + shape("M-38-2H38L44 6Q0 12-44 6Z", pen.CLOUD)
    + line("M-38 4Q0 9 38 4", pen.BLUE, 1.4)
)

_BANNER = (
    rod("M0 0L3-70M7 0L13-68", pen.RED, 2.4)
    + shape("M3-64Q-12-68-26-60L-18-54-25-45Q-10-50 2-46Z", pen.GOLD)
    + at(-8, -50, dough(2), size=0.22)
)

_LAND = (
    at(112, 166, dough(0.5), size=2.1, wide=0.9)
    + at(246, 166, dough(0.55), size=1.8, wide=0.92)
    + at(288, 166, dough(), size=1.05)
    + at(178, 0, _tier(206, 112, 24), _tier(177, 160, 24), _leaves())
    + at(178, 152, _TEAPOT)
    + at(52, 168, _BANNER)
    + at(256, 74, _CLOUD, size=0.36)
    + at(84, 246, _CLOUD, size=0.9, wide=-1)
    + at(274, 248, _CLOUD, size=0.85)
)


def _fluted(fill: str) -> str:
    flutes = [(30 * cos(radians(a)), 30 * sin(radians(a))) for a in range(0, 360, 24)]
    return "".join(disc(x, y, 7, fill, edge) for edge in (pen.FULL, NONE) for x, y in flutes)


_EGG_TART = _fluted(pen.TAN) + disc(0, 0, 28, pen.GOLD, THIN) + line("M6-20Q16-17 20-8", pen.CLOUD, 3)
_MOONCAKE = (
    _fluted(pen.DARK_GOLD)
    + disc(0, 0, 28, pen.STRAW, THIN)
    + "".join(at(0, 0, line("M0-6Q-9-15 0-23Q9-15 0-6", pen.CURL, 1.6), turn=a) for a in range(0, 360, 60))
)


def _moonlit(drawing: str) -> str:
    """The land cools, and the lamps stay warm."""

    def cooled(colour: re.Match[str]) -> str:
        if colour[0] in (pen.GOLD, pen.INK, pen.RED):
            return colour[0]
        channels = zip(bytes.fromhex(colour[0][1:]), (0.74, 0.82, 0.97), strict=True)
        return "#" + bytes(round(value * share) for value, share in channels).hex()

    return re.sub("#[0-9a-f]{6}", cooled, drawing)


def pictures() -> dict[str, Image]:
    return {
        "steamer": pen.painted(ISLAND, 2, at(204, 44, _EGG_TART) + _LAND),
        "steamer-night": pen.painted(ISLAND, 2, at(204, 44, _MOONCAKE) + _moonlit(_LAND)),
    }
