"""Keeps a see-through X11 window from flashing black."""

import ctypes
import functools

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

_BACKGROUND_PIXEL = 2
_library = functools.cache(lambda: ctypes.CDLL("libxcb.so.1"))


def clear_until_painted(window: QWidget) -> None:
    """Have the X server clear each part of `window` that appears, as when its mask grows.

    Qt gives a window no background, so such a part would be black until Qt has painted it. Call this after
    each showing, which may replace the system's window, and only under a compositor.
    """
    if QGuiApplication.platformName() == "xcb":
        connection = QGuiApplication.instance().nativeInterface().connection()  # type: ignore[union-attr]
        _library().xcb_change_window_attributes(
            ctypes.c_void_p(connection), int(window.winId()), _BACKGROUND_PIXEL, (ctypes.c_uint32 * 1)(0)
        )
