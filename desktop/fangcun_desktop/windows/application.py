"""Starts Qt and runs its event loop. None of this loads the web engine."""

import logging
import os
import signal
import sys
import threading
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSocketNotifier, Qt, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QFontDatabase, QIcon
from PySide6.QtWidgets import QApplication

from fangcun_desktop.icon import ICON
from fangcun_desktop.system.base import System
from fangcun_desktop.windows.kinds import PAGES

log = logging.getLogger(__name__)

FONT = PAGES / "fonts" / "wenkai.ttf"

signalled = threading.Event()
"""Set once the system has asked the program to end."""


def set_environment(system: System) -> None:
    for name, value in {"QT_QUICK_BACKEND": "software", **system.environment()}.items():
        os.environ.setdefault(name, value)
    os.environ.update(system.overrides())


def start(on_fatal: Callable[[str], None]) -> QApplication:
    """Create the Qt application.

    Qt aborts if it cannot open a display or, later, find the web engine's files. `on_fatal` is called first
    with the reason, and must not return.
    """
    reasons: list[str] = []

    def collect(kind: QtMsgType, _context: object, text: str) -> None:
        reasons.append(text)
        if kind == QtMsgType.QtFatalMsg:
            on_fatal(reasons[0])

    qInstallMessageHandler(collect)
    # The web engine needs this, and may be loaded too late to set it.
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_ShareOpenGLContexts)
    application = QApplication(["fangcun"])
    qInstallMessageHandler(partial(_log_message, on_fatal))
    application.setQuitOnLastWindowClosed(False)
    application.setWindowIcon(QIcon(str(ICON)))
    _use_game_font()
    return application


def _log_message(on_fatal: Callable[[str], None], kind: QtMsgType, _context: object, text: str) -> None:
    # Every launch warns of the OpenGL that software rendering does without.
    expected = kind == QtMsgType.QtWarningMsg and any(word in text for word in ("GLX", "QRhi", "RHI"))
    log.log(logging.DEBUG if expected else logging.WARNING, "Qt: %s", text)
    if kind == QtMsgType.QtFatalMsg:
        on_fatal(text)


def _use_game_font() -> None:
    """Menus and dialogs need Chinese glyphs that the system may lack."""
    if families := QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFont(str(FONT))):
        font = QApplication.font()
        font.setFamilies([*families, font.family()])
        QApplication.setFont(font)


def quit_on_signals() -> None:
    def leave(*_: object) -> None:
        signalled.set()
        QTimer.singleShot(0, QApplication.exit)  # by timer, in case the event loop has not begun

    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), leave)
    if sys.platform != "win32":  # there Ctrl+C is the only signal, and can wait for the next poll
        _wake_on_signals()


def _wake_on_signals() -> None:
    """Python handles a signal only while Python code runs, so have each one run a little."""
    reading, writing = os.pipe()
    os.set_blocking(writing, False)
    signal.set_wakeup_fd(writing, warn_on_full_buffer=False)
    notifier = QSocketNotifier(reading, QSocketNotifier.Type.Read, QApplication.instance())
    notifier.activated.connect(lambda: os.read(reading, 1))


def run_until_quit() -> None:
    if not signalled.is_set():  # an earlier event loop may have taken the signal's request to leave
        QApplication.exec()
