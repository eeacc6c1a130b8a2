"""Takes the game out of sight and hearing: the pet during another program's fullscreen, all on the hotkey."""

from PySide6.QtWidgets import QApplication

from fangcun_desktop.notifications.notifier import Notifier
from fangcun_desktop.windows.kinds import PET, WindowKind
from fangcun_desktop.windows.manager import WindowManager


class AutoHide:
    def __init__(self, stage: WindowManager, notifier: Notifier) -> None:
        self._windows, self._notifier = stage, notifier
        self._drawn = False
        self._fullscreen = False
        self._pet_summoned = False
        self._put_away: list[WindowKind] = []

    def toggle(self) -> None:
        self._drawn, self._pet_summoned = not self._drawn, False
        self._apply()
        if self._drawn:
            for menu_or_dialog in QApplication.topLevelWidgets():
                if menu_or_dialog.isVisible() and (
                    menu_or_dialog.inherits("QMenu") or menu_or_dialog.inherits("QDialog")
                ):
                    menu_or_dialog.close()

    def note_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen != self._fullscreen:
            self._fullscreen, self._pet_summoned = fullscreen, False
            self._apply()

    def open_for(self, kind: WindowKind) -> None:
        """The player has asked for a window, which outranks both reasons to hide it."""
        self._drawn = False
        self._pet_summoned |= kind is PET
        self._apply()

    def _apply(self) -> None:
        pet_hidden = self._drawn or (self._fullscreen and not self._pet_summoned)
        self._notifier.hold(self._drawn or self._fullscreen)
        for kind, window in self._windows.windows.items():
            hidden = pet_hidden if kind is PET else self._drawn
            window.mute(hidden)
            if hidden and window.wanted:
                self._put_away.append(kind)
                self._windows.hide(kind)
            elif not hidden and kind in self._put_away:
                self._put_away.remove(kind)
                self._windows.show(kind)
