"""Lets only one process at a time change a data folder."""

from collections.abc import Iterator
from contextlib import contextmanager

import filelock

from fangcun.kernel.messages import Refused
from fangcun.storage.files import cannot_write, make_folder, remove_leftovers
from fangcun.storage.folder import DataFolder


class AlreadyRunning(Refused):
    """Another process holds the data folder."""


class FolderLock:
    """A lock on the data folder.

    The system frees it when its process dies, so a crash never leaves it locked.
    """

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._lock = filelock.FileLock(folder.lock, blocking=False, thread_local=False)

    def take(self) -> None:
        """Take the lock, unless this object holds it already.

        Raises `AlreadyRunning`, or plain `Refused` if the folder cannot be written.
        """
        root = self._folder.root
        make_folder(root)
        if self._lock.is_locked:
            return
        try:
            self._lock.acquire()
        except filelock.Timeout:
            raise AlreadyRunning("storage.already_running", path=str(root)) from None
        except OSError as error:
            raise cannot_write(root, error) from error
        remove_leftovers(root)
        remove_leftovers(self._folder.backups)

    def release(self) -> None:
        self._lock.release()


@contextmanager
def exclusive_lock(folder: DataFolder) -> Iterator[None]:
    lock = FolderLock(folder)
    lock.take()
    try:
        yield
    finally:
        lock.release()
