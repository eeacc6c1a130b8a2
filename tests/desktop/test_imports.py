"""Loading the shell must not cost what the pet never uses."""

import subprocess
import sys
from pathlib import Path

import fangcun_desktop


def test_qt_keeps_no_copy_of_the_games_source():
    script = """
from fangcun_desktop.windows.qt_import import load_qt
load_qt()
import linecache, fangcun_desktop.shell
print(*linecache.cache, sep="\\n")
"""
    kept = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert [path for path in kept.splitlines() if path.endswith(("bridge.py", "screens.py"))] == []


def test_the_panels_screens_are_not_loaded_for_the_pet():
    script = "import sys, fangcun_desktop.shell; print(*sys.modules)"
    said = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert {"fangcun.views.pet.screens", "fangcun.views.screens"} & set(said.split()) == {
        "fangcun.views.pet.screens"
    }


def test_the_shell_does_not_load_the_web_engine_until_it_makes_a_window():
    script = "import sys, fangcun_desktop.app, fangcun_desktop.shell; print(*sys.modules)"
    said = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert [name for name in said.split() if "WebEngine" in name or name == "webview"] == []


def test_the_pets_window_is_made_before_the_rules_are_loaded():
    script = """
import sys, fangcun_desktop.cli, fangcun_desktop.app
from fangcun_desktop.windows import application, early_pet
print(*sys.modules)
"""
    said = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert [name for name in said.split() if name.startswith(("fangcun.game.", "fangcun.sect."))] == []


def test_the_back_end_builds_only_the_qt_classes_that_it_uses():
    script = """
import sys
from fangcun_desktop.windows import pywebview_internals
pywebview_internals.import_backend("")
import webview.platforms.qt as back_end
from PySide6 import QtWidgets
print(back_end.renderer, *vars(QtWidgets), *sys.modules)
"""
    said = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert {"qtwebengine", "QMainWindow"} <= set(said.split())
    assert {"QCalendarWidget", "PySide6.QtOpenGL"}.isdisjoint(said.split())


def test_what_is_meant_to_work_without_qt_imports_none():
    root = Path(fangcun_desktop.__file__).parent
    patterns = ("bridge/**/*.py", "settings/*.py", "cli/*.py", "system/*.py")
    found = [path.relative_to(root).with_suffix("") for each in patterns for path in root.glob(each)]
    modules = [".".join(path.parts) for path in found if path.name != "__init__"]
    assert {"bridge.bridge", "settings.preferences", "cli.entry", "system.linux"} <= set(modules)
    modules += ["app", "credits", "dozing", "focus.timer", "notifications.kinds", "notifications.queue"]
    modules += ["windows.kinds", "windows.placement", "windows.sizing"]
    if sys.platform != "linux":  # their libraries are installed only there
        modules = [name for name in modules if name not in ("system.portal", "system.x11")]
    script = f"import sys, {', '.join(f'fangcun_desktop.{name}' for name in modules)}; print(*sys.modules)"
    said = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert {"PySide6", "webview"}.isdisjoint(said.split())
