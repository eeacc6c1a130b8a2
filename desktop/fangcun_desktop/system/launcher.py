"""The command that starts this copy of the game again, at login or after a fault."""

import os
import shutil
import sys
from pathlib import Path

from fangcun.storage.folder import DataFolder

_URL_OPENER = {"win32": "explorer.exe", "darwin": "/usr/bin/open"}.get(sys.platform, "xdg-open")


def launch_command(folder: DataFolder) -> list[str]:
    """A copy that Steam started is started through Steam again, or it would miss its cloud and updates."""
    app_id = os.environ.get("SteamAppId", "")  # noqa: SIM112
    if app_id.isdecimal() and "steamapps" in map(str.lower, Path(sys.executable).parts):
        return [_URL_OPENER, f"steam://rungameid/{app_id}"]
    return _direct_command(folder)


def mended(stored: list[str], folder: DataFolder) -> list[str]:
    """What a login entry that runs `stored` should run, now that the player has started this copy.

    An entry for another sect, or one that the player has edited, changes only if its program is gone.
    """
    if stored[1:] == _direct_command(folder)[1:]:
        return launch_command(folder)
    if shutil.which(stored[0]):
        return stored
    arguments = stored[3:] if stored[1:2] == ["-m"] else stored[1:]
    return stored if stored[0] == _URL_OPENER else [*program(), *arguments]


def _direct_command(folder: DataFolder) -> list[str]:
    was_chosen = folder == DataFolder.locate(folder.root)
    return [*program(), *(["--data-dir", str(folder.root)] if was_chosen else [])]


def program() -> list[str]:
    if getattr(sys, "frozen", False):
        # An AppImage runs from a mount that is gone by the next login.
        mount, image = os.environ.get("APPDIR"), os.environ.get("APPIMAGE")
        return [image if mount and image and Path(sys.executable).is_relative_to(mount) else sys.executable]
    windowed = Path(sys.executable).with_name("pythonw.exe")  # python.exe would open a console
    return [str(windowed) if windowed.exists() else sys.executable, "-m", "fangcun_desktop"]
