"""Asks the player for a file or a folder. Only the window that asked is held up meanwhile."""

from concurrent.futures import Future
from pathlib import Path

import platformdirs
from PySide6.QtCore import QLibraryInfo, QObject, Qt, QTranslator, Signal
from PySide6.QtWidgets import QApplication, QFileDialog

from fangcun_desktop.bridge.requests.base import FileQuestion
from fangcun_desktop.settings.preferences import Preferences

_QT_CATALOGS = {"zh-Hant": "qtbase_zh_TW", "zh-Hans": "qtbase_zh_CN"}


class FileDialogs(QObject):
    _asked = Signal(object, object)

    def __init__(self, parent: QObject, preferences: Preferences) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._translator = QTranslator(self)
        self._last_folder: Path | None = None
        self._open: QFileDialog | None = None
        self._asked.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def ask(self, question: FileQuestion) -> Path | None:
        """Show a dialog and block until the player answers. Never call it on the window thread."""
        chosen: Future[Path | None] = Future()
        self._asked.emit(question, chosen)
        return chosen.result()

    def _show(self, question: FileQuestion, chosen: Future[Path | None]) -> None:
        if self._open:
            self._open.activateWindow()
            chosen.set_result(None)
            return
        self._translate()
        patterns = " ".join(f"*.{suffix}" for suffix in question.suffixes)
        kinds = f"{question.kind} ({patterns});;{self._preferences.translator.text('saves.any_file')} (*)"
        folder = self._last_folder or platformdirs.user_documents_path()
        start = str(folder if folder.is_dir() else Path.home())
        dialog = self._open = QFileDialog(QApplication.activeWindow(), question.title, start, kinds)
        dialog.setWindowRole("file")
        # Qt's own Chinese leaves these two in English.
        dialog.setLabelText(
            QFileDialog.DialogLabel.LookIn, self._preferences.translator.text("saves.look_in")
        )
        dialog.setLabelText(
            QFileDialog.DialogLabel.FileType, self._preferences.translator.text("saves.file_type")
        )
        if not question.suffixes:
            dialog.setFileMode(QFileDialog.FileMode.Directory)
            dialog.setOption(QFileDialog.Option.ShowDirsOnly)
        elif question.new_name is None:
            dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        else:
            dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
            dialog.setDefaultSuffix(question.suffixes[0])
            dialog.selectFile(question.new_name)

        def finish(accepted: int) -> None:
            path = Path(dialog.selectedFiles()[0]) if accepted else None
            self._last_folder = path.parent if path else self._last_folder
            self._open = None
            dialog.deleteLater()
            chosen.set_result(path)

        dialog.finished.connect(finish)
        dialog.open()

    def _translate(self) -> None:
        """Load Qt's translations for its own file dialog, which is used where the desktop offers none."""
        QApplication.removeTranslator(self._translator)
        name = _QT_CATALOGS.get(self._preferences.translator.language)
        if name and self._translator.load(name, QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
            QApplication.installTranslator(self._translator)
