"""The licences of all that the frozen program holds: for About, and as a file that needs no running game."""

import importlib.metadata
import platform
import sys
import sysconfig
from pathlib import Path

import msgspec

from fangcun_desktop import credits
from fangcun_desktop.credits import Work
from shipping import qt_licences
from tasklib.process import TaskError

FILE = "LICENSES.txt"

_CARRIED_PACKAGES = (
    *("libxcb-cursor0", "libxcb-icccm4", "libxcb-image0", "libxcb-keysyms1", "libxcb-render-util0"),
    *("libxcb-util1", "libxkbfile1"),
)


def write(folder: Path) -> None:
    works = [*credits.works(), *_inside_qt(), _python(), _bootloader(), *_carried_libraries()]
    (folder / credits.FROZEN_LIST.name).write_bytes(msgspec.json.encode(works))
    rule = "=" * 78
    parts = [f"{rule}\n{work.name} ({work.licence})\n{rule}\n\n{work.text}\n" for work in works]
    (folder / FILE).write_text("\n".join(parts), "utf-8")


def _inside_qt() -> list[Work]:
    files = {"Qt": qt_licences.QT, "Chromium": qt_licences.CHROMIUM}
    return [Work(f"Code inside {name}", "Various", file.read_text("utf-8")) for name, file in files.items()]


def _python() -> Work:
    """Python's licence. On Windows the file also covers the libraries that come with Python."""
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (file := Path(folder) / "LICENSE.txt").exists():
            return Work(f"Python {platform.python_version()}", "PSF-2.0", file.read_text("utf-8"))
    raise TaskError(f"the Python at {sys.base_prefix} has no LICENSE.txt to ship")


def _bootloader() -> Work:
    text = credits.of_package(importlib.metadata.distribution("pyinstaller")).text
    return Work("PyInstaller bootloader", "GPL-2.0-or-later WITH Bootloader-exception", text)


def _carried_libraries() -> list[Work]:
    if sys.platform != "linux":
        return []
    files = {name: Path("/usr/share/doc") / name / "copyright" for name in _CARRIED_PACKAGES}
    if missing := [str(file) for file in files.values() if not file.exists()]:
        raise TaskError(f"freeze on Debian or Ubuntu: these licences must ship: {', '.join(missing)}")
    return [Work(name, "MIT", file.read_text("utf-8")) for name, file in files.items()]
