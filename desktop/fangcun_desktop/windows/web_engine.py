"""Starts Qt and its web engine, and confines a page to the game's own files."""

import logging
import os
import signal
from collections.abc import Callable
from functools import partial
from pathlib import Path

import webview
from PySide6.QtCore import QFile, QIODevice, QObject, QTimer, QtMsgType, QUrl, qInstallMessageHandler
from PySide6.QtGui import QFontDatabase, QIcon
from PySide6.QtWebEngineCore import (
    QWebEngineNavigationRequest,
    QWebEnginePage,
    QWebEngineScript,
    QWebEngineSettings,
    QWebEngineUrlRequestInfo,
    QWebEngineUrlRequestInterceptor,
)
from PySide6.QtWidgets import QApplication, QMainWindow

from fangcun_desktop.icon import ICON
from fangcun_desktop.system.base import System
from fangcun_desktop.windows import pywebview_internals
from fangcun_desktop.windows.kinds import PAGES

log = logging.getLogger(__name__)

FONT = PAGES / "fonts" / "wenkai.ttf"

CHROMIUM_FLAGS = (
    # Software rendering is the cheapest for so small a scene, and no driver can break it.
    "--disable-gpu",
    # With no GPU process, nothing would ever be started from this spare process.
    "--no-unsandboxed-zygote",
    # The pages do no heavy computing, so V8's optimising compilers would only take memory.
    "--js-flags=--no-maglev,--no-turbofan,--optimize-for-size,--expose-gc",
    # Else the first pat starts an audio process, which outlives the sound.
    "--disable-features=AudioServiceOutOfProcess,MemoryCacheStrongReference",
)

CONTENT_POLICY = (
    "default-src 'none'; script-src file:; style-src file: 'unsafe-inline'; img-src file: data: blob:; "
    "font-src file: data:; media-src file: data: blob:; connect-src file: data: blob:; "
    "base-uri 'none'; form-action 'none'"
)

# A file has no headers, so the policy goes into <head> as soon as there is one, ahead of any script.
_APPLY_POLICY = f"""
new MutationObserver((_, observer) => {{
  if (!document.head) return;
  observer.disconnect();
  const policy = {{ httpEquiv: "Content-Security-Policy", content: "{CONTENT_POLICY}" }};
  document.head.prepend(Object.assign(document.createElement("meta"), policy));
}}).observe(document, {{ childList: true, subtree: true }});
"""


def start(system: System, on_fatal: Callable[[str], None]) -> QApplication:
    """Create the Qt application.

    Qt aborts if it cannot open a display or, later, find the web engine's files. `on_fatal` is called first
    with the reason, and must not return.
    """
    defaults = {"QT_QUICK_BACKEND": "software", **system.environment()}
    for name, value in defaults.items():
        os.environ.setdefault(name, value)
    os.environ.update(system.overrides())
    pywebview_internals.import_backend(os.environ.get("QTWEBENGINE_CHROMIUM_FLAGS", " ".join(CHROMIUM_FLAGS)))

    reasons: list[str] = []

    def collect(kind: QtMsgType, _context: object, text: str) -> None:
        reasons.append(text)
        if kind == QtMsgType.QtFatalMsg:
            on_fatal(reasons[0])

    qInstallMessageHandler(collect)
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
        QTimer.singleShot(0, QApplication.exit)  # by timer, in case the event loop has not begun

    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), leave)


def run_until_quit() -> None:
    """Run the event loop. Private mode keeps the web engine's storage and cache in memory."""
    QTimer.singleShot(0, quit_on_signals)  # again, since pywebview takes SIGINT over
    webview.start(gui="qt", private_mode=True)


def is_own(url: QUrl) -> bool:
    """Whether `url` is one of the game's own files, or data that a page made itself."""
    if url.isLocalFile():
        return Path(os.path.normpath(url.toLocalFile())).is_relative_to(PAGES)
    return url.scheme() in ("data", "blob")


class _OwnFilesOnly(QWebEngineUrlRequestInterceptor):
    def interceptRequest(self, info: QWebEngineUrlRequestInfo) -> None:
        if not is_own(info.requestUrl()):
            info.block(True)


def confine(native: QMainWindow, shell: QObject) -> QWebEnginePage:
    """Give the page of a pywebview window one object, `shell`, and no other way out."""
    page = pywebview_internals.web_page(native)
    pywebview_internals.replace_bridge(native, "shell", shell)
    client = QFile(":/qtwebchannel/qwebchannel.js")
    client.open(QIODevice.OpenModeFlag.ReadOnly)
    script = QWebEngineScript()
    script.setSourceCode(_APPLY_POLICY + bytes(client.readAll().data()).decode())
    script.setInjectionPoint(QWebEngineScript.InjectionPoint.DocumentCreation)
    script.setWorldId(QWebEngineScript.ScriptWorldId.MainWorld)
    page.scripts().insert(script)

    pywebview_internals.replace_request_interceptor(native, _OwnFilesOnly())
    page.navigationRequested.connect(_reject_outside_navigation)
    pywebview_internals.forbid_new_windows(native)
    page.settings().setAttribute(QWebEngineSettings.WebAttribute.NavigateOnDropEnabled, False)
    native.setAcceptDrops(False)
    return page


def _reject_outside_navigation(request: QWebEngineNavigationRequest) -> None:
    if not (request.url().isLocalFile() and is_own(request.url())):
        request.reject()
