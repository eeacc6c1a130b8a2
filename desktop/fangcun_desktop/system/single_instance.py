"""How a second launch asks the first to show itself: by a file, so that nothing has to listen."""

import contextlib
from pathlib import Path

from fangcun.storage.folder import DataFolder


def door(folder: DataFolder) -> Path:
    """The folder that the running copy watches. Nothing else is written there."""
    path = folder.cache / "door"
    with contextlib.suppress(OSError):
        path.mkdir(parents=True, exist_ok=True)
    return path


def knock(folder: DataFolder) -> None:
    with contextlib.suppress(OSError):
        (door(folder) / "knock").touch()


def answer(folder: DataFolder) -> bool:
    """Whether someone has knocked since the last answer."""
    try:
        (door(folder) / "knock").unlink()
    except OSError:
        return False
    return True
