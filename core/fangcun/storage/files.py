"""Reads and writes whole files, and turns the system's errors into refusals that name the cause."""

import contextlib
import errno
import os
import secrets
import time
from pathlib import Path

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
_REPLACE_PAUSES_S = (0.02, 0.1, 0.3)


def read_at_most(path: Path, size: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(size)
    except OSError as error:
        raise Refused("storage.cannot_read", path=str(path), cause=_cause(error)) from error


def write_atomically(path: Path, data: bytes) -> None:
    """Whenever the process or the power stops, `path` holds either all of its old bytes or all of the new."""
    try:
        # Through a link, so that a save linked into a synced folder stays linked.
        target = Path(os.path.realpath(path))
        if target.is_dir():
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
        if target.exists() and not target.is_file():
            raise Refused("storage.cannot_write", path=str(path), cause=message("storage.cause.special"))
        _write_then_replace(target, data)
    except OSError as error:
        raise cannot_write(path, error) from error


def make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise cannot_write(path, error) from error


def remove_leftovers(folder: Path) -> None:
    """Delete the temporary files of writes that were killed. Only the holder of the folder's lock may."""
    with contextlib.suppress(OSError):
        for path in folder.glob(f".fangcun-*{_TEMPORARY}"):
            path.unlink()


def cannot_write(path: Path, error: OSError) -> Refused:
    return Refused("storage.cannot_write", path=str(path), cause=_cause(error))


def _cause(error: OSError) -> Argument:
    key = _CAUSES.get(error.errno or 0)
    return message(key) if key else error.strerror or str(error)


def _write_then_replace(path: Path, data: bytes) -> None:
    temporary = path.with_name(f".fangcun-{secrets.token_hex(4)}{_TEMPORARY}")
    try:
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace(temporary, path)
    except BaseException:
        with contextlib.suppress(OSError):
            temporary.unlink()
        raise
    _sync_folder(path.parent)


def _replace(temporary: Path, path: Path) -> None:
    # On Windows a virus scanner or indexer often holds a fresh file for a moment.
    for pause in _REPLACE_PAUSES_S:
        try:
            temporary.replace(path)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    temporary.replace(path)


def _sync_folder(folder: Path) -> None:
    # Makes the new name durable. Windows and some network drives cannot open or sync a folder.
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
