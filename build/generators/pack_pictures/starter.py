"""The pictures of `pack new`: few shapes and flat colours, which a paint bucket is enough to change."""

from PIL.Image import Image

from generators.pack_pictures import pen
from generators.pack_pictures.pen import NONE, THIN, at, disc, line, oval, pair, rod, shape
from generators.pack_pictures.steamer import ISLAND

FRAME: pen.Box = (-32, -60, 64, 64)
THING: pen.Box = (-24, -44, 48, 48)


def _friend(stride: float = 0) -> str:
    return (
        oval(-7 + 4 * stride, -3, 5, 3, pen.WATER)
        + oval(7 - 2 * stride, -3 - 2 * abs(stride), 5, 3, pen.WATER)
        + at(
            0,
            0,
            pair(disc(13, -46, 6, pen.WATER)),
            shape("M0-48C16-48 21-36 21-24S14-5 0-5-21-12-21-24-16-48 0-48Z", pen.WATER),
            pair(oval(7.5, -30, 2.3, 3, pen.INK, NONE), oval(13, -25, 3, 1.9, pen.BLUSH, NONE)),
            line("M-2.4-25Q0-22.4 2.4-25", width=1.2),
            turn=3 * stride,
        )
    )


_HAT = shape("M-11-12Q-12-30 0-30T11-12Z", pen.RED) + oval(0, -12, 18, 3.6, pen.GOLD)
_FLOWER = (
    rod("M0-12V-26", pen.GREEN, 2)
    + "".join(at(0, -31, disc(0, -6, 4.4, pen.BLUSH), turn=turn) for turn in range(0, 360, 72))
    + disc(0, -31, 3.6, pen.GOLD, THIN)
    + shape("M-10-13H10L7 0H-7Z", pen.TAN)
)
_ISLAND = at(
    178,
    177,
    shape("M-160 0Q-140 50-70 66Q0 100 70 66Q140 50 160 0Z", pen.TAN),
    shape("M-120-16Q-80-110-30-30ZM20-30Q80-96 124-16Z", pen.GREEN),
    oval(0, 0, 162, 38, pen.LAWN),
    shape("M-34-76H34V-26H-34Z", pen.PAPER),
    shape("M-48-74L0-122 48-74Z", pen.RED),
    shape("M-9-26V-48a9 9 0 0 1 18 0V-26Z", pen.GOLD, THIN),
)


def pictures() -> dict[str, Image]:
    return {
        "stand": pen.painted(FRAME, 4, _friend()),
        "walk": pen.painted(FRAME, 4, _friend(1), _friend(-1)),
        "hat": pen.painted(THING, 4, _HAT),
        "decoration": pen.painted(THING, 4, _FLOWER),
        "island": pen.painted(ISLAND, 2, _ISLAND),
        "card": pen.painted((-48, -62, 96, 72), 2.5, _friend() + at(0, -37, _HAT, size=0.7)),
    }
