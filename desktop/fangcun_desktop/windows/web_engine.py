"""Loads Qt's web engine, and confines a page to the game's own files."""

import functools
import os
from pathlib import Path

from PySide6.QtCore import QFile, QIODevice, QObject, QUrl
from PySide6.QtWebEngineCore import (
    QWebEngineNavigationRequest,
    QWebEnginePage,
    QWebEngineScript,
    QWebEngineSettings,
    QWebEngineUrlRequestInfo,
    QWebEngineUrlRequestInterceptor,
)
from PySide6.QtWidgets import QMainWindow

from fangcun_desktop.windows import pywebview_internals
from fangcun_desktop.windows.engine_flags import CHROMIUM_FLAGS
from fangcun_desktop.windows.kinds import PAGES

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


@functools.cache
def load() -> None:
    """Get ready to make windows. The engine's processes start with the first of them."""
    pywebview_internals.import_backend(os.environ.get("QTWEBENGINE_CHROMIUM_FLAGS", " ".join(CHROMIUM_FLAGS)))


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
