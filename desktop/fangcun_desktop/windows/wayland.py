"""Tells whether Qt draws straight to a Wayland compositor, with no XWayland between.

There a window cannot place itself or learn where it is, and a mask shapes only what takes clicks.
"""

from PySide6.QtGui import QGuiApplication


def is_native() -> bool:
    return QGuiApplication.platformName().startswith("wayland")
