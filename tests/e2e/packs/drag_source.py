"""Stands in for a file manager: a small window from which one file can be dragged."""

import sys

from PySide6.QtCore import QMimeData, Qt, QUrl
from PySide6.QtGui import QDrag
from PySide6.QtWidgets import QApplication, QLabel


class Source(QLabel):
    def mousePressEvent(self, event):
        drag, data = QDrag(self), QMimeData()
        data.setUrls([QUrl.fromLocalFile(sys.argv[1])])
        drag.setMimeData(data)
        drag.actionChanged.connect(
            lambda action: action == Qt.DropAction.IgnoreAction or print("taken", flush=True)
        )
        print("dragging", flush=True)
        print("done", drag.exec(Qt.DropAction.CopyAction | Qt.DropAction.MoveAction).name, flush=True)


application = QApplication([])
source = Source("file", windowTitle="drag source")
source.setWindowFlags(Qt.WindowType.WindowStaysOnTopHint | Qt.WindowType.FramelessWindowHint)
source.setGeometry(0, 100, 60, 60)
source.show()
application.exec()
