"""What the packages call the game, and where they are made."""

import sys
import tomllib

from tasklib.project import CACHE, ROOT

_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]

VERSION: str = _PROJECT["version"]
DESCRIPTION: str = _PROJECT["description"]
PUBLISHER = "The Fangcun project"

WORK = CACHE / "shipping"
"""PyInstaller's work folder. By default it would be build/, which here holds source."""
DIST = ROOT / "dist"
FROZEN = DIST / "fangcun"
APP = DIST / "Fangcun.app"

PROGRAM = {"win32": FROZEN / "fangcun.exe", "darwin": APP / "Contents" / "MacOS" / "fangcun"}.get(
    sys.platform, FROZEN / "fangcun"
)
