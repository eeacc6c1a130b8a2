"""The windows that exist, and where and whether each one shows."""

from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QApplication

from fangcun_desktop import placement
from fangcun_desktop.placement import Box
from fangcun_desktop.preferences import Preferences
from fangcun_desktop.shell.window import Window
from fangcun_desktop.system.base import System
from fangcun_desktop.windows import PET, WindowKind

SCREENS_SETTLE_MS = 500
HARMLESS_OVERLAP = 5000
"""Square pixels: about the empty margin of the pet's window along one side."""


class Stage(QObject):
    created = Signal(object)
    """A `Window`, before its page loads."""
    changed = Signal()
    """A window was shown or hidden."""

    def __init__(self, application: QApplication, system: System, preferences: Preferences) -> None:
        super().__init__()
        self.windows: dict[WindowKind, Window] = {}
        self._placed: dict[WindowKind, Box] = {}
        self._system = system
        self._preferences = preferences
        self._rescue = QTimer(self, singleShot=True, interval=SCREENS_SETTLE_MS)
        self.changed.connect(self._stack)
        self._rescue.timeout.connect(self._bring_within_reach)
        application.screenAdded.connect(self._watch)
        application.screenRemoved.connect(lambda: self._rescue.start())
        for screen in application.screens():
            self._watch(screen)
        self._rescue.stop()

    def shows(self, kind: WindowKind) -> bool:
        return kind in self.windows and self.windows[kind].shown

    def show(self, kind: WindowKind) -> Window:
        """The first time, this makes the window; after that it is reused."""
        if kind not in self.windows:
            return self._create(kind)
        window = self.windows[kind]
        window.wanted = True
        if window.is_ready:
            if not window.shown:
                self._dress(window)
                self._placed.pop(kind, None)
                self._place(window)
            window.show()
            self.changed.emit()
        return window

    def hide(self, kind: WindowKind) -> None:
        if window := self.windows.get(kind):
            window.wanted = False
            if window.shown:
                window.hide()
                self.changed.emit()

    def apply_settings(self) -> None:
        for window in self._ready():
            self._dress(window)
            before, size = window.box, window.kind.size_at(self._zoom(window.kind))
            if window.kind is PET and before[2:] != size and PET.name in self._preferences.settings.positions:
                self._keep(PET, placement.resized(self._placed.get(PET, before), size, _screens()))
            self._place(window)
        self._stack()  # a larger pet may now reach over a panel

    def close(self) -> None:
        for window in self.windows.values():
            window.destroy()

    def _ready(self) -> list[Window]:
        return [window for window in self.windows.values() if window.is_ready]

    def _create(self, kind: WindowKind) -> Window:
        window = self.windows[kind] = Window(kind)
        window.wanted = True
        window.ready.connect(partial(self._on_ready, window))
        window.dropped.connect(partial(self._on_dropped, window))
        window.outline_changed.connect(partial(self._place, window))
        window.close_requested.connect(partial(self.hide, kind))
        window.state_changed.connect(self.changed)
        if kind is PET:
            window.appeared.connect(lambda: self._system.settle_pet(window.native.windowHandle().winId()))
        self.created.emit(window)
        window.create(self._preferences.words.text(kind.title))
        return window

    def _on_ready(self, window: Window) -> None:
        if window.wanted:
            self.show(window.kind)
        else:
            self._place(window)
            window.hide()
            self.changed.emit()

    def _dress(self, window: Window) -> None:
        settings = self._preferences.settings
        window.native.setWindowTitle(self._preferences.words.text(window.kind.title))
        if window.kind is PET:
            self._stack()
            window.set_flag(Qt.WindowType.WindowTransparentForInput, settings.click_through)
            window.native.setWindowOpacity(settings.opacity / 100)

    def _stack(self) -> None:
        """On a small screen the pet would cover part of a panel, so it stays behind until that closes."""
        pet = self.windows.get(PET)
        if pet is None or not pet.is_ready:
            return
        box = self._placed.get(PET, pet.box)
        covered = [
            window
            for kind, window in self.windows.items()
            if kind is not PET
            and window.shown
            and box.overlap(self._placed.get(kind, window.box)) > HARMLESS_OVERLAP
        ]
        was_on_top = pet.native.windowFlags() & Qt.WindowType.WindowStaysOnTopHint
        pet.set_flag(
            Qt.WindowType.WindowStaysOnTopHint, self._preferences.settings.always_on_top and not covered
        )
        if was_on_top:
            for window in covered:
                window.native.raise_()

    def _zoom(self, kind: WindowKind) -> float:
        settings = self._preferences.settings
        wanted = settings.size / 100 if kind is PET else 1
        at = None if kind is PET else self.windows[PET].box
        if position := settings.positions.get(kind.name):
            at = Box(*position, *kind.size_at(wanted))
        return placement.fitting_zoom(kind.size, wanted, at, _screens())

    def _place(self, window: Window) -> None:
        """Where the player left it, as far as today's screens allow. Until then a panel opens by the pet."""
        kind, screens = window.kind, _screens()
        if not screens or window.drag.is_under_way:
            return
        zoom = self._zoom(kind)
        window.set_zoom(zoom)
        size = kind.size_at(zoom)
        if position := self._preferences.settings.positions.get(kind.name):
            box = placement.within_reach(Box(*position, *size), screens, window.drawn)
        elif kind is PET:
            box = placement.corner(size, screens[0])
        elif kind in self._placed:
            box = placement.within_reach(Box(*self._placed[kind][:2], *size), screens)
        else:
            box = placement.beside(self.windows[PET].box, size, screens)
        # Only on a change, so as not to undo a move made through the window manager.
        if box != self._placed.get(kind):
            self._placed[kind] = box
            window.move(box)

    def _on_dropped(self, window: Window) -> None:
        box, screens = window.box, _screens()
        if self._preferences.settings.snap:
            box = placement.snapped(box, screens, window.drawn)
        self._keep(window.kind, placement.within_reach(box, screens, window.drawn))
        self._placed.pop(window.kind, None)
        self._place(window)
        self._stack()

    def _keep(self, kind: WindowKind, box: Box) -> None:
        # Moving the pet takes its panels along: they next open beside it again.
        kept = {} if kind is PET else self._preferences.settings.positions
        self._preferences.change({"positions": {**kept, kind.name: (box.x, box.y)}})

    def _watch(self, screen: QScreen) -> None:
        screen.geometryChanged.connect(lambda: self._rescue.start())
        screen.availableGeometryChanged.connect(lambda: self._rescue.start())
        self._rescue.start()

    def _bring_within_reach(self) -> None:
        for window in self._ready():
            self._place(window)
            if (placed := self._placed.get(window.kind)) and not window.drag.is_under_way:
                window.move(placed)  # the system may have moved it as the screens changed


def _screens() -> list[Box]:
    areas = [screen.availableGeometry() for screen in QGuiApplication.screens()]
    return [Box(area.x(), area.y(), area.width(), area.height()) for area in areas]
