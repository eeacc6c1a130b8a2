"""Where on the desktop a roamer can stand, in device-independent pixels. Imports no Qt."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from fangcun_desktop.windows.placement import Box

HEIGHT = 76
"""The room that a figure needs above its feet, at a scale of 1."""
HALF_WIDTH = 34


class Point(NamedTuple):
    x: float
    y: float


class Ledge(NamedTuple):
    """A level stretch. The feet may be anywhere from `left` to `right`."""

    y: float
    left: float
    right: float
    window: int | None = None
    """The window whose top it is. Without one it is a screen's floor, which is the top of the taskbar."""

    def nearest_to(self, x: float) -> Point:
        return Point(min(max(x, self.left), self.right), self.y)

    def holds(self, point: Point) -> bool:
        return math.dist(self.nearest_to(point.x), point) < 1


def find_ledges(screens: Sequence[Box], windows: Mapping[int, Box], pet: Box, scale: float) -> list[Ledge]:
    """The floor of each screen, and the uncovered top of each window that has room above it.

    `windows` run from front to back. No ledge passes in front of the pet, unless it leaves no other.
    """
    height, margin = HEIGHT * scale, HALF_WIDTH * scale
    floors = [_floor(screen, margin) for screen in screens]
    found = _clear_of(pet, floors, height, margin)
    in_front = [pet]
    for window, box in windows.items():
        tops = [
            Ledge(box.y, max(box.x, screen.x) + margin, min(_right(box), _right(screen)) - margin, window)
            for screen in screens
            if screen.y + height <= box.y < screen.y + screen.height
        ]
        for cover in in_front:
            tops = _clear_of(cover, tops, height, margin)
        found += tops
        in_front.append(box)
    return found or floors


def _right(box: Box) -> int:
    return box.x + box.width


def _floor(screen: Box, margin: float) -> Ledge:
    inset = min(margin, screen.width / 2)
    return Ledge(screen.y + screen.height, screen.x + inset, _right(screen) - inset)


def _clear_of(cover: Box, ledges: list[Ledge], height: float, margin: float) -> list[Ledge]:
    """What is left of the ledges where a figure would not stand in front of `cover`."""
    parts = []
    for ledge in ledges:
        if cover.y < ledge.y < cover.y + cover.height + height:
            parts.append(ledge._replace(right=min(ledge.right, cover.x - margin)))
            parts.append(ledge._replace(left=max(ledge.left, _right(cover) + margin)))
        else:
            parts.append(ledge)
    return [part for part in parts if part.left <= part.right]
