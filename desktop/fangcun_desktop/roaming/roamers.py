"""Keeps a roamer for each companion whom the settings list as out, shown whenever the pet is."""

import logging
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QCursor, QGuiApplication

from fangcun_desktop.bridge.costume import Costume
from fangcun_desktop.roaming.ledges import Point
from fangcun_desktop.roaming.roamer import Roamer
from fangcun_desktop.roaming.terrain import Terrain
from fangcun_desktop.roaming.window import Appearance
from fangcun_desktop.settings.preferences import Preferences
from fangcun_desktop.system.base import System
from fangcun_desktop.windows.kinds import PET
from fangcun_desktop.windows.manager import WindowManager
from fangcun_desktop.windows.placement import Box

if TYPE_CHECKING:
    from fangcun_desktop.windows.window import Window

log = logging.getLogger(__name__)


def can_roam() -> bool:
    """Wayland lets no window place itself."""
    return not QGuiApplication.platformName().startswith("wayland")


class Roamers(QObject):
    listed = Signal(list)
    """Emitted with the ids that the settings should now list as out."""
    menu_requested = Signal()

    def __init__(self, system: System, preferences: Preferences, windows: WindowManager) -> None:
        super().__init__()
        self.compositor = True
        self._system, self._preferences, self._windows = system, preferences, windows
        self._roamers: dict[int, Roamer] = {}
        self._drops: dict[int, Point] = {}

    def send_out(self, disciple: int, dropped: bool) -> None:
        """One who was `dropped` falls from the pointer. Any other flies from the island."""
        if disciple in self._roamers:
            self._roamers[disciple].stay_out()
        elif disciple not in self._out and can_roam():
            if dropped:
                self._drops[disciple] = Point(QCursor.pos().x(), QCursor.pos().y())
            self.listed.emit([*self._out, disciple])

    def call_home(self, disciple: int | None) -> None:
        """With None, call everyone."""
        for each in self._out:
            if disciple in (None, each):
                if each in self._roamers:
                    self._roamers[each].call_home()
                else:
                    self._on_home(each)

    def dress(self, disciple: int, costume: Costume) -> None:
        """A roamer keeps its own copy of the clips, since the page may drop them or be unloaded."""
        sprites = self._pet.sprites
        if disciple not in self._out or sprites is None:
            return
        try:
            clips = sprites.clips.copy_of(costume.clips)
        except ValueError as error:
            log.warning("Ignored a message from a page: %s", error)
            return
        if disciple not in self._roamers:
            roamer = Roamer(self._system, self._terrain, self._island, self._drops.pop(disciple, None))
            roamer.came_home.connect(partial(self._on_home, disciple))
            roamer.menu_requested.connect(self.menu_requested)
            self._roamers[disciple] = roamer
        self._roamers[disciple].dress(costume, clips)
        self.refresh()

    def refresh(self) -> None:
        """Follow the settings and the pet."""
        if self._out and not can_roam():
            self.listed.emit([])
        for disciple, roamer in list(self._roamers.items()):
            if disciple in self._out:
                roamer.appear(self._appearance())
            elif self._roamers.pop(disciple, None):
                roamer.appear(None)

    def close(self) -> None:
        for roamer in self._roamers.values():
            roamer.appear(None)

    @property
    def _out(self) -> list[int]:
        return self._preferences.settings.roaming

    @cached_property
    def _terrain(self) -> Terrain:
        return Terrain(self._system.window_bounds(), lambda: (self._pet.box, self._scale()))

    @property
    def _pet(self) -> "Window":
        return self._windows.windows[PET]

    def _island(self) -> Box:
        """The part of the pet's window that shows, which in the compact form is far less than all of it."""
        box, drawn = self._pet.box, self._pet.drawn
        return drawn.moved(box.x, box.y) if drawn else box

    def _scale(self) -> float:
        return self._pet.box.width / PET.size[0]

    def _appearance(self) -> Appearance | None:
        if not self._pet.page.visible:
            return None
        settings = self._preferences.settings
        return Appearance(
            self._scale(),
            settings.opacity / 100,
            settings.always_on_top,
            settings.click_through,
            self.compositor,
        )

    def _on_home(self, disciple: int) -> None:
        self._drops.pop(disciple, None)
        self.listed.emit([each for each in self._out if each != disciple])
