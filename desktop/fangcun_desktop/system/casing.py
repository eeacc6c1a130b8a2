"""Keeps the C library's upper and lower case plain, whatever the player's locale.

PySide finds the setter of `interval` by making its first letter a capital, and in Turkish that of i is not I.
"""

import ctypes
import locale
import os

_PLAIN = "C.UTF-8"


def keep_plain() -> None:
    """It changes the variables too, since Qt and Chromium each take the locale from them anew."""
    if ctypes.CDLL("libc.so.6").toupper(ord("i")) == ord("I"):
        return
    if chosen := os.environ.pop("LC_ALL", None):  # it would outrank LC_CTYPE
        others = [name for name in os.environ if name.startswith("LC_")]
        os.environ.update(dict.fromkeys([*others, "LANG"], chosen))
    os.environ["LC_CTYPE"] = _PLAIN
    locale.setlocale(locale.LC_CTYPE, _PLAIN)
