"""The command that starts this copy of the game again, for starting at login."""

import os
import sys
from pathlib import Path

from fangcun.storage.folder import DataFolder


def launch_command(folder: DataFolder) -> list[str]:
    was_chosen = folder == DataFolder.locate(folder.root)
    return [*_program(), *(["--data-dir", str(folder.root)] if was_chosen else [])]


def _program() -> list[str]:
    if getattr(sys, "frozen", False):
        # An AppImage runs from a mount that is gone by the next login.
        mount, image = os.environ.get("APPDIR"), os.environ.get("APPIMAGE")
        return [image if mount and image and Path(sys.executable).is_relative_to(mount) else sys.executable]
    windowed = Path(sys.executable).with_name("pythonw.exe")  # python.exe would open a console
    return [str(windowed) if windowed.exists() else sys.executable, "-m", "fangcun_desktop"]
