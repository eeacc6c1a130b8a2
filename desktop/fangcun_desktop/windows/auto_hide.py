"""Hides and mutes the game: the pet while another program is fullscreen, and every window on the hotkey."""

from PySide6.QtWidgets import QApplication

from fangcun.text.notation import Language
from fangcun_desktop.notifications.notifier import Notifier
from fangcun_desktop.system.restart import Handover
from fangcun_desktop.windows.kinds import PET, WindowKind
from fangcun_desktop.windows.manager import WindowManager


class AutoHide:
    def __init__(self, windows: WindowManager, notifier: Notifier, handover: Handover | None) -> None:
        """The first call of `set_fullscreen` shows the pet, unless it is to stay hidden."""
        self._windows, self._notifier = windows, notifier
        self._hidden_by_hotkey = handover is not None and handover.hidden_by_hotkey
        self._fullscreen: bool | None = None
        self._pet_requested = False
        """The player asked for the pet during the present fullscreen, so it stays."""
        self._to_restore: list[WindowKind] = [PET] if handover is None or handover.pet_returns else []

    @property
    def hides_a_panel(self) -> bool:
        return any(kind is not PET for kind in self._to_restore)

    def handover(self, language: Language | None) -> Handover:
        return Handover(self._hidden_by_hotkey, PET in self._to_restore, language)

    def toggle(self) -> None:
        """The hotkey was pressed: hide every window, menu and dialog, or bring the windows back."""
        self._hidden_by_hotkey, self._pet_requested = not self._hidden_by_hotkey, False
        self._apply()
        if self._hidden_by_hotkey:
            for menu_or_dialog in QApplication.topLevelWidgets():
                if menu_or_dialog.isVisible() and (
                    menu_or_dialog.inherits("QMenu") or menu_or_dialog.inherits("QDialog")
                ):
                    menu_or_dialog.close()

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen != self._fullscreen:
            self._fullscreen, self._pet_requested = fullscreen, False
            self._apply()

    def open_for(self, kind: WindowKind) -> None:
        """The player has asked for a window, which overrides both the hotkey and a fullscreen program."""
        self._hidden_by_hotkey = False
        self._pet_requested |= kind is PET
        self._apply()

    def _apply(self) -> None:
        fullscreen = bool(self._fullscreen)
        pet_hidden = self._hidden_by_hotkey or (fullscreen and not self._pet_requested)
        self._notifier.hold(self._hidden_by_hotkey or fullscreen)
        for kind in dict.fromkeys([PET, *self._windows.windows]):
            hidden = pet_hidden if kind is PET else self._hidden_by_hotkey
            if window := self._windows.windows.get(kind):
                window.mute(hidden)
            if hidden and self._windows.shows(kind):
                self._to_restore.append(kind)
                self._windows.hide(kind)
            elif not hidden and kind in self._to_restore:
                self._to_restore.remove(kind)
                self._windows.show(kind)
