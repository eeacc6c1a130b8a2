"""Plain dialogs, for what must be said before there is a page to say it."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QMessageBox


def explain(title: str, text: str) -> None:
    """Returns when the player closes it, or the program is told to quit."""
    _show(QMessageBox(QMessageBox.Icon.Warning, title, text))


def confirm(title: str, text: str, yes: str, no: str) -> bool:
    """Return, Escape and closing it all mean no."""
    box = QMessageBox(QMessageBox.Icon.Warning, title, text)
    agree = box.addButton(yes, QMessageBox.ButtonRole.DestructiveRole)
    box.setDefaultButton(box.addButton(no, QMessageBox.ButtonRole.RejectRole))
    _show(box)
    return box.clickedButton() is agree


def _show(box: QMessageBox) -> None:
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    box.finished.connect(lambda: QApplication.exit())
    # Python handles a signal only while it runs.
    pulse = QTimer(box, interval=500)
    pulse.timeout.connect(lambda: None)
    pulse.start()
    box.show()
    QApplication.exec()
