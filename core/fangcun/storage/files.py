"""Reads and writes whole files, and turns the system's errors into refusals that name the cause."""

import contextlib
import errno
import itertools
import os
import stat
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from fangcun.kernel.messages import Argument, Refused, message

_CAUSES = {
    errno.ENOENT: "storage.cause.missing",
    errno.EACCES: "storage.cause.denied",
    errno.EPERM: "storage.cause.denied",
    errno.EROFS: "storage.cause.read_only",
    errno.ENOSPC: "storage.cause.disk_full",
    errno.EISDIR: "storage.cause.folder",
    errno.ENOTDIR: "storage.cause.not_folder",
    errno.EEXIST: "storage.cause.not_folder",
}
_TEMPORARY = ".partial"
_RETRY_PAUSES_S = (0.02, 0.1, 0.3)

T = TypeVar("T")


def read_at_most(path: Path, size: int) -> bytes:
    try:
        with _retry_if_locked(lambda: path.open("rb")) as file:
            return file.read(size)
    except OSError as error:
        raise cannot_read(path, error) from error


def read_if_present(path: Path, size: int) -> bytes | None:
    try:
        return read_at_most(path, size)
    except Refused as refusal:
        # A dangling link means that the file's drive is away, not that the file is gone.
        if isinstance(refusal.__cause__, FileNotFoundError) and not path.is_symlink():
            return None
        raise


def write_atomically(path: Path, data: bytes, last_check: Callable[[], None] = lambda: None) -> None:
    """Whenever the process or the power stops, `path` holds either all of its old bytes or all of the new.

    `last_check` runs just before the old bytes go, and may raise to keep them.
    """
    target = writable_target(path)
    try:
        _write_then_replace(target, data, last_check)
    except OSError as error:
        raise cannot_write(path, error) from error


def writable_target(path: Path) -> Path:
    """The file that a write to `path` replaces. Refuses what plainly cannot be written."""
    # Through a link, so that a save linked into a synced folder stays linked.
    target = Path(os.path.realpath(path))
    try:
        if path.is_dir():
            cause = "storage.cause.folder"
        elif path.exists() and not path.is_file():
            cause = "storage.cause.special"
        elif not stat.S_ISDIR(target.parent.stat().st_mode):
            cause = "storage.cause.not_folder"
        else:
            return target
    except OSError as error:
        raise cannot_write(path, error) from error
    raise Refused("storage.cannot_write", path=str(path), cause=message(cause))


def make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise cannot_write(path, error) from error


def set_aside(path: Path) -> Path | None:
    """Move an unreadable file or folder, if there is one, to a name that nothing overwrites."""
    if not os.path.lexists(path):
        return None
    names = (path.with_stem(f"{path.stem}.unreadable-{number}") for number in itertools.count(1))
    aside = next(name for name in names if not os.path.lexists(name))
    try:
        return path.rename(aside)
    except OSError as error:
        raise cannot_write(aside, error) from error


def remove_leftovers(folder: Path) -> None:
    """Delete the temporary files of writes that were killed. Only the holder of the folder's lock may."""
    with contextlib.suppress(OSError):
        for path in folder.glob(f".fangcun-*{_TEMPORARY}"):
            path.unlink()


def cannot_read(path: Path, error: OSError) -> Refused:
    return Refused("storage.cannot_read", path=str(path), cause=_cause(error))


def cannot_write(path: Path, error: OSError) -> Refused:
    return Refused("storage.cannot_write", path=str(path), cause=_cause(error))


def _cause(error: OSError) -> Argument:
    key = _CAUSES.get(error.errno or 0)
    return message(key) if key else error.strerror or str(error)


def _write_then_replace(path: Path, data: bytes, last_check: Callable[[], None]) -> None:
    temporary = path.with_name(f".fangcun-{os.urandom(4).hex()}{_TEMPORARY}")
    try:
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        last_check()
        _retry_if_locked(lambda: temporary.replace(path))
    except BaseException:
        with contextlib.suppress(OSError):
            temporary.unlink()
        raise
    _sync_folder(path.parent)


def _retry_if_locked(step: Callable[[], T]) -> T:
    # On Windows a virus scanner or indexer often holds a fresh file for a moment.
    for pause in _RETRY_PAUSES_S:
        try:
            return step()
        except PermissionError:
            time.sleep(pause)
    return step()


def _sync_folder(folder: Path) -> None:
    # Makes the new name durable. Windows and some network drives cannot open or sync a folder.
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
