"""Lets a second launch ask the running game to show itself. It leaves a file, so no socket is needed."""

import contextlib
from pathlib import Path

from fangcun.storage.folder import DataFolder

_REQUEST_FILE = "knock"


def request_folder(folder: DataFolder) -> Path:
    """The folder that the running game watches. Nothing but the request file is written there."""
    path = folder.cache / "door"
    with contextlib.suppress(OSError):
        path.mkdir(parents=True, exist_ok=True)
    return path


def ask_to_show(folder: DataFolder) -> None:
    with contextlib.suppress(OSError):
        (request_folder(folder) / _REQUEST_FILE).touch()


def take_request(folder: DataFolder) -> bool:
    """Whether a second launch has asked since the last call. The request is removed."""
    try:
        (request_folder(folder) / _REQUEST_FILE).unlink()
    except OSError:
        return False
    return True
