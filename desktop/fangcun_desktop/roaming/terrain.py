"""Surveys the real desktop for ledges, and notices cheaply when they may have changed."""

from collections.abc import Callable

from PySide6.QtCore import QRect
from PySide6.QtGui import QGuiApplication

from fangcun_desktop.roaming.ledges import Ledge, Point, find_ledges
from fangcun_desktop.roaming.routes import Leg
from fangcun_desktop.roaming.scaling import Screen, across_screens, in_qt_units
from fangcun_desktop.system.base import Bounds, WindowBounds
from fangcun_desktop.windows.placement import Box

FRONT_WINDOWS = 8
"""Only so many are considered, since each costs several calls to the system."""


class Terrain:
    """`pet` gives the pet's place and its scale. Without `windows` there are only the screens' floors."""

    def __init__(self, windows: WindowBounds | None, pet: Callable[[], tuple[Box, float]]) -> None:
        self._windows, self._pet = windows, pet

    def floors(self) -> list[Ledge]:
        return find_ledges(_work_areas(), {}, *self._pet())

    def ledges(self) -> list[Ledge]:
        return find_ledges(_work_areas(), self._front_windows(), *self._pet())

    def outline(self, perch: int | None) -> object:
        """Differs when the screens or the pet have moved, or `perch` has moved or been covered."""
        around: tuple[list[int], Bounds | None] | None = None
        if self._windows and perch is not None:
            around = self._windows.front_to_back(), self._windows.bounds(perch)
        return _work_areas(), self._pet(), around

    def place_along(self, leg: Leg, seconds: float) -> Point:
        return across_screens(leg, seconds, self._screens())

    def _screens(self) -> list[Screen]:
        scaled = self._windows is None or self._windows.in_device_pixels
        return [
            Screen(_box(each.geometry()), each.devicePixelRatio() if scaled else 1)
            for each in QGuiApplication.screens()
        ]

    def _front_windows(self) -> dict[int, Box]:
        found: dict[int, Box] = {}
        if self._windows is None:
            return found
        screens = self._screens()
        for window in self._windows.front_to_back():
            if bounds := self._windows.bounds(window):
                found[window] = in_qt_units(Box(*bounds), screens)
            if len(found) == FRONT_WINDOWS:
                break
        return found


def _work_areas() -> list[Box]:
    return [_box(screen.availableGeometry()) for screen in QGuiApplication.screens()]


def _box(rect: QRect) -> Box:
    return Box(rect.x(), rect.y(), rect.width(), rect.height())
