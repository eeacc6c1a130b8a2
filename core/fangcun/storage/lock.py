"""Lets only one process at a time change a data folder."""

from collections.abc import Iterator
from contextlib import contextmanager

import filelock

from fangcun.kernel.messages import Refused
from fangcun.storage.files import cannot_write, make_folder, remove_leftovers
from fangcun.storage.folder import DataFolder


class AlreadyRunning(Refused):
    """Another process holds the data folder."""


@contextmanager
def sole_use(folder: DataFolder) -> Iterator[None]:
    """The system frees the lock when its process dies, so a crash never leaves the folder locked."""
    make_folder(folder.root)
    lock = filelock.FileLock(folder.lock, blocking=False, thread_local=False)
    try:
        lock.acquire()
    except filelock.Timeout:
        raise AlreadyRunning("storage.already_running", path=str(folder.root)) from None
    except OSError as error:
        raise cannot_write(folder.root, error) from error
    try:
        remove_leftovers(folder.root)
        remove_leftovers(folder.backups)
        yield
    finally:
        lock.release()
