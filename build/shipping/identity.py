"""What the packages call the game, and where they are made."""

import os
import sys
import tomllib
from pathlib import Path

from tasklib.project import CACHE, ROOT

_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]

VERSION: str = _PROJECT["version"]
DESCRIPTION: str = _PROJECT["description"]
PUBLISHER = "The Fangcun project"

_OUTPUT = Path(os.environ.get("FANGCUN_PACKAGE_DIR", ROOT))
"""The checkout, unless the packages are for another system and must be kept apart."""
WORK = _OUTPUT / CACHE.name / "shipping"
"""PyInstaller's work folder. By default it would be build/, which here holds source."""
DIST = _OUTPUT / "dist"
FROZEN = DIST / "fangcun"
APP = DIST / "Fangcun.app"

PROGRAM = {"win32": FROZEN / "fangcun.exe", "darwin": APP / "Contents" / "MacOS" / "fangcun"}.get(
    sys.platform, FROZEN / "fangcun"
)
