"""Finds which of the game's languages the player's system prefers."""

import ctypes
import os
import plistlib
import re
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path

from fangcun.text.notation import Language

_TRADITIONAL = {"tw", "hk", "mo", "cht"}
_MUI_LANGUAGE_NAME = 0x8


def system_language() -> Language:
    """The first of the system's preferred languages that the game speaks, or else English."""
    tags: list[str] = []
    if sys.platform == "win32":
        tags = windows_tags(ctypes.WinDLL("kernel32"))
    elif sys.platform == "darwin":
        tags = macos_tags(Path.home())
    return best_match([*tags, *posix_tags(os.environ)])


def best_match(tags: Iterable[str]) -> Language:
    """Tags may be in any system's spelling: zh_TW.UTF-8, zh-Hant-HK, zh-CN."""
    for tag in tags:
        language, *rest = re.split(r"[-_.@]", tag.lower())
        if language == "en":
            return "en"
        if language in ("zh", "cmn", "yue", "lzh"):
            by_place = language in ("yue", "lzh") or not _TRADITIONAL.isdisjoint(rest)
            return "zh-Hant" if "hant" in rest or (by_place and "hans" not in rest) else "zh-Hans"
    return "en"


def posix_tags(environment: Mapping[str, str]) -> list[str]:
    """As gettext reads them: the LANGUAGE list comes first, unless the locale is plain C."""
    locale = environment.get("LC_ALL") or environment.get("LC_MESSAGES") or environment.get("LANG") or ""
    if locale in ("C", "POSIX"):
        return []
    return [tag for tag in (*environment.get("LANGUAGE", "").split(":"), locale) if tag]


def windows_tags(kernel32: ctypes.CDLL) -> list[str]:
    """The display languages, which can differ from the regional format that `locale` reports."""
    count, size = ctypes.c_ulong(), ctypes.c_ulong(1024)
    names = ctypes.create_unicode_buffer(size.value)
    if not kernel32.GetUserPreferredUILanguages(
        _MUI_LANGUAGE_NAME, ctypes.pointer(count), names, ctypes.pointer(size)
    ):
        return []
    return [tag for tag in "".join(names[: size.value]).split("\0") if tag]


def macos_tags(home: Path) -> list[str]:
    """The list in System Settings. An app opened from the Finder gets no LANG."""
    for root in (home, Path("/")):
        try:
            preferences = plistlib.loads((root / "Library/Preferences/.GlobalPreferences.plist").read_bytes())
            return [str(tag) for tag in preferences["AppleLanguages"]]
        except (OSError, ValueError, KeyError):
            continue
    return []
