"""The tray icon and its menu, which the pet also shows on a right click."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QAction, QCursor
from PySide6.QtWidgets import QApplication, QMenu, QSystemTrayIcon

from fangcun_desktop.bridge import protocol
from fangcun_desktop.settings.preferences import Preferences
from fangcun_desktop.system.base import Callback, System
from fangcun_desktop.windows.kinds import PANELS
from fangcun_desktop.windows.theme import style_sheet

SWITCHES = ("compact", "quiet", "locked", "click_through", "always_on_top")
"""The settings that the menu turns on and off."""

FOCUS_LENGTHS = (15, 25, 45, 60, 90)
"""The lengths of focus timer that the menu offers, in minutes."""

STYLE = """
QMenu { background: $paper; color: $text; border: 2px solid $ink; padding: 5px; font-size: 15px; }
QMenu::item { padding: 6px 24px 6px 12px; border-radius: 6px; }
QMenu::item:selected { background: #b6411f; color: #fff3d6; }
QMenu::separator { height: 1px; background: $rule; margin: 4px 8px; }
"""


class Tray(QObject):
    chosen = Signal(object)
    """Emitted with the `GlobalAction` of the menu item that the player chose."""
    toggled = Signal()
    """The player asked to show the pet if it is hidden, or hide it if it shows."""
    summoned = Signal()
    guide_skipped = Signal()
    message_clicked = Signal()

    def __init__(self, system: System, preferences: Preferences) -> None:
        super().__init__()
        self._system, self._preferences = system, preferences
        self._return_keyboard: Callback | None = None
        self.guiding = False
        """Whether the guide is running. Any thread may set it: it is read when the menu opens."""
        self._menu = QMenu()
        self._menu.setWindowTitle("fangcun menu")
        self._toggle = self._add(self.toggled.emit)
        self._menu.aboutToShow.connect(self._hide_items_that_need_a_tray)
        self._menu.aboutToShow.connect(self._offer_to_skip)
        self._menu.installEventFilter(self)
        self._labels = {f"shell.menu.{kind.name}": self._add_opener(kind.name) for kind in PANELS}
        self._menu.addSeparator()
        self._focus = self._menu.addMenu("")
        self._focus.setWindowTitle("fangcun focus menu")
        self._lengths = {minutes: self._add_focus(minutes, self._focus) for minutes in FOCUS_LENGTHS}
        self._end_focus = self._add_focus(None, self._menu)
        self._call_home = self._add(lambda: self.chosen.emit(protocol.CallHome(None)))
        self._labels["shell.menu.call_home"] = self._call_home
        self._switches = {name: self._add(partial(self._on_switch_toggled, name)) for name in SWITCHES}
        self._labels |= {f"shell.menu.{name}": action for name, action in self._switches.items()}
        self._menu.addSeparator()
        self._labels["guide.skip"] = self._add(self.guide_skipped.emit)
        self._labels["shell.menu.settings"] = self._add_opener("settings")
        self._labels["shell.menu.quit"] = self._add(lambda: self.chosen.emit(protocol.QuitGame()))
        self._icon = QSystemTrayIcon(QApplication.windowIcon(), self)
        self._icon.setContextMenu(self._menu)
        if not system.tray_click_opens_menu:
            self._icon.activated.connect(self._on_activated)
        self._icon.messageClicked.connect(self.message_clicked)

    def show(self) -> None:
        self._icon.show()

    def close(self) -> None:
        self._icon.hide()

    def update(self, pet_shows: bool, focus: protocol.FocusLeft | None) -> None:
        translator = self._preferences.translator
        self._menu.setStyleSheet(style_sheet(STYLE, self._preferences.dark))
        tip = translator.text("focus.left", minutes=focus.minutes) if focus else translator.text("game.title")
        self._icon.setToolTip(tip)
        self._focus.setTitle(translator.text("focus.menu"))
        self._focus.menuAction().setVisible(focus is None)
        for minutes, action in self._lengths.items():
            action.setText(translator.text("focus.length", minutes=minutes))
        self._end_focus.setText(translator.text("focus.menu_end", minutes=focus.minutes) if focus else "")
        self._end_focus.setVisible(focus is not None)
        self._call_home.setVisible(bool(self._preferences.settings.roaming))
        self._toggle.setText(translator.text("shell.menu.hide" if pet_shows else "shell.menu.show"))
        for name, action in self._switches.items():
            action.setCheckable(True)
            action.setChecked(getattr(self._preferences.settings, name))
        for key, action in self._labels.items():
            action.setText(translator.text(key))

    def pop_up(self) -> None:
        self._return_keyboard = self._system.lend_keyboard(self._menu.winId())
        self._menu.popup(QCursor.pos())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # `aboutToHide` would be too late: by then the system has activated another window.
        if event.type() == QEvent.Type.Close and self._return_keyboard:
            self._return_keyboard()
            self._return_keyboard = None
        return False

    def show_message(self, title: str, body: str) -> bool:
        """Show a message from the tray icon. Returns False if the desktop has no tray."""
        self._icon.showMessage(title, body, self._icon.icon())
        return QSystemTrayIcon.isSystemTrayAvailable()

    def _add(self, on_chosen: Callable[[], object], menu: QMenu | None = None) -> QAction:
        action = (menu or self._menu).addAction("")
        action.triggered.connect(lambda: on_chosen())
        return action

    def _add_opener(self, screen: str) -> QAction:
        return self._add(lambda: self.chosen.emit(protocol.OpenPanel(screen)))

    def _add_focus(self, minutes: int | None, menu: QMenu) -> QAction:
        return self._add(lambda: self.chosen.emit(protocol.SetFocus(minutes)), menu)

    def _on_switch_toggled(self, name: str) -> None:
        self.chosen.emit(protocol.ChangeSettings({name: self._switches[name].isChecked()}))

    def _hide_items_that_need_a_tray(self) -> None:
        """With no tray, hiding the pet or letting clicks through would leave nothing to click.

        Both stay in Settings, which has room to explain how to undo them.
        """
        for action in (self._toggle, self._switches["click_through"]):
            action.setVisible(QSystemTrayIcon.isSystemTrayAvailable())

    def _offer_to_skip(self) -> None:
        """Show "Skip" while the guide runs.

        The pet takes no keys, so only the menu offers it to a keyboard.
        """
        self._labels["guide.skip"].setVisible(self.guiding)

    def _on_activated(self, reason: QSystemTrayIcon.ActivationReason) -> None:
        if reason == QSystemTrayIcon.ActivationReason.Trigger:
            self.toggled.emit()
        elif reason == QSystemTrayIcon.ActivationReason.DoubleClick:  # its first click has just toggled
            self.summoned.emit()
