"""Lists an author's folder, without following anything out of it."""

import hashlib
import os
from collections.abc import Iterator
from pathlib import Path

from fangcun.content.packs.faults import Faulty, Flaw
from fangcun.content.packs.limits import MOST_FILES


def files_in(folder: Path) -> Iterator[tuple[str, os.DirEntry[str]]]:
    """Each file with its path in the folder, leaving out hidden ones. Raises `Faulty` or `OSError`."""
    waiting, seen = [("", os.path.realpath(folder))], 0
    while waiting:
        prefix, place = waiting.pop()
        with os.scandir(place) as entries:
            for entry in entries:
                seen, name = seen + 1, prefix + entry.name
                if seen > MOST_FILES:
                    raise Faulty([Flaw("many_files", most=MOST_FILES).at(folder.name)])
                if is_clutter(entry.name):
                    continue
                # A junction on Windows is no symbolic link, but it too is really somewhere else.
                if entry.is_symlink() or (entry.is_dir() and os.path.realpath(entry) != entry.path):
                    raise Faulty([Flaw("link").at(name)])
                if entry.is_dir():
                    waiting.append((f"{name}/", entry.path))
                elif entry.is_file():
                    yield name, entry


def is_clutter(name: str) -> bool:
    """Whether a file or folder of this name was put there by a system or an editor."""
    return name.startswith(".") or name.upper() == "__MACOSX"


def stamp_of(folder: Path) -> str:
    """Changes whenever a file in the folder does. It is empty if the folder is not there."""
    try:
        seen = repr(sorted((name, *stamp_of_file(entry)) for name, entry in files_in(folder)))
    except Faulty as faulty:
        seen = repr(faulty.faults)
    except OSError:
        return ""
    return hashlib.sha256(seen.encode()).hexdigest()[:16]


def stamp_of_file(entry: os.DirEntry[str]) -> tuple[int, int, int]:
    status = entry.stat()
    return status.st_size, status.st_mtime_ns, status.st_ino
