"""The windows that exist, and where and whether each one shows."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QApplication

from fangcun_desktop import placement
from fangcun_desktop.placement import Box
from fangcun_desktop.preferences import Preferences
from fangcun_desktop.shell.window import Window
from fangcun_desktop.system.base import System
from fangcun_desktop.windows import PET, WindowKind

SCREENS_SETTLE_MS = 500


class Stage(QObject):
    created = Signal(object)
    """A `Window`, before its page loads."""
    changed = Signal()
    """A window was shown or hidden."""

    def __init__(self, application: QApplication, system: System, preferences: Preferences) -> None:
        super().__init__()
        self.windows: dict[WindowKind, Window] = {}
        self._system = system
        self._preferences = preferences
        self._rescue = QTimer(self, singleShot=True, interval=SCREENS_SETTLE_MS)
        self._rescue.timeout.connect(self._bring_within_reach)
        application.screenAdded.connect(self._watch)
        application.screenRemoved.connect(lambda: self._rescue.start())
        for screen in application.screens():
            self._watch(screen)

    def shows(self, kind: WindowKind) -> bool:
        return kind in self.windows and self.windows[kind].shown

    def show(self, kind: WindowKind) -> Window:
        """The first time, this makes the window; after that it is reused."""
        if kind not in self.windows:
            return self._create(kind)
        window = self.windows[kind]
        if window.is_ready:
            if not window.shown:
                window.keep_on_top(self._on_top(kind))
                window.move(self._place(kind))
            window.show()
            self.changed.emit()
        return window

    def hide(self, kind: WindowKind) -> None:
        if self.shows(kind):
            self.windows[kind].hide()
            self.changed.emit()

    def apply_settings(self) -> None:
        for kind, window in self.windows.items():
            if window.is_ready:
                window.native.setWindowTitle(self._preferences.words.text(kind.title))
                window.keep_on_top(self._on_top(kind))

    def close(self) -> None:
        for window in self.windows.values():
            window.destroy()

    def _create(self, kind: WindowKind) -> Window:
        window = self.windows[kind] = Window(kind)
        window.ready.connect(partial(self.show, kind))
        window.dropped.connect(partial(self._remember, window))
        window.close_requested.connect(partial(self.hide, kind))
        window.state_changed.connect(self.changed)
        if kind is PET:
            window.appeared.connect(lambda: self._system.settle_pet(window.native.windowHandle().winId()))
        self.created.emit(window)
        window.create(self._preferences.words.text(kind.title))
        return window

    def _on_top(self, kind: WindowKind) -> bool:
        return kind is PET and self._preferences.settings.always_on_top

    def _place(self, kind: WindowKind) -> Box:
        """Where the player left it. Until they move a panel, it opens beside the pet."""
        screens = _screens()
        if (position := self._preferences.settings.positions.get(kind.name)) is not None:
            return placement.within_reach(Box(*position, *kind.size), screens)
        if kind is PET:
            return placement.corner(kind.size, screens[0])
        return placement.beside(self.windows[PET].box, kind.size, screens)

    def _remember(self, window: Window) -> None:
        box = placement.within_reach(window.box, _screens())
        window.move(box)
        positions = self._preferences.settings.positions
        # Moving the pet takes its panels along: they next open beside it again.
        kept = {} if window.kind is PET else positions
        self._preferences.change({"positions": {**kept, window.kind.name: (box.x, box.y)}})

    def _watch(self, screen: QScreen) -> None:
        screen.availableGeometryChanged.connect(lambda: self._rescue.start())

    def _bring_within_reach(self) -> None:
        for window in self.windows.values():
            if window.shown:
                window.move(placement.within_reach(window.box, _screens()))


def _screens() -> list[Box]:
    areas = [screen.availableGeometry() for screen in QGuiApplication.screens()]
    return [Box(area.x(), area.y(), area.width(), area.height()) for area in areas]
