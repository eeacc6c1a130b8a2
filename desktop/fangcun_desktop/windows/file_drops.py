"""Takes files that are dropped on a window, before its page sees them."""

from pathlib import Path

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QDropEvent

from fangcun.content.packs.limits import MOST_PACKS


def take_files(event: QDropEvent) -> list[Path] | None:
    """None for any other drag, such as one within the page. The list is empty until the files are let go."""
    paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
    if not paths or event.source() is not None:
        return None
    # Never a move, after which a file manager would delete the file.
    event.setDropAction(Qt.DropAction.CopyAction)
    event.accept()
    return paths[:MOST_PACKS] if event.type() == QEvent.Type.Drop else []
