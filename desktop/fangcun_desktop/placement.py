"""Where windows go on the screens, in device-independent pixels. The primary screen comes first."""

from collections.abc import Sequence
from typing import NamedTuple

MARGIN = 16


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2

    def distance_to(self, x: int, y: int) -> int:
        across = max(self.x - x, x - self.x - self.width, 0)
        down = max(self.y - y, y - self.y - self.height, 0)
        return across + down


def corner(size: tuple[int, int], screen: Box) -> Box:
    """The bottom right of the screen: where a new pet starts."""
    width, height = size
    x, y = screen.x + screen.width - width - MARGIN, screen.y + screen.height - height - MARGIN
    return _inside(Box(x, y, width, height), screen)


def within_reach(window: Box, screens: Sequence[Box]) -> Box:
    """A window may hang over an edge, but once its centre is off every screen it comes wholly back."""
    screen = _nearest(window, screens)
    return window if screen.distance_to(*window.centre) == 0 else _inside(window, screen)


def beside(pet: Box, size: tuple[int, int], screens: Sequence[Box]) -> Box:
    """Next to the pet, on the side with more room."""
    width, height = size
    screen = _nearest(pet, screens)
    x = pet.x - width if pet.centre[0] >= screen.centre[0] else pet.x + pet.width
    return _inside(Box(x, pet.centre[1] - height // 2, width, height), screen)


def _nearest(window: Box, screens: Sequence[Box]) -> Box:
    return min(screens, key=lambda screen: screen.distance_to(*window.centre))


def _inside(window: Box, screen: Box) -> Box:
    """A window larger than the screen keeps its top left corner on it."""
    return window._replace(
        x=max(screen.x, min(window.x, screen.x + screen.width - window.width)),
        y=max(screen.y, min(window.y, screen.y + screen.height - window.height)),
    )
