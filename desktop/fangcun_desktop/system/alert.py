"""Tells the player why the game cannot start. It uses no Qt, since Qt may be what is missing."""

import contextlib
import ctypes
import os
import subprocess
import sys

_MB_ICONERROR, _MB_SETFOREGROUND = 0x10, 0x10000
# The texts are arguments of the script, so nothing in them can be taken for code.
_APPLESCRIPT = "on run {heading, reason}\ndisplay alert heading message reason as critical\nend run"


def has_terminal() -> bool:
    """Whether someone is reading stderr. `isatty` cannot tell: on Windows it is true of the null device."""
    try:
        os.get_terminal_size(sys.stderr.fileno())
    except (OSError, ValueError):
        return False
    return True


def alert(title: str, text: str) -> None:
    """A message box, or on Linux a notification."""
    platform: str = sys.platform
    if platform == "win32":
        vars(ctypes)["WinDLL"]("user32").MessageBoxW(None, text, title, _MB_ICONERROR | _MB_SETFOREGROUND)
    elif platform == "darwin":
        with contextlib.suppress(OSError):
            subprocess.run(["osascript", "-e", _APPLESCRIPT, title, text], check=False)
    else:
        from fangcun_desktop.system.dbus import DBusNotifications

        DBusNotifications().show("Fangcun", title, text, lambda: None)
