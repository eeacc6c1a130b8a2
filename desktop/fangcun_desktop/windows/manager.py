"""The windows that exist, and where, how large and whether each one shows."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QApplication

from fangcun_desktop.bridge.protocol import ShellFrame
from fangcun_desktop.settings.preferences import Preferences
from fangcun_desktop.system.base import System
from fangcun_desktop.windows import placement, sizing, wayland, xcb
from fangcun_desktop.windows.drag import DragStep
from fangcun_desktop.windows.kinds import PET, WindowKind
from fangcun_desktop.windows.placement import Box

if TYPE_CHECKING:
    from fangcun_desktop.windows.window import Window

SCREENS_SETTLE_MS = 500
RESTORE_AFTER = 10
"""How many pixels a maximised panel must be dragged before it returns to its own size."""
HARMLESS_OVERLAP = 5000
"""The pet may overlap a panel by this many square pixels: about the empty margin along one side of it."""


class WindowManager(QObject):
    created = Signal(object)
    """Emitted with each new `Window`, before any message of its page is passed on."""
    changed = Signal()
    """A window was shown or hidden."""

    def __init__(self, application: QApplication, system: System, preferences: Preferences) -> None:
        super().__init__()
        self.windows: dict[WindowKind, Window] = {}
        self._placed: dict[WindowKind, Box] = {}
        """Where each window was last told to go. The system may not have moved it there yet."""
        self._recovering = False
        self._system = system
        self._preferences = preferences
        self._screens_changed_timer = QTimer(self, singleShot=True, interval=SCREENS_SETTLE_MS)
        self.changed.connect(self._update_stacking)
        self._screens_changed_timer.timeout.connect(self._bring_within_reach)
        application.screenAdded.connect(self._watch_screen)
        application.screenRemoved.connect(lambda: self._screens_changed_timer.start())
        for screen in application.screens():
            self._watch_screen(screen)
        self._screens_changed_timer.stop()

    def shows(self, kind: WindowKind) -> bool:
        return kind in self.windows and self.windows[kind].shown

    def show(self, kind: WindowKind) -> Window:
        """Show the window of this kind. It is created the first time, and reused after that."""
        window = self.windows.get(kind) or self._create(kind)
        if window.is_ready:
            if not window.shown:
                self._apply_appearance(window)
                self._placed.pop(kind, None)
                self._place(window)
            elif kind is not PET:
                self._system.bring_to_this_workspace(window.native.windowHandle().winId())
            window.show()
            if self._system.has_compositor():
                xcb.clear_until_painted(window.native)
            self.changed.emit()
        return window

    def hide(self, kind: WindowKind) -> None:
        if self.shows(kind):
            self.windows[kind].hide()
            self.changed.emit()

    def recover_pet(self) -> None:
        """Show Desktop may leave the pet minimised, and it has no taskbar button to restore it with.

        It asks once, since some window managers keep a window minimised on purpose.
        """
        lost = self.shows(PET) and self.windows[PET].native.isMinimized()
        if not lost:
            self._recovering = False
        elif not (self._recovering or self._system.is_showing_desktop()):
            self._recovering = True
            self.windows[PET].hide()  # restoring it in place would take the focus
            self.show(PET)

    def apply_settings(self) -> None:
        for window in self._ready():
            self._apply_appearance(window)
            before, size = window.box, PET.size_at(self._pet_zoom())
            if window.kind is PET and before[2:] != size and PET.name in self._preferences.settings.positions:
                self._remember_position(
                    PET, placement.resized(self._placed.get(PET, before), size, _screens())
                )
            self._place(window)
        self._update_stacking()  # a larger pet may now reach over a panel

    def begin_move(self, window: Window) -> None:
        if wayland.is_native():
            window.drag.hand_to_system()
        else:
            window.drag.begin(partial(self._on_moved, window), partial(self._on_dropped, window))

    def begin_resize(self, window: Window, edge: sizing.Edge) -> None:
        if wayland.is_native() and edge not in ("e", "se", "s"):  # the others would move the window too
            return
        if window.kind is not PET and not self._is_maximised(window.kind):
            window.drag.begin(partial(self._on_stretched, window, edge), partial(self._on_resized, window))

    def toggle_maximised(self, window: Window) -> None:
        if window.kind is not PET:
            if not self._is_maximised(window.kind):
                self._remember_position(window.kind, window.box)  # restoring the panel returns it here
            self._set_maximised(window.kind, not self._is_maximised(window.kind))
            self._place(window)
            self._update_stacking()

    def close(self) -> None:
        for window in self.windows.values():
            window.destroy()

    def _ready(self) -> list[Window]:
        return [window for window in self.windows.values() if window.is_ready]

    def _create(self, kind: WindowKind) -> Window:
        # Imported only now, since it loads the web engine, which a doze does without.
        from fangcun_desktop.windows.window import Window

        window = Window(kind)
        self.adopt(window)
        window.create(self._preferences.translator.text(kind.title))
        return window

    def adopt(self, window: Window) -> None:
        """Take charge of a window that has not been shown yet."""
        kind = window.kind
        self.windows[kind] = window
        window.outline_changed.connect(partial(self._place, window))
        window.close_requested.connect(partial(self.hide, kind))
        window.state_changed.connect(self.changed)
        if kind is PET:
            window.appeared.connect(
                lambda: self._system.configure_pet_window(window.native.windowHandle().winId())
            )
        self.created.emit(window)

    def _apply_appearance(self, window: Window) -> None:
        settings = self._preferences.settings
        window.native.setWindowTitle(self._preferences.translator.text(window.kind.title))
        if window.kind is PET:
            self._update_stacking()
            click_through = Qt.WindowType.WindowTransparentForInput
            ending = window.native.windowFlags() & click_through and not settings.click_through
            window.set_flag(click_through, settings.click_through)
            if ending and self._system.click_through_spoils_window:
                window.rebuild()
            window.native.setWindowOpacity(settings.opacity / 100)

    def _update_stacking(self) -> None:
        """Keep the pet on top if the settings say so, except while it would cover part of an open panel."""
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

    def _pet_zoom(self) -> float:
        settings = self._preferences.settings
        wanted, position = settings.size / 100, settings.positions.get(PET.name)
        at = Box(*position, *PET.size_at(wanted)) if position else None
        return placement.fitting_zoom(PET.size, wanted, at, _screens())

    def _place(self, window: Window) -> None:
        """Size the window and put it where the player left it, as far as the present screens allow."""
        kind, screens = window.kind, _screens()
        if not screens or window.drag.is_under_way:
            return
        if kind is PET:
            zoom = self._pet_zoom()
            window.resize(PET.size_at(zoom), zoom)
            box = self._pet_box(screens, window.drawn)
        else:
            box = self._panel_box(kind, screens)
            if self._is_maximised(kind):
                box = placement.nearest(box, screens)
            self._resize_panel(window, box[2:])
        # Move only on a change, so as not to undo a move made through the system's window manager.
        if box != self._placed.get(kind):
            self._placed[kind] = box
            window.move(box)

    def _pet_box(self, screens: list[Box], drawn: Box | None) -> Box:
        size = PET.size_at(self._pet_zoom())
        if position := self._preferences.settings.positions.get(PET.name):
            return placement.within_reach(Box(*position, *size), screens, drawn)
        return placement.corner(size, screens[0])

    def _panel_box(self, kind: WindowKind, screens: list[Box]) -> Box:
        """Where a panel belongs when it is not maximised.

        Until the player moves it, that is beside the pet.
        """
        settings, placed = self._preferences.settings, self._placed.get(kind)
        pet = self.windows[PET].box if PET in self.windows else self._pet_box(screens, None)
        position = settings.positions.get(kind.name) or (placed[:2] if placed else None)
        chosen = settings.sizes.get(kind.name)
        screen = placement.nearest(Box(*position, *(chosen or kind.size)) if position else pet, screens)
        wanted = chosen or sizing.first_size(kind, screen)
        size = sizing.allowed_size(kind, wanted, settings.panel_zoom, screen)
        if position is None:
            return placement.beside(pet, size, screens)
        box = Box(*position, *size)
        # It may hang over an edge where the player dragged it, unless the zoom or the screen has resized it.
        as_left = chosen or sizing.allowed_size(kind, wanted, "auto", screen)
        if kind.name in settings.positions and size == as_left:
            return placement.within_reach(box, screens)
        return placement.inside(box, [screen])

    def _resize_panel(self, window: Window, size: sizing.Size) -> None:
        zoom = sizing.page_zoom(window.kind, size, self._preferences.settings.panel_zoom)
        window.resize(size, zoom / 100)
        window.page.set_frame(ShellFrame(self._is_maximised(window.kind), zoom))

    def _is_maximised(self, kind: WindowKind) -> bool:
        return kind is not PET and kind.name in self._preferences.settings.maximised

    def _set_maximised(self, kind: WindowKind, on: bool) -> None:
        others = [name for name in self._preferences.settings.maximised if name != kind.name]
        self._preferences.change({"maximised": [*others, kind.name] if on else others})

    def _on_moved(self, window: Window, step: DragStep) -> None:
        if self._is_maximised(window.kind):
            if max(map(abs, step.by)) < RESTORE_AFTER:
                return
            self._set_maximised(window.kind, False)
            self._resize_panel(window, self._panel_box(window.kind, _screens())[2:])
        # If the panel has just shrunk, keep the pointer at the same fraction of its title bar.
        share = (step.pressed_at[0] - step.window.x) / step.window.width
        shift = round(share * (step.window.width - window.box.width))
        window.move(step.window.moved(step.by[0] + shift, step.by[1]))

    def _on_stretched(self, window: Window, edge: sizing.Edge, step: DragStep) -> None:
        screen = placement.nearest(step.window, _screens())
        least = sizing.least_size(window.kind, self._preferences.settings.panel_zoom, screen)
        box = sizing.stretched(step.window, edge, step.by, least, screen)
        self._resize_panel(window, box[2:])
        window.move(box)
        self._placed[window.kind] = box

    def _on_resized(self, window: Window) -> None:
        box = self._placed[window.kind]
        self._preferences.change({"sizes": {**self._preferences.settings.sizes, window.kind.name: box[2:]}})
        self._remember_position(window.kind, box)
        self._place(window)
        self._update_stacking()

    def _on_dropped(self, window: Window) -> None:
        if self._is_maximised(window.kind):
            return
        box, screens = window.box, _screens()
        if self._preferences.settings.snap:
            box = placement.snapped(box, screens, window.drawn)
        self._remember_position(window.kind, placement.within_reach(box, screens, window.drawn))
        self._placed.pop(window.kind, None)
        self._place(window)
        self._update_stacking()

    def _remember_position(self, kind: WindowKind, box: Box) -> None:
        # Moving the pet takes its panels along: they next open beside it again.
        kept = {} if kind is PET else self._preferences.settings.positions
        self._preferences.change({"positions": {**kept, kind.name: (box.x, box.y)}})

    def _watch_screen(self, screen: QScreen) -> None:
        screen.geometryChanged.connect(lambda: self._screens_changed_timer.start())
        screen.availableGeometryChanged.connect(lambda: self._screens_changed_timer.start())
        self._screens_changed_timer.start()

    def _bring_within_reach(self) -> None:
        for window in self._ready():
            self._place(window)
            if (placed := self._placed.get(window.kind)) and not window.drag.is_under_way:
                window.move(placed)  # the system may have moved it as the screens changed


def _screens() -> list[Box]:
    areas = [screen.availableGeometry() for screen in QGuiApplication.screens()]
    return [Box(area.x(), area.y(), area.width(), area.height()) for area in areas]
