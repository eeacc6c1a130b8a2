"""Joins the runtime, the windows, the tray and notifications, and carries out the pages' actions."""

import logging
import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, assert_never

import msgspec
from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer
from PySide6.QtGui import QImage, QWindow
from PySide6.QtWidgets import QApplication

from fangcun.game.absence import Absence
from fangcun.game.game import Game
from fangcun.game.guide.steps import SkipGuide, is_running
from fangcun.game.keepsakes.finding import FinishFocus
from fangcun.kernel.messages import Message, message
from fangcun.kernel.records import Event
from fangcun.runtime.listener import Listener
from fangcun.runtime.runtime import Runtime
from fangcun.storage.folder import DataFolder
from fangcun_desktop.bridge import protocol
from fangcun_desktop.bridge.bridge import Bridge
from fangcun_desktop.dozing import Dozing
from fangcun_desktop.focus.runner import FocusRunner
from fangcun_desktop.focus.timer import FocusTimer
from fangcun_desktop.notifications import kinds
from fangcun_desktop.notifications.notifier import Notifier
from fangcun_desktop.notifications.queue import NotificationQueue
from fangcun_desktop.pack_watch import PackWatch
from fangcun_desktop.roaming.roamers import Roamers, can_roam
from fangcun_desktop.settings.preferences import Preferences
from fangcun_desktop.system import restart, single_instance
from fangcun_desktop.system.base import System
from fangcun_desktop.system.steam import SteamMirror
from fangcun_desktop.windows import dialogs, sizing, support, theme
from fangcun_desktop.windows.application import run_until_quit, signalled
from fangcun_desktop.windows.auto_hide import AutoHide
from fangcun_desktop.windows.desktop_monitor import DesktopMonitor
from fangcun_desktop.windows.engine_watch import EngineWatch
from fangcun_desktop.windows.file_dialogs import FileDialogs
from fangcun_desktop.windows.kinds import PET, WindowKind, panel_for
from fangcun_desktop.windows.manager import WindowManager
from fangcun_desktop.windows.tray import Tray

if TYPE_CHECKING:
    from fangcun_desktop.windows.early_pet import EarlyPet
    from fangcun_desktop.windows.window import Window

log = logging.getLogger(__name__)

PANEL_TICK_S = 1
PET_TICK_S, HURRIED_PET_TICK_S = 9.6, 4.8
"""The pet's view includes its numbers for the moments between ticks, so it needs fewer ticks."""
HIDDEN_TICK_S = 15
"""The tick interval when no window shows, or when only the pet shows and it is in quiet mode."""
RELEASE_MEMORY_MS = 10_000
WATCHING_S = 5
"""Events this soon after a command cause no notification, since the player is watching them happen."""


class Shell(QObject, Listener):
    """The running desktop program.

    Its `Listener` methods run on the runtime's worker thread, and all others on the window thread.
    """

    def __init__(
        self,
        application: QApplication,
        system: System,
        folder: DataFolder,
        preferences: Preferences,
        handover: restart.Handover | None,
    ) -> None:
        super().__init__()
        self.runtime = Runtime(folder, self)
        self._system, self._folder = system, folder
        self._preferences = preferences
        self._pack_watch = PackWatch(self.runtime.shelf)
        self._bridge = Bridge(self.runtime, preferences)
        self._bridge.requests.ask_for_file = FileDialogs(self, preferences).ask
        self._windows = WindowManager(application, system, preferences)
        self._tray = Tray(system, preferences)
        troubles: list[Message] = []
        queue = NotificationQueue(preferences, folder.settings.with_name("notices.json"), troubles.append)
        self._notifier = Notifier(system.notifications, self._tray, preferences, queue, self.runtime.call)
        focus = FocusTimer(folder.settings.with_name("focus.json"), self.runtime.clock, troubles.append)
        for problem in troubles:
            self._notifier.warn(problem)
        self._focus = FocusRunner(focus, self._bridge, self._notifier, self._update_tray)
        self._auto_hide = AutoHide(self._windows, self._notifier, handover)
        self._dozing = Dozing(self.runtime.save_for_restart)
        self._monitor = DesktopMonitor(system, preferences, folder)
        self._roamers = Roamers(system, preferences, self._windows)
        self._engine = EngineWatch(self._windows)
        self._steam = SteamMirror()
        self._caught_up = False
        self._pet_tick_s = HURRIED_PET_TICK_S
        self._second_launch_watcher = QFileSystemWatcher(self)
        self._memory_timer = QTimer(self, interval=RELEASE_MEMORY_MS)

        self._windows.created.connect(self._connect_page)
        self._windows.changed.connect(self._on_windows_changed)
        self._windows.changed.connect(self._dozing.put_off)
        self._tray.chosen.connect(self._run_action)
        self._tray.toggled.connect(self._toggle_pet)
        self._tray.summoned.connect(partial(self._open, PET))
        self._tray.guide_skipped.connect(lambda: self.runtime.apply(SkipGuide()))
        self._notifier.clicked.connect(self._on_notification_clicked)
        self._roamers.listed.connect(lambda out: self._change_settings({"roaming": out}))
        self._roamers.menu_requested.connect(self._tray.pop_up)
        self._monitor.polled.connect(self._on_poll)
        self._monitor.surroundings_changed.connect(self._on_surroundings_changed)
        self._monitor.hotkey_pressed.connect(self._on_hotkey)
        self._memory_timer.timeout.connect(system.release_memory)
        self._second_launch_watcher.directoryChanged.connect(self._on_second_launch)
        # On logging off, Windows may end the program as soon as this signal returns, inside the event loop.
        application.aboutToQuit.connect(self._save_everything)
        preferences.on_trouble = self._on_settings_trouble
        preferences.use_packs(self.runtime.shelf.packs)
        self._pack_watch.changed.connect(self._on_packs_changed)
        preferences.on_edited = lambda: QTimer.singleShot(0, self._apply_settings)
        theme.follow_system(preferences, self._on_theme_changed)

    def take_over(self, pet: "EarlyPet") -> None:
        """Answer its page now, so that the page reads its texts while the save is loaded."""
        self._windows.adopt(pet.window)
        pet.pass_on()
        QApplication.processEvents()

    def run(self) -> None:
        """Show the pet until the player quits. The runtime must have started; it is stopped, which saves."""
        try:
            # Windows tells only a program with a window that the player is logging off, and a doze has none.
            unseen = QWindow()
            unseen.create()
            self._second_launch_watcher.addPath(str(single_instance.request_folder(self._folder)))
            self._preferences.check_file()
            self._focus.publish()
            self._on_windows_changed()
            self._monitor.start()  # its first poll shows the pet
            if single_instance.take_request(self._folder) and not self._windows.shows(PET):
                self._open(PET)  # launched again while it was starting to doze
            self._memory_timer.start()
            QTimer.singleShot(0, self._tray.show)
            run_until_quit()
        finally:
            self._save_everything()
            self._tray.close()
            self._roamers.close()
            self._windows.close()
        if self._engine.is_dead:
            self._start_afresh()
        elif self._dozing.is_due and not signalled.is_set():
            restart.to_doze(self._auto_hide.handover(self._preferences.language_given))

    def _start_afresh(self) -> None:
        """Only a new process can have a new web engine."""
        if restart.may_restart():
            log.error("The web engine starts no pages; starting again")
            restart.after_fault()
        else:
            log.error("The web engine starts no pages, even after starting again")
            text = self._preferences.translator.text
            dialogs.explain(text("game.title"), text("shell.start.engine_lost"))

    def on_update(self, game: Game, events: Sequence[Event]) -> None:
        self._bridge.publish(game, events)
        if time.monotonic() - self._bridge.commanded_at > WATCHING_S:
            self._notifier.post_events(events)
        self._caught_up = self.runtime.status.progress is None
        self._tray.guiding = self._caught_up and is_running(game)
        self._steam.update(game.state.record.achievements)

    def on_return(self, absence: Absence) -> None:
        self._notifier.post("return", kinds.return_headline(absence, self._preferences.translator))

    def on_trouble(self, problem: Message) -> None:
        self._notifier.warn(problem)

    def _save_everything(self) -> None:
        """The game is over after this. A second call does no harm.

        Qt still runs the timers that are already due, so the monitor must stop here too.
        """
        self.runtime.stop()
        self._steam.close()
        self._notifier.close()
        self._monitor.stop()

    def _connect_page(self, window: "Window") -> None:
        self._bridge.pages.append(window.page)
        window.received.connect(partial(self._receive, window))
        window.file_dropped.connect(partial(self._on_file_dropped, window))

    def _on_file_dropped(self, window: "Window", path: Path) -> None:
        """The page asks for it to be installed, since that is where the outcome is shown."""
        self._bridge.requests.dropped.append(path)
        window.page.navigate("dropped_pack")

    def _on_packs_changed(self) -> None:
        self._preferences.use_packs(self.runtime.shelf.packs)
        self._apply_settings()

    def _receive(self, window: "Window", text: str) -> None:
        """Handle a message from the page in `window`, and carry out any action that concerns that window."""
        match self._bridge.receive(window.page, text):
            case protocol.CloseWindow():
                self._windows.hide(window.kind)
            case protocol.DragWindow():
                if not (window.kind is PET and self._preferences.settings.locked):
                    self._windows.begin_move(window)
            case protocol.ResizeWindow(edge):
                self._windows.begin_resize(window, edge)
            case protocol.ToggleMaximised():
                self._windows.toggle_maximised(window)
            case protocol.StepZoom(direction):
                if frame := window.page.frame:
                    self._change_settings({"panel_zoom": sizing.zoom_step(frame.zoom, direction == "in")})
            case protocol.SetMask(rects):
                window.set_mask(rects)
            case protocol.AddClip() | protocol.DropClips() | protocol.ShowStage() as action:
                window.play(action)
            case None:
                pass
            case action:
                self._run_action(action)

    def _run_action(self, action: protocol.GlobalAction) -> None:
        match action:
            case protocol.OpenPanel(screen):
                kind = panel_for(screen)
                window = self._open(kind)
                self._notifier.forget_news()  # the player is about to see for themselves
                if screen not in (None, kind.name):
                    window.page.navigate(str(screen))
            case protocol.ChangeSettings(changes):
                self._change_settings(changes)
            case protocol.StartAtLogin(on):
                self._monitor.start_at_login(on)
            case protocol.DismissAbsence():
                self.runtime.dismiss_absence()
            case protocol.SetFocus(minutes):
                self._focus.set(minutes)
            case protocol.CopyPicture(png):
                QApplication.clipboard().setImage(QImage.fromData(png))
            case protocol.Roam(disciple, dropped):
                self._roamers.send_out(disciple, dropped)
            case protocol.CallHome(disciple):
                self._roamers.call_home(disciple)
            case protocol.DressRoamer(disciple, costume):
                self._roamers.dress(disciple, costume)
            case protocol.CopyDiagnostics():
                support.copy_diagnostics(self._monitor.surroundings, self._folder.logs)
            case protocol.OpenLogs():
                if not support.open_folder(self._folder.logs):
                    self._notifier.warn(message("about.logs_unopened", path=str(self._folder.logs)))
            case protocol.HidePet():
                self._windows.hide(PET)
            case protocol.HurryPet(on):
                self._pet_tick_s = HURRIED_PET_TICK_S if on else PET_TICK_S
                self._on_windows_changed()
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
        self._apply_settings()

    def _apply_settings(self) -> None:
        self._windows.apply_settings()
        self._monitor.apply_settings()
        self._on_windows_changed()
        self._on_surroundings_changed()

    def _on_settings_trouble(self, problem: Message) -> None:
        self._notifier.warn(problem)
        self._on_surroundings_changed()

    def _on_windows_changed(self) -> None:
        """Tick only as often as the visible windows need."""
        quiet = self._preferences.settings.quiet
        showing = {kind for kind, window in self._windows.windows.items() if window.page.visible}
        without_panels = self._pet_tick_s if showing and not quiet else HIDDEN_TICK_S
        self.runtime.set_tick_interval(PANEL_TICK_S if showing - {PET} else without_panels)  # ticks at once
        self._roamers.refresh()
        self._update_tray()

    def _update_tray(self) -> None:
        self._tray.update(self._windows.shows(PET), self._focus.left)

    def _toggle_pet(self) -> None:
        if self._windows.shows(PET):
            self._windows.hide(PET)
        else:
            self._open(PET)

    def _open(self, kind: WindowKind) -> "Window":
        self._auto_hide.open_for(kind)
        return self._windows.show(kind)

    def _on_second_launch(self) -> None:
        """Show the pet, and turn click-through off: with no tray, launching again is the only way to do
        either.
        """
        if single_instance.take_request(self._folder):
            if self._preferences.settings.click_through:
                self._change_settings({"click_through": False})
            self._open(PET)

    def _on_notification_clicked(self, screen: str | None) -> None:
        if screen is None:
            self._open(PET)
        else:
            self._run_action(protocol.OpenPanel(screen))

    def _on_hotkey(self) -> None:
        self._auto_hide.toggle()

    def _on_poll(self) -> None:
        self._auto_hide.set_fullscreen(self._monitor.fullscreen)
        self._focus.update(self._windows.shows(PET))
        if self._caught_up and (minutes := self._focus.take_finished()):
            self.runtime.apply(FinishFocus(minutes))
        self._roamers.compositor = self._monitor.surroundings.compositor
        self._roamers.refresh()
        self._notifier.send_due()
        self._pack_watch.poll()
        self._windows.recover_pet()
        self._engine.poll()
        if not self._windows.windows:
            restart.reap_children()
        elif self._is_in_use():
            self._dozing.put_off()
        else:
            self._dozing.poll(self._can_restart_unnoticed)
        if self._engine.is_dead or self._dozing.is_due:
            QApplication.exit()

    def _is_in_use(self) -> bool:
        """A minimised window counts, and so does a panel that the hotkey will bring back."""
        shows = any(window.shown for window in self._windows.windows.values())
        return shows or self._auto_hide.hides_a_panel or QApplication.activePopupWidget() is not None

    def _can_restart_unnoticed(self) -> bool:
        """Whether the shell holds nothing that its files do not."""
        focus = self._focus.left
        return (
            self._system.restarts_unseen()
            and restart.program_exists()
            and self._notifier.is_idle
            and self._bridge.requests.is_idle
            and not self._preferences.troubles
            and not (focus and focus.minutes == 1)  # it must not run out between two processes
            and not QApplication.clipboard().ownsClipboard()
        )

    def _on_theme_changed(self) -> None:
        self._update_tray()
        self._bridge.share_settings()

    def _on_surroundings_changed(self) -> None:
        """Tell the pages what is now known about the desktop and the settings file."""
        troubles = tuple(map(self._preferences.translator.say, self._preferences.troubles))
        self._bridge.surroundings = msgspec.structs.replace(
            self._monitor.surroundings, settings_troubles=troubles, can_roam=can_roam()
        )
        self._bridge.share_settings()
