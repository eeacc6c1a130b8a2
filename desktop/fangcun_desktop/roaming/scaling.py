"""Converts between device pixels and Qt's units. Imports no Qt.

Qt leaves each screen's corner where the system has it, and scales lengths from there. So in its units, scaled
screens that touch have a gap between them.
"""

from collections.abc import Sequence
from typing import NamedTuple

from fangcun_desktop.roaming.ledges import Point
from fangcun_desktop.roaming.routes import Leg
from fangcun_desktop.windows.placement import Box


class Screen(NamedTuple):
    box: Box
    """In Qt's units."""
    ratio: float

    def scaled(self, point: Point, by: float) -> Point:
        return Point(self.box.x + (point.x - self.box.x) * by, self.box.y + (point.y - self.box.y) * by)


def in_qt_units(window: Box, screens: Sequence[Screen]) -> Box:
    screen = _screen_at_pixel(Point(*window.centre), screens)
    x, y = screen.scaled(Point(window.x, window.y), 1 / screen.ratio)
    return Box(round(x), round(y), round(window.width / screen.ratio), round(window.height / screen.ratio))


def across_screens(leg: Leg, seconds: float, screens: Sequence[Screen]) -> Point:
    """The place along a leg, traced in device pixels so that it crosses between screens without a jump."""
    traced = leg._replace(start=_in_pixels(leg.start, screens), end=_in_pixels(leg.end, screens))
    pixel = traced.place_after(seconds)
    screen = _screen_at_pixel(pixel, screens)
    return screen.scaled(pixel, 1 / screen.ratio)


def _in_pixels(point: Point, screens: Sequence[Screen]) -> Point:
    screen = min(screens, key=lambda each: each.box.distance_to(round(point.x), round(point.y)))
    return screen.scaled(point, screen.ratio)


def _screen_at_pixel(pixel: Point, screens: Sequence[Screen]) -> Screen:
    def distance(screen: Screen) -> int:
        x, y = screen.scaled(pixel, 1 / screen.ratio)
        return screen.box.distance_to(round(x), round(y))

    return min(screens, key=distance)
