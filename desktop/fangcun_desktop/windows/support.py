"""Helps the player to report a fault: opens the log folder, and copies the diagnostics."""

import os
from pathlib import Path

from PySide6.QtCore import QLocale, QUrl, qVersion
from PySide6.QtGui import QDesktopServices, QGuiApplication, QScreen

from fangcun_desktop.bridge.protocol import Surroundings


def open_folder(folder: Path) -> bool:
    return QDesktopServices.openUrl(QUrl.fromLocalFile(folder))


def copy_diagnostics(surroundings: Surroundings, log_folder: Path) -> None:
    from fangcun_desktop import diagnostics  # importlib.metadata would slow every start

    session = [os.environ.get(name) for name in ("XDG_CURRENT_DESKTOP", "XDG_SESSION_TYPE")]
    facts = {
        "Qt": qVersion(),
        "Desktop": ", ".join(filter(None, [*session, QGuiApplication.platformName()])),
        "Locale": QLocale.system().name(),
        "Screens": "; ".join(map(_described, QGuiApplication.screens())),
        "Compositor": surroundings.compositor,
        "Tray": surroundings.tray,
        "Hotkey works": surroundings.hotkey_works,
        "Limits": ", ".join(surroundings.limits) or "none",
    }
    QGuiApplication.clipboard().setText(diagnostics.report(facts, log_folder))


def _described(screen: QScreen) -> str:
    area = screen.geometry()
    return f"{area.width()}x{area.height()}{area.x():+}{area.y():+} at {screen.devicePixelRatio():.0%}"
