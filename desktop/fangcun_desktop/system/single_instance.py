"""How a second launch asks the first to show itself: by a file, so that nothing has to listen."""

import contextlib
from pathlib import Path

from fangcun.storage.folder import DataFolder


def request_folder(folder: DataFolder) -> Path:
    """The folder that the running copy watches. Nothing else is written there."""
    path = folder.cache / "door"
    with contextlib.suppress(OSError):
        path.mkdir(parents=True, exist_ok=True)
    return path


def ask_to_show(folder: DataFolder) -> None:
    with contextlib.suppress(OSError):
        (request_folder(folder) / "knock").touch()


def take_request(folder: DataFolder) -> bool:
    """Whether someone has knocked since the last answer."""
    try:
        (request_folder(folder) / "knock").unlink()
    except OSError:
        return False
    return True
