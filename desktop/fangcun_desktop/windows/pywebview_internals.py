"""Every use of pywebview's private parts. All other modules keep to its documented API.

An upgrade of pywebview may move any of these; tests/desktop/windows/test_pywebview_internals.py then fails.
`native` is the `QMainWindow` that pywebview's Qt back end builds for a window.
"""

import os
import sys
from types import ModuleType
from typing import Any

from PySide6 import QtCore, QtGui, QtNetwork, QtWebChannel, QtWebEngineCore, QtWebEngineWidgets, QtWidgets

_FLAGS_VARIABLE = "QTWEBENGINE_CHROMIUM_FLAGS"
_QTPY_MODULES = {
    "QtCore": (QtCore,),
    "QtGui": (QtGui,),
    "QtNetwork": (QtNetwork,),
    "QtWebChannel": (QtWebChannel,),
    "QtWebEngineCore": (QtWebEngineCore,),
    # QtPy keeps classes where Qt 5 had them.
    "QtWebEngineWidgets": (QtWebEngineWidgets, QtWebEngineCore),
    "QtWidgets": (QtWidgets, QtGui),
}
"""Each QtPy module that the back end imports, and the PySide modules that hold its names."""


class _Alias(ModuleType):
    """A module that looks each name up in `sources`, and only when it is asked for."""

    def __init__(self, name: str, sources: tuple[ModuleType, ...]) -> None:
        super().__init__(name)
        self._sources = sources

    def __getattr__(self, name: str) -> object:
        for source in self._sources:
            if hasattr(source, name):
                return getattr(source, name)
        raise AttributeError(f"PySide has nothing for {self.__name__}.{name}")


def import_backend(chromium_flags: str) -> None:
    """Import pywebview's Qt back end, and leave Chromium to start with exactly `chromium_flags`.

    Nothing may import `webview` before this.
    """
    _stand_in_for_qtpy()
    _leave_out_the_server()
    import webview.platforms.qt  # noqa: F401

    # On some Linux distributions that import adds --no-sandbox, so the flags are set after it.
    os.environ[_FLAGS_VARIABLE] = chromium_flags


def _stand_in_for_qtpy() -> None:
    """Give the back end the names that it imports from QtPy, straight from PySide.

    PySide builds a class when it is first used. QtPy uses them all, and loads OpenGL and charts besides,
    which costs about 18 MB and a fifth of a second.
    """
    package = sys.modules["qtpy"] = ModuleType("qtpy")
    vars(package).update(PYQT6=False, PYSIDE6=True)
    for name, sources in _QTPY_MODULES.items():
        vars(package)[name] = sys.modules[f"qtpy.{name}"] = _Alias(f"qtpy.{name}", sources)


def _leave_out_the_server() -> None:
    """Pages are files, so pywebview's web server is never started, and its libraries need not be loaded."""
    server = sys.modules["webview.http"] = ModuleType("webview.http")
    vars(server).update(BottleServer=None, global_server=None)


def build_native_window(window: Any) -> None:
    """Build a hidden window at once, in private mode, which keeps the web engine's storage in memory.

    This takes the place of `webview.start`, which must be given its first window before the event loop runs.
    It would also have each window filter every event, only to report moves that nothing uses.
    """
    backend = sys.modules["webview.platforms.qt"]
    backend.setup_app()
    window._initialize(backend)
    backend.BrowserView(window)


def web_page(native: Any) -> QtWebEngineCore.QWebEnginePage:
    page: QtWebEngineCore.QWebEnginePage = native.webview.page()
    return page


def replace_bridge(native: Any, name: str, bridge: QtCore.QObject) -> None:
    """Offer the page `bridge` on its web channel, in place of pywebview's own JavaScript API."""
    # The thread that injects pywebview's API never ends if the game quits first.
    web_page(native).loadFinished.disconnect(native.on_load_finished)
    native.channel.registerObject(name, bridge)


def replace_request_interceptor(
    native: Any, interceptor: QtWebEngineCore.QWebEngineUrlRequestInterceptor
) -> None:
    native.request_interceptor = interceptor  # the profile does not keep it alive
    native.profile.setUrlRequestInterceptor(interceptor)


def forbid_new_windows(native: Any) -> None:
    """Remove the hidden second page through which pywebview opens links in the system's browser."""
    attributes = vars(web_page(native))
    attributes["nav_handler"].deleteLater()
    attributes["nav_handler"] = None
