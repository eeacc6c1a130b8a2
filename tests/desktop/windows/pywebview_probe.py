"""A program that builds real pywebview windows off screen, and prints as JSON how they behave.

One window is left as pywebview made it. The other gets every change in `pywebview_internals`.
"""

import json
import os
import sys
import traceback
from pathlib import Path
from unittest.mock import Mock

from PySide6 import QtCore
from PySide6.QtGui import QMoveEvent
from PySide6.QtWebEngineCore import QWebEnginePage, QWebEngineUrlRequestInterceptor
from PySide6.QtWidgets import QApplication

from fangcun_desktop.windows import pywebview_internals as internals

PAGE = Path(sys.argv[1]).as_uri()
facts = {"intercepted": []}


class Interceptor(QWebEngineUrlRequestInterceptor):
    def interceptRequest(self, info):
        facts["intercepted"].append(info.requestUrl().toString())


def behaviour(window):
    page = internals.web_page(window.native)
    window.events.moved = Mock()
    QApplication.sendEvent(window.native, QMoveEvent(QtCore.QPoint(1, 1), QtCore.QPoint()))
    return {
        "load_handlers": page.receivers(QtCore.SIGNAL("loadFinished(bool)")),
        "channel": list(page.webChannel().registeredObjects()),
        "opens_windows": page.createWindow(QWebEnginePage.WebWindowType.WebBrowserTab) is not None,
        "is_private": page.profile().isOffTheRecord(),
        "reports_moves": window.events.moved.set.called,
    }


def change_a_late_window():
    facts["plain"] = behaviour(plain)
    late = webview.create_window("late", PAGE, hidden=True)
    late.events.before_show += lambda: facts.update(heard_before_show=True)
    internals.build_native_window(late)
    facts["windows"] = sum(each.inherits("QMainWindow") for each in QApplication.topLevelWidgets())
    internals.replace_bridge(late.native, "shell", application)
    internals.replace_request_interceptor(late.native, Interceptor())
    internals.forbid_new_windows(late.native)
    facts["changed"] = behaviour(late)
    internals.web_page(late.native).loadFinished.connect(report)


def report():
    facts["loaded"] = list(sys.modules)
    print(json.dumps(facts), flush=True)
    os._exit(0)  # pywebview's thread for the plain window would keep the process alive


def fail(*error):
    traceback.print_exception(*error)
    os._exit(1)


sys.excepthook = fail
QtCore.QSysInfo = Mock(productType=lambda: "arch")  # one of those where pywebview turns the sandbox off
internals.import_backend("--disable-gpu")
webview = sys.modules["webview"]
facts["flags"] = os.environ["QTWEBENGINE_CHROMIUM_FLAGS"]
application = QApplication([])
plain = webview.create_window("plain", PAGE, hidden=True)
QtCore.QTimer.singleShot(0, change_a_late_window)
webview.start(gui="qt")
