"""How large a panel is, and how far its page is zoomed. Sizes are in device-independent pixels."""

import math
from typing import Literal

from fangcun_desktop.settings.settings import PanelZoom
from fangcun_desktop.windows.kinds import PET, WindowKind
from fangcun_desktop.windows.placement import MARGIN, Box

Size = tuple[int, int]
Edge = Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"]

ZOOM_STEPS = (80, 90, 100, 110, 125, 150, 175, 200, 250, 300)
USUAL_SCREEN = (1920, 1080)
"""On a larger screen, a panel's first size is larger in proportion."""


def first_size(kind: WindowKind, screen: Box) -> Size:
    """The size at which a panel first opens: its roomy size, reduced to leave the pet in sight."""
    scale = max(1, min(screen.width / USUAL_SCREEN[0], screen.height / USUAL_SCREEN[1]))
    width, height = kind.roomy_size or kind.size
    return (
        min(round(width * scale), screen.width - PET.size[0] - MARGIN),
        min(round(height * scale), screen.height - 2 * MARGIN),
    )


def least_size(kind: WindowKind, zoom: PanelZoom, screen: Box) -> Size:
    """The smallest size that fits a panel's layout at `zoom`, or at the most that the screen allows."""
    percent = min(100 if zoom == "auto" else zoom, _filling(kind.size, screen[2:]))
    return math.ceil(kind.size[0] * percent / 100), math.ceil(kind.size[1] * percent / 100)


def allowed_size(kind: WindowKind, wanted: Size, zoom: PanelZoom, screen: Box) -> Size:
    width, height = least_size(kind, zoom, screen)
    return min(max(wanted[0], width), screen.width), min(max(wanted[1], height), screen.height)


def page_zoom(kind: WindowKind, size: Size, zoom: PanelZoom) -> int:
    """The zoom of a panel's page, in percent.

    With "auto" it stays at 100 until the window passes its roomy size, and then grows with it.
    """
    wanted = max(100, _filling(kind.roomy_size or kind.size, size)) if zoom == "auto" else zoom
    return min(wanted, _filling(kind.size, size))


def zoom_step(percent: int, larger: bool) -> int:
    """The next step from `percent`, or the last one in that direction."""
    if larger:
        return next((step for step in ZOOM_STEPS if step > percent), ZOOM_STEPS[-1])
    return next((step for step in reversed(ZOOM_STEPS) if step < percent), ZOOM_STEPS[0])


def stretched(window: Box, edge: Edge, by: tuple[int, int], least: Size, screen: Box) -> Box:
    """The window after `edge` is dragged by the offset `by`. The opposite edges stay where they are."""
    across = by[0] * (("e" in edge) - ("w" in edge))
    down = by[1] * (("s" in edge) - ("n" in edge))
    width = min(max(window.width + across, least[0]), screen.width)
    height = min(max(window.height + down, least[1]), screen.height)
    x = window.x + window.width - width if "w" in edge else window.x
    y = window.y + window.height - height if "n" in edge else window.y
    return Box(x, y, width, height)


def _filling(page: Size, room: Size) -> int:
    """The largest zoom at which `page` fits, within the 25% to 500% that the web engine takes."""
    return min(max(25, min(room[0] * 100 // page[0], room[1] * 100 // page[1])), 500)
