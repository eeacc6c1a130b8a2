"""Where windows go on the screens, in device-independent pixels. The primary screen comes first."""

import math
from collections.abc import Sequence
from typing import NamedTuple

MARGIN = 16
SNAP_DISTANCE = 24


Rect = tuple[float, float, float, float]
"""The x, y, width and height that a page gives, in CSS pixels."""


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2

    def moved(self, across: int, down: int) -> "Box":
        return self._replace(x=self.x + across, y=self.y + down)

    def overlap(self, other: "Box") -> int:
        """The area that the two boxes share, in square pixels."""
        across = min(self.x + self.width, other.x + other.width) - max(self.x, other.x)
        down = min(self.y + self.height, other.y + other.height) - max(self.y, other.y)
        return max(0, across) * max(0, down)

    def distance_to(self, x: int, y: int) -> int:
        across = max(self.x - x, x - self.x - self.width, 0)
        down = max(self.y - y, y - self.y - self.height, 0)
        return across + down


def corner(size: tuple[int, int], screen: Box) -> Box:
    """The bottom right of the screen: where a new pet starts."""
    width, height = size
    x, y = screen.x + screen.width - width - MARGIN, screen.y + screen.height - height - MARGIN
    return _inside(Box(x, y, width, height), screen)


def within_reach(window: Box, screens: Sequence[Box], drawn: Box | None = None) -> Box:
    """Bring a window wholly onto the nearest screen if its centre is off every screen.

    Otherwise it may hang over an edge. `drawn` is the visible part of the window, measured from its top left
    corner. Only that part counts.
    """
    part = drawn.moved(window.x, window.y) if drawn else window
    screen = nearest(part, screens)
    back = part if screen.distance_to(*part.centre) == 0 else _inside(part, screen)
    return window.moved(back.x - part.x, back.y - part.y)


def snapped(window: Box, screens: Sequence[Box], drawn: Box | None = None) -> Box:
    """Move a window flush with any edge of the screen that it is near, on either side of that edge."""
    part = drawn.moved(window.x, window.y) if drawn else window
    screen = nearest(part, screens)

    def pull(to_start: int, spare: int) -> int:
        gap = min(to_start, to_start + spare, key=abs)
        return gap if abs(gap) <= SNAP_DISTANCE else 0

    return window.moved(
        pull(screen.x - part.x, screen.width - part.width),
        pull(screen.y - part.y, screen.height - part.height),
    )


def inside(window: Box, screens: Sequence[Box]) -> Box:
    return _inside(window, nearest(window, screens))


def resized(window: Box, size: tuple[int, int], screens: Sequence[Box]) -> Box:
    """Give a window a new size, keeping in place the corner that is nearest to a corner of its screen."""
    width, height = size
    (x, y), (middle_x, middle_y) = window.centre, nearest(window, screens).centre
    across = window.width - width if x >= middle_x else 0
    down = window.height - height if y >= middle_y else 0
    return Box(window.x + across, window.y + down, width, height)


def fitting_zoom(size: tuple[int, int], wanted: float, at: Box | None, screens: Sequence[Box]) -> float:
    """The zoom `wanted`, reduced if a window of `size` at `at` would outgrow its screen."""
    screen = nearest(at, screens) if at else screens[0]
    return max(0.25, min(wanted, screen.width / size[0], screen.height / size[1]))


def beside(pet: Box, size: tuple[int, int], screens: Sequence[Box]) -> Box:
    """A place for a panel next to the pet, on the side with more room."""
    width, height = size
    screen = nearest(pet, screens)
    x = pet.x - width if pet.centre[0] >= screen.centre[0] else pet.x + pet.width
    return _inside(Box(x, pet.centre[1] - height // 2, width, height), screen)


def pixels_under(rect: Rect, zoom: float, size: tuple[int, int]) -> Box | None:
    """Every pixel of a window of `size` that the rectangle touches; None if it touches none."""
    right, bottom = size
    x, y, width, height = (min(max(number, -1e6), 1e6) * zoom for number in rect)
    left, top = math.floor(min(max(x, 0), right)), math.floor(min(max(y, 0), bottom))
    across = math.ceil(min(max(x + width, 0), right)) - left
    down = math.ceil(min(max(y + height, 0), bottom)) - top
    return Box(left, top, across, down) if across > 0 and down > 0 else None


def nearest(window: Box, screens: Sequence[Box]) -> Box:
    return min(screens, key=lambda screen: screen.distance_to(*window.centre))


def _inside(window: Box, screen: Box) -> Box:
    """Move a window wholly onto `screen`. If it is too large, its top left corner stays on the screen."""
    return window._replace(
        x=max(screen.x, min(window.x, screen.x + screen.width - window.width)),
        y=max(screen.y, min(window.y, screen.y + screen.height - window.height)),
    )
