"""One companion on the desktop: keeps their window where their wandering has taken them."""

import time
from collections.abc import Callable
from random import Random

from PySide6.QtCore import QObject, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QCursor

from fangcun_desktop.bridge.costume import Costume
from fangcun_desktop.bridge.stage import TICK_MS
from fangcun_desktop.roaming.ledges import Point
from fangcun_desktop.roaming.routes import Leg, Routes
from fangcun_desktop.roaming.terrain import Terrain
from fangcun_desktop.roaming.wanderer import Wanderer
from fangcun_desktop.roaming.window import Appearance, RoamerWindow
from fangcun_desktop.system.base import System
from fangcun_desktop.windows import xcb
from fangcun_desktop.windows.placement import Box
from fangcun_desktop.windows.sprites.clips import ClipStore

RESTING_MS, WALKING_MS, AIRBORNE_MS = 350, TICK_MS, 40
"""How often it is moved."""
LOOK_EVERY_S = 0.25
"""Asking where the pointer is means waiting for the window system, so a walker does not ask at each step."""


class Roamer(QObject):
    """No timer runs while it is hidden or still. Its window exists only while it shows."""

    came_home = Signal()
    menu_requested = Signal()

    def __init__(
        self, system: System, terrain: Terrain, island: Callable[[], Box], dropped_at: Point | None
    ) -> None:
        super().__init__()
        self._system, self._terrain, self._island, self._dropped_at = system, terrain, island, dropped_at
        self._chance = Random()
        self._wanderer = Wanderer(
            Point(*island().centre), Routes(self._chance, 1, 1), terrain.ledges, terrain.place_along
        )
        self._has_left = False
        self._dress: tuple[Costume, ClipStore] | None = None
        self._appearance: Appearance | None = None
        self._window: RoamerWindow | None = None
        self._playing: Leg | None = None
        self._outline: object = None
        self._outlined_at = 0.0
        self._pointer, self._looked_at = Point(0, 0), 0.0
        self._timer = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._step)

    def dress(self, costume: Costume, clips: ClipStore) -> None:
        before, self._dress = self._dress, (costume, clips)
        if self._window and before and (before[0].still, before[0].reach) == (costume.still, costume.reach):
            self._window.wear(clips)
            self._playing = None
            self._step()
        else:
            self._reopen()

    def appear(self, appearance: Appearance | None) -> None:
        """With None, hide."""
        if appearance != self._appearance:
            self._appearance = appearance
            self._reopen()
        elif self._window and self._is_still and not self._window.is_pressed:
            self._step()  # the screens or the pet may have moved

    def call_home(self) -> None:
        if self._window is None or self._is_still:
            self.came_home.emit()
        elif not self._wanderer.homeward:
            self._wanderer.go_home(Point(*self._island().centre), time.monotonic())
            self._step()

    def stay_out(self) -> None:
        if self._wanderer.homeward:
            self._wanderer.let_go(time.monotonic())

    @property
    def _is_still(self) -> bool:
        return self._dress is None or self._dress[0].still

    def _reopen(self) -> None:
        self._timer.stop()
        if self._window:
            self._window.hide()
            self._window.deleteLater()
        self._window = self._playing = None
        if self._dress and self._appearance:
            self._open(*self._dress, self._appearance)

    def _open(self, costume: Costume, clips: ClipStore, appearance: Appearance) -> None:
        wanderer, now = self._wanderer, time.monotonic()
        wanderer.routes = Routes(self._chance, appearance.scale, costume.step * 1000 / TICK_MS)
        if self._has_left:
            if not wanderer.homeward:
                wanderer.let_go(now)
        elif self._dropped_at:
            wanderer.hold(self._hanging_from(self._dropped_at), now)
            wanderer.let_go(now)
        else:
            wanderer.set_out(now)
        self._has_left = True
        window = self._window = RoamerWindow(clips, costume.reach, appearance)
        window.dragged.connect(self._on_dragged)
        window.dropped.connect(self._on_dropped)
        window.clicked.connect(self._on_clicked)
        window.menu_requested.connect(self.menu_requested)
        self._step()
        if self._window is window:  # that step may have brought it home
            window.show()
            if appearance.compositor:
                xcb.clear_until_painted(window)
            self._system.configure_pet_window(window.winId())

    def _step(self) -> None:
        wanderer, window, now = self._wanderer, self._window, time.monotonic()
        if window is None:
            return
        if wanderer.homeward and self._is_still:
            wanderer.is_home = True
        elif window.is_pressed:
            pass  # it waits to see whether it is being greeted or picked up
        elif self._is_still:
            wanderer.settle(self._terrain.floors(), now)
        else:
            wanderer.advance(now, self._look_for_pointer(now) if wanderer.is_at_ease else None)
            self._watch_footing(now)
        if wanderer.is_home:
            self.came_home.emit()
        else:
            self._show(window)

    def _look_for_pointer(self, now: float) -> Point:
        if now - self._looked_at >= LOOK_EVERY_S:
            pointer = QCursor.pos()
            self._pointer, self._looked_at = Point(pointer.x(), pointer.y()), now
        return self._pointer

    def _watch_footing(self, now: float) -> None:
        if now - self._outlined_at >= self._system.poll_interval_ms / 2000:
            before, self._outline = self._outline, self._terrain.outline(self._wanderer.perch)
            self._outlined_at = now
            if self._outline != before:
                self._wanderer.check_footing(now)

    def _show(self, window: RoamerWindow) -> None:
        assert self._dress
        wanderer, leg, costume = self._wanderer, self._wanderer.leg, self._dress[0]
        window.stand_at(wanderer.place)
        goes_on = self._playing and leg.act == self._playing.act and leg.act in ("dangle", "stand")
        if leg is not self._playing and not goes_on:
            clip = (
                self._chance.choice(costume.pastimes) if leg.act == "pastime" else getattr(costume, leg.act)
            )
            window.play(clip, wanderer.faces_left, costume.still)
        self._playing = leg
        interval = WALKING_MS if leg.act in ("walk", "land", "startled") else RESTING_MS
        if leg.act in ("fly", "dangle"):
            interval = AIRBORNE_MS
        if not costume.still and (interval != self._timer.interval() or not self._timer.isActive()):
            self._timer.start(interval)

    def _hanging_from(self, pointer: Point) -> Point:
        assert self._dress
        return Point(pointer.x, pointer.y + self._dress[0].grip * self._wanderer.routes.scale)

    def _on_dragged(self, pointer: QPoint) -> None:
        self._wanderer.hold(self._hanging_from(Point(pointer.x(), pointer.y())), time.monotonic())
        self._step()

    def _on_dropped(self, pointer: QPoint) -> None:
        if self._island().distance_to(pointer.x(), pointer.y()) == 0:
            self.came_home.emit()
        else:
            self._wanderer.let_go(time.monotonic())
            self._step()

    def _on_clicked(self) -> None:
        self._wanderer.greet(time.monotonic())
        self._step()
