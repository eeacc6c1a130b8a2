"""Plain dialogs, for what must be said before there is a page to say it."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QMessageBox


def explain(title: str, text: str) -> None:
    """Returns when the player closes it, or the program is told to quit."""
    box = QMessageBox(QMessageBox.Icon.Warning, title, text)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    box.finished.connect(lambda: QApplication.exit())
    # Python handles a signal only while it runs.
    pulse = QTimer(box, interval=500)
    pulse.timeout.connect(lambda: None)
    pulse.start()
    box.show()
    QApplication.exec()
