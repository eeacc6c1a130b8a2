"""Started from an icon, the game has no console. Whatever stops it must be said in a window."""

import pytest

from fangcun import Game
from tasklib.wine.places import WINDOWS_PYTHON
from tests.saves import by_a_newer_version, edited

pytestmark = pytest.mark.wine


def start_from_an_icon(app, fault="pass"):
    """Runs `fault` first. As in the frozen fangcun.exe, there is no stdout or stderr."""
    start = "from fangcun_desktop.cli import main; sys.exit(main())"
    app.program = (
        WINDOWS_PYTHON / "pythonw.exe",
        "-c",
        f"import sys; sys.stdout = sys.stderr = None; {fault}; {start}",
    )
    app.spawn()


def read_the_dialog(app):
    """Closes the dialog, and gives the text that was in it."""
    (dialog,) = app.wait_for(lambda: app.desktop.windows_of(app.process.pid, "cannot start"), "the dialog")
    app.wait_for(lambda: app.desktop.focused() == dialog, "the dialog to take the focus")
    text = app.run(WINDOWS_PYTHON / "python.exe", "-c", READ_MESSAGE_BOX).stdout
    app.desktop.xdotool("key", "Return")
    return text


READ_MESSAGE_BOX = """
import ctypes
user32, text = ctypes.windll.user32, ctypes.create_unicode_buffer(4096)
user32.GetDlgItemTextW(user32.FindWindowW(None, "Fangcun cannot start"), 0xFFFF, text, len(text))
print(text.value)
"""


def test_a_refused_save_is_explained(app):
    app.prepare(Game.new(1))
    app.folder.save.write_bytes(by_a_newer_version(edited("format", 99)))
    start_from_an_icon(app)
    read_the_dialog(app)  # Qt draws this one, so Windows cannot read it out
    assert app.stop(how=None) == 1


@pytest.mark.parametrize(
    ("fault", "cause", "status"),
    [
        ("sys.modules['PySide6.QtWebEngineCore'] = None", "QtWebEngineCore", 1),
        ("sys.modules['filelock'] = None", "filelock", 1),
        ("import os; os.environ['QTWEBENGINE_RESOURCES_PATH'] = 'C:/nowhere'", "resources", 1),
        ("sys.argv.append('--windowed')", "--windowed", 2),
    ],
    ids=["no Qt library", "an unexpected fault", "no web engine", "a mistyped shortcut"],
)
def test_any_other_failure_names_its_cause(app, fault, cause, status):
    start_from_an_icon(app, fault)
    assert cause in read_the_dialog(app)
    assert app.stop(how=None) == status
