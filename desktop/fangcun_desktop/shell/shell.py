"""Joins the runtime, the windows, the tray and notifications, and carries out the pages' actions."""

import logging
from collections.abc import Sequence
from functools import partial
from typing import assert_never

import msgspec
from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer
from PySide6.QtWidgets import QApplication

from fangcun.game.absence import Absence
from fangcun.game.game import Game
from fangcun.kernel.messages import Message
from fangcun.kernel.records import Event
from fangcun.runtime.listener import Listener
from fangcun.runtime.runtime import Runtime
from fangcun.storage.folder import DataFolder
from fangcun_desktop import knock, notices, protocol
from fangcun_desktop.bridge import Bridge
from fangcun_desktop.preferences import Preferences
from fangcun_desktop.shell import engine
from fangcun_desktop.shell.file_dialogs import FileDialogs
from fangcun_desktop.shell.notifier import Notifier
from fangcun_desktop.shell.stage import Stage
from fangcun_desktop.shell.tray import Tray
from fangcun_desktop.shell.window import Window
from fangcun_desktop.system.base import System
from fangcun_desktop.windows import PET, panel_for

log = logging.getLogger(__name__)

WATCHED_TICK_S = 1
HIDDEN_TICK_S = 10


class Shell(QObject, Listener):
    """Its `Listener` methods run on the runtime's worker, and the rest on the window thread."""

    def __init__(
        self, application: QApplication, system: System, folder: DataFolder, preferences: Preferences
    ) -> None:
        super().__init__()
        self.runtime = Runtime(folder, self)
        self._folder = folder
        self._preferences = preferences
        self._bridge = Bridge(self.runtime, preferences)
        self._bridge.errands.ask_for_file = FileDialogs(self, preferences).ask
        self._notifier = Notifier(system, preferences)
        self._stage = Stage(application, system, preferences)
        self._tray = Tray(preferences)
        self._door = QFileSystemWatcher(self)

        self._stage.created.connect(self._connect_page)
        self._stage.changed.connect(self._on_stage_changed)
        self._tray.chosen.connect(self._act)
        self._tray.toggled.connect(self._toggle_pet)
        self._tray.summoned.connect(partial(self._stage.show, PET))
        self._notifier.left_to_tray.connect(self._tray.tell)
        self._door.directoryChanged.connect(self._answer_door)

    def run(self) -> None:
        """Show the pet until the player quits. The runtime must have started; it is stopped, which saves."""
        try:
            knock.answer(self._folder)
            self._door.addPath(str(knock.door(self._folder)))
            self._stage.show(PET)
            QTimer.singleShot(0, self._tray.show)
            engine.run_until_quit()
        finally:
            self.runtime.stop()
            self._notifier.close()
            self._tray.close()
            self._stage.close()

    def on_update(self, game: Game, events: Sequence[Event]) -> None:
        self._bridge.publish(game, events)
        for notice in notices.for_events(events, self._preferences.words):
            self._notifier.post(notice)

    def on_return(self, absence: Absence) -> None:
        self._notifier.post(notices.for_return(absence, self._preferences.words))

    def on_trouble(self, problem: Message) -> None:
        self._notifier.warn(notices.for_trouble(problem, self._preferences.words))

    def _connect_page(self, window: Window) -> None:
        self._bridge.pages.append(window.page)
        window.received.connect(partial(self._receive, window))

    def _receive(self, window: Window, text: str) -> None:
        match self._bridge.receive(window.page, text):
            case protocol.CloseWindow():
                self._stage.hide(window.kind)
            case protocol.DragWindow():
                window.drag.begin()
            case protocol.SetMask(rects):
                window.set_mask(rects)
            case None:
                pass
            case action:
                self._act(action)

    def _act(self, action: protocol.GlobalAction) -> None:
        match action:
            case protocol.OpenPanel(screen):
                kind = panel_for(screen)
                window = self._stage.show(kind)
                if screen not in (None, kind.name):
                    window.page.navigate(str(screen))
            case protocol.ChangeSettings(changes):
                self._change_settings(changes)
            case protocol.DismissAbsence():
                self.runtime.dismiss_absence()
            case protocol.HidePet():
                self._stage.hide(PET)
            case protocol.ShowMenu():
                self._tray.pop_up()
            case protocol.QuitGame():
                QApplication.exit()
            case _:
                assert_never(action)

    def _change_settings(self, changes: dict[str, object]) -> None:
        try:
            self._preferences.change(changes)
        except msgspec.ValidationError as error:
            log.warning("Ignored a change of settings: %s", error)
        self._stage.apply_settings()
        self._tray.update(self._stage.shows(PET))
        self._bridge.share_settings()

    def _on_stage_changed(self) -> None:
        watched = any(page.visible for page in self._bridge.pages)
        self.runtime.set_tick_interval(WATCHED_TICK_S if watched else HIDDEN_TICK_S)  # ticks at once
        self._tray.update(self._stage.shows(PET))

    def _toggle_pet(self) -> None:
        if self._stage.shows(PET):
            self._stage.hide(PET)
        else:
            self._stage.show(PET)

    def _answer_door(self) -> None:
        if knock.answer(self._folder):
            self._stage.show(PET)
