"""A small pop-up in the corner of the screen, for a desktop that has no notifications of its own."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QMouseEvent
from PySide6.QtWidgets import QFrame, QLabel, QVBoxLayout

from fangcun_desktop.notifications.kinds import Notification
from fangcun_desktop.windows.theme import style_sheet

WIDTH = 320
MARGIN = 40
SHOWN_MS = 12_000

STYLE = """
FallbackToast { background: $paper; border: 2px solid $ink; border-left: 8px solid #b6411f; }
QLabel { color: $text; font-size: 15px; }
QLabel#title { color: $title; font-size: 17px; }
"""


class FallbackToast(QFrame):
    clicked = Signal()

    def __init__(self) -> None:
        # As a tooltip it stays on top and can never take the focus.
        super().__init__(None, Qt.WindowType.ToolTip | Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setWindowTitle("fangcun notice")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._title, self._body = QLabel(), QLabel()
        self._title.setObjectName("title")
        layout = QVBoxLayout(self)
        for label in (self._title, self._body):
            label.setTextFormat(Qt.TextFormat.PlainText)
            label.setWordWrap(True)
            layout.addWidget(label)
        self._expiry = QTimer(self, singleShot=True, interval=SHOWN_MS)
        self._expiry.timeout.connect(self.hide)

    def show_notification(self, notification: Notification, dark: bool) -> None:
        self.setStyleSheet(style_sheet(STYLE, dark))
        self._title.setText(notification.title)
        self._body.setText(notification.body)
        self.ensurePolished()
        self.setFixedSize(WIDTH, self.heightForWidth(WIDTH))
        screen = QGuiApplication.primaryScreen().availableGeometry()
        self.move(screen.right() - WIDTH - MARGIN, screen.top() + MARGIN)
        self.show()
        self._expiry.start()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.hide()
        if event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit()
