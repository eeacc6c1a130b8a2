"""Where things are in the checkout."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
CACHE = ROOT / ".cache"
CORE = ROOT / "core"
DESKTOP = ROOT / "desktop"
WEB = ROOT / "web"

PACKAGE = CORE / "fangcun"
CONTENT = PACKAGE / "content"
SIMPLIFIED = CONTENT / "simplified.json"
PREPARED = CONTENT / "prepared"
GENERATED = WEB / "generated"
NODE_MODULES = WEB / "node_modules"
PAGES = DESKTOP / "fangcun_desktop" / "pages"

VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = SCRIPTS / ("python.exe" if sys.platform == "win32" else "python")

_NOT_SOURCE = {NODE_MODULES, GENERATED, PAGES, PREPARED, SIMPLIFIED}


def sources(folder: Path, *suffixes: str) -> list[Path]:
    """The files under a folder in a fixed order, without what is installed or generated there."""
    return sorted(path for path in _walk(folder) if not suffixes or path.suffix in suffixes)


def _walk(top: Path) -> Iterator[Path]:
    for name, folders, files in os.walk(top):
        folder = Path(name)
        folders[:] = [f for f in folders if f != "__pycache__" and folder / f not in _NOT_SOURCE]
        yield from (folder / file for file in files if folder / file not in _NOT_SOURCE)
