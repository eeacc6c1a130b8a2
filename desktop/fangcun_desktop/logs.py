"""Sends warnings and errors to a rotating log, since a pet has no console to show them in."""

import contextlib
import logging
import sys
import threading
from logging.handlers import RotatingFileHandler
from pathlib import Path

FILE = "fangcun.log"
MAX_BYTES = 512 * 1024
OLDER_FILES = 2


def log_to_folder(folder: Path) -> None:
    """Log to a file in `folder`. If that cannot be written, messages go on to stderr."""
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        path = folder / FILE
        handler = RotatingFileHandler(path, maxBytes=MAX_BYTES, backupCount=OLDER_FILES, encoding="utf-8")
        layout = "%(asctime)s %(levelname)s %(name)s:%(lineno)d: %(message)s"
        logging.basicConfig(handlers=[handler], format=layout, force=True)
        logging.raiseExceptions = False  # a full disk is reported by the save, not by every log line
        sys.excepthook = lambda *failure: logging.error("Unhandled error", exc_info=failure)
        threading.excepthook = lambda failure: logging.error("Unhandled error", exc_info=failure.exc_value)
