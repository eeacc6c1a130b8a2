"""The sprite layer needs a Qt application, but no display."""

import pytest
from PySide6.QtWidgets import QApplication


@pytest.fixture(scope="session", autouse=True)
def application():
    return QApplication.instance() or QApplication(["fangcun", "-platform", "offscreen"])
