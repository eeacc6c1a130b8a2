"""The small files of this machine, such as its settings. Losing one never stops the game."""

import logging
from pathlib import Path
from typing import TypeVar

import msgspec

from fangcun.kernel.messages import Refused
from fangcun.storage.files import make_folder, write_atomically

log = logging.getLogger(__name__)

T = TypeVar("T")


def read_note(path: Path, kind: type[T]) -> T | None:
    """None if it is missing, unreadable or not of that kind."""
    try:
        return msgspec.json.decode(path.read_bytes(), type=kind)
    except (OSError, ValueError, msgspec.MsgspecError, RecursionError):
        return None


def write_note(path: Path, note: msgspec.Struct) -> None:
    """A failure is only logged."""
    try:
        make_folder(path.parent)
        write_atomically(path, msgspec.json.format(msgspec.json.encode(note)))
    except Refused as refused:
        log.warning("Could not write %s: %s", path.name, refused.reason)
