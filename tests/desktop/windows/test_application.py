"""A signal ends the event loop, which has no timer to notice it by."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="there it waits for the shell's next poll")

START = """
import signal, threading
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication
from fangcun_desktop.windows import application
qt = QApplication(["fangcun", "-platform", "offscreen"])
application.quit_on_signals()
sender = threading.Timer(0.2, signal.pthread_kill, (threading.get_ident(), signal.SIGTERM))
QTimer.singleShot(0, sender.start)
"""


@pytest.mark.parametrize("first", ["", "QEventLoop().exec()"], ids=["running", "starting"])
def test_a_signal_ends_an_idle_program(first):
    script = f"{START}{first}\napplication.run_until_quit()\nprint(application.signalled.is_set())"
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=60)
    assert (ended.returncode, ended.stdout) == (0, "True\n")
