"""When the island is on the screen with all of its figures, judged from the screen alone.

The island is filmed until it has settled. Its first whole picture is the first in which hardly a pixel has a
colour outside the range that the same pixel goes through afterwards.
"""

import functools
import time

from PIL import Image, ImageChops, ImageGrab

ISLAND = (404, 204, 784, 474)
"""Where a new pet stands on the benchmarks' screen, less the numbers under it."""
SETTLED_AFTER_S, FILM_S = 3, 6
PICTURE_EVERY_S = 0.02
TOLERANCE = 12
MOST_STRAY_PIXELS = 150
"""A missing disciple leaves several times as many."""
MOST_MOVING_SHARE = 0.25

Film = list[tuple[float, Image.Image]]


def film() -> Film:
    """Start it when the first of the pet shows. The times are on the monotonic clock."""
    pictures, end = [], time.monotonic() + FILM_S
    while time.monotonic() < end:
        picture = ImageGrab.grab(ISLAND)
        pictures.append((time.monotonic(), picture))
        time.sleep(PICTURE_EVERY_S)
    return pictures


def stray_pixels(pictures: Film) -> list[int]:
    settled = [picture for at, picture in pictures if at >= pictures[0][0] + SETTLED_AFTER_S]
    change = ImageChops.difference(settled[0], settled[-1]).convert("L")
    if sum(change.histogram()[TOLERANCE:]) > change.width * change.height * MOST_MOVING_SHARE:
        raise SystemExit(f"the island was still arriving after {SETTLED_AFTER_S} s: is the machine busy?")
    least, most = (functools.reduce(pick, settled) for pick in (ImageChops.darker, ImageChops.lighter))
    beyond = (
        ImageChops.add(ImageChops.subtract(least, picture), ImageChops.subtract(picture, most))
        for _, picture in pictures
    )
    return [sum(each.convert("L").histogram()[TOLERANCE:]) for each in beyond]


def whole_at(pictures: Film) -> float:
    strays = stray_pixels(pictures)
    return next(at for (at, _), stray in zip(pictures, strays, strict=True) if stray <= MOST_STRAY_PIXELS)
