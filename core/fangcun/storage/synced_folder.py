"""A folder that another program copies between computers. Each computer writes one archive of its own.

No two computers write the same file, so a sync tool has nothing to merge. Every archive there is read,
whatever its name, so a conflict copy is found like any other.
"""

import os
import secrets
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec

from fangcun.kernel.messages import Refused, excerpt
from fangcun.storage.document import parse
from fangcun.storage.export.archive import SUFFIX
from fangcun.storage.files import cannot_read, cannot_write, make_folder, read_if_present, write_atomically
from fangcun.storage.folder import DataFolder

_SUBFOLDER = "Fangcun"
_MOST_CHOICE_BYTES = 64 * 1024


class Stamp(NamedTuple):
    """A file's size and time of modification, which show when it has changed."""

    size: int
    modified_ns: int


class SyncChoice(msgspec.Struct, frozen=True):
    """What `sync.json` holds. It belongs to one computer."""

    folder: str | None = None
    computer: Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{8}\Z")] = msgspec.field(
        default_factory=lambda: secrets.token_hex(4)
    )


def read_choice(data_folder: DataFolder) -> SyncChoice:
    path = data_folder.sync_choice
    data = read_if_present(path, _MOST_CHOICE_BYTES)
    try:
        return SyncChoice() if data is None else msgspec.convert(parse(data), SyncChoice)
    except Refused as flaw:
        raise Refused("storage.unreadable", path=str(path), cause=flaw.reason) from flaw
    except msgspec.ValidationError as error:
        raise Refused("storage.unreadable", path=str(path), cause=excerpt(str(error), 200)) from error


def write_choice(data_folder: DataFolder, choice: SyncChoice) -> None:
    make_folder(data_folder.sync_choice.parent)
    write_atomically(data_folder.sync_choice, msgspec.json.format(msgspec.json.encode(choice)))


def prepare(data_folder: DataFolder, picked: Path) -> Path:
    """Create and return the game's folder inside `picked`.

    The player may also pick the game's folder itself.
    """
    picked = picked.absolute()
    folder = picked if picked.name.casefold() == _SUBFOLDER.casefold() else picked / _SUBFOLDER
    if Path(os.path.realpath(folder)).is_relative_to(os.path.realpath(data_folder.root)):
        raise Refused("sync.own_folder", path=str(picked))
    try:
        folder.mkdir(exist_ok=True)
    except OSError as error:
        raise cannot_write(folder, error) from error
    return folder


def own_archive(folder: Path, computer: str) -> Path:
    return folder / f"sect-{computer}.{SUFFIX}"


def archives(folder: Path) -> dict[Path, Stamp]:
    """The archives in `folder`. Raises `Refused` if it is missing, as on a drive that is not connected."""
    try:
        with os.scandir(folder) as entries:
            # Sync tools begin the names of their unfinished copies with a dot or a tilde.
            found = [
                each for each in entries if each.name.endswith(f".{SUFFIX}") and each.name[0] not in ".~"
            ]
            stats = {Path(each.path): each.stat() for each in found if each.is_file()}
    except OSError as error:
        raise cannot_read(folder, error) from error
    return {path: Stamp(stats[path].st_size, stats[path].st_mtime_ns) for path in sorted(stats)}
