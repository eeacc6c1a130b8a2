"""Loading the shell must not cost what the pet never uses."""

import subprocess
import sys


def test_qt_keeps_no_copy_of_the_games_source():
    script = """
from fangcun_desktop.windows.qt_import import load_qt
load_qt()
import linecache, fangcun_desktop.shell
print(*linecache.cache, sep="\\n")
"""
    kept = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert [path for path in kept.splitlines() if path.endswith(("bridge.py", "screens.py"))] == []


def test_the_back_end_builds_only_the_qt_classes_that_it_uses():
    script = """
import sys
from fangcun_desktop.windows import qt_binding
qt_binding.stand_in_for_qtpy()
import webview.platforms.qt as back_end
from PySide6 import QtWidgets
print(back_end.renderer, *vars(QtWidgets), *sys.modules)
"""
    said = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert {"qtwebengine", "QMainWindow"} <= set(said.split())
    assert {"QCalendarWidget", "PySide6.QtOpenGL"}.isdisjoint(said.split())
