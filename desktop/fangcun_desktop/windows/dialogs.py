"""Plain Qt dialogs, for problems that come up before any page has loaded.

PySide builds a class when it is first named, so none is named until a dialog is needed.
"""

from collections.abc import Sequence
from typing import TypeVar

from PySide6 import QtWidgets
from PySide6.QtCore import Qt, QTimer

_LIST_WIDTH = 560

_WithText = TypeVar("_WithText", "QtWidgets.QLabel", "QtWidgets.QMessageBox")


def explain(title: str, text: str) -> None:
    """Show a warning. Returns when the player closes it, or the program is told to quit."""
    _show(_plain(QtWidgets.QMessageBox(QtWidgets.QMessageBox.Icon.Warning, title, text)))


def confirm(title: str, text: str, yes: str, no: str) -> bool:
    """Ask a yes-or-no question. Return, Escape and closing the dialog all mean no."""
    box = QtWidgets.QMessageBox(QtWidgets.QMessageBox.Icon.Warning, title, text)
    agree = box.addButton(yes, QtWidgets.QMessageBox.ButtonRole.DestructiveRole)
    box.setDefaultButton(box.addButton(no, QtWidgets.QMessageBox.ButtonRole.RejectRole))
    _show(_plain(box))
    return box.clickedButton() is agree


def pick(title: str, text: str, options: Sequence[str], yes: str, no: str) -> int | None:
    """Let the player choose an option, and return its index.

    Return, Escape and closing the dialog all give None.
    """
    dialog = QtWidgets.QDialog()
    dialog.setWindowTitle(title)
    label = QtWidgets.QLabel(text, wordWrap=True)
    listed = QtWidgets.QListWidget()
    listed.addItems(options)
    listed.setCurrentRow(0)
    listed.setMinimumWidth(_LIST_WIDTH)
    buttons = QtWidgets.QDialogButtonBox()
    buttons.addButton(yes, QtWidgets.QDialogButtonBox.ButtonRole.AcceptRole)
    decline = buttons.addButton(no, QtWidgets.QDialogButtonBox.ButtonRole.RejectRole)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    layout = QtWidgets.QVBoxLayout(dialog)
    for part in (_plain(label), listed, buttons):
        layout.addWidget(part)
    decline.setDefault(True)
    _show(dialog)
    return listed.currentRow() if dialog.result() == QtWidgets.QDialog.DialogCode.Accepted else None


def _plain(widget: _WithText) -> _WithText:
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return widget


def _show(dialog: "QtWidgets.QDialog") -> None:
    dialog.finished.connect(lambda: QtWidgets.QApplication.exit())
    # Python handles a signal such as SIGTERM only while Python code runs, so wake it now and then.
    pulse = QTimer(dialog, interval=500)
    pulse.timeout.connect(lambda: None)
    pulse.start()
    dialog.show()
    QtWidgets.QApplication.exec()
