"""Windows' side of the shell, with real system calls. On Linux, `build/tasks.py windows test` runs it."""

import ctypes
import subprocess
import sys
import threading
from contextlib import contextmanager

import pytest

from fangcun_desktop.settings.hotkey import Hotkey
from fangcun_desktop.system import login
from fangcun_desktop.system.windows import Windows

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")

WS_POPUP, WS_VISIBLE, WS_MAXIMIZE, WS_OVERLAPPEDWINDOW = 0x80000000, 0x10000000, 0x01000000, 0x00CF0000
GWL_EXSTYLE = -20
QUNS_ACCEPTS_NOTIFICATIONS = 5
CONTROL, ALT, SHIFT, F11 = 0x11, 0x12, 0x10, 0x7A

SHOW_A_WINDOW = """
import ctypes, sys
from ctypes import wintypes
user32, message = ctypes.windll.user32, wintypes.MSG()
window = user32.CreateWindowExW(0, "static", "", *map(int, sys.argv[1:]), None, None, None, None)
user32.SetForegroundWindow(window)
print(window, flush=True)
while user32.GetMessageW(ctypes.byref(message), None, 0, 0) > 0:
    user32.DispatchMessageW(ctypes.byref(message))
"""


@pytest.fixture
def user32():
    return ctypes.WinDLL("user32")


@pytest.fixture
def screen(user32):
    return user32.GetSystemMetrics(0), user32.GetSystemMetrics(1)


@contextmanager
def another_program_in_front(style, size):
    arguments = map(str, (style | WS_VISIBLE, 0, 0, *size))
    with subprocess.Popen([sys.executable, "-c", SHOW_A_WINDOW, *arguments], stdout=subprocess.PIPE) as other:
        try:
            window = int(other.stdout.readline())
            if ctypes.windll.user32.GetForegroundWindow() != window:
                pytest.skip("this desktop lets no test bring a window to the front")
            yield
        finally:
            other.kill()


def reporting(state):
    """Windows, with its shell in a state that only other hardware and programs can bring about."""

    class Shell:
        def SHQueryUserNotificationState(self, answer):
            answer.contents.value = state
            return 0

    return Windows(shell32=Shell())


def test_the_pet_becomes_a_tool_window_that_is_never_activated(user32):
    window = user32.CreateWindowExW(0x00040000, "static", "", WS_POPUP, 0, 0, 9, 9, None, None, None, None)
    Windows().configure_pet_window(window)
    assert user32.GetWindowLongW(window, GWL_EXSTYLE) & 0x08040080 == 0x08000080
    user32.DestroyWindow(window)


def test_a_window_in_front_that_covers_its_screen_is_fullscreen(screen):
    with another_program_in_front(WS_POPUP, screen):
        assert reporting(QUNS_ACCEPTS_NOTIFICATIONS).fullscreen_elsewhere()


def test_a_maximised_window_and_the_games_own_are_not(user32, screen):
    system = reporting(QUNS_ACCEPTS_NOTIFICATIONS)
    with another_program_in_front(WS_OVERLAPPEDWINDOW | WS_MAXIMIZE, screen):
        assert not system.fullscreen_elsewhere()
    own = user32.CreateWindowExW(
        0, "static", "", WS_POPUP | WS_VISIBLE, 0, 0, *screen, None, None, None, None
    )
    user32.SetForegroundWindow(own)
    assert not system.fullscreen_elsewhere()
    user32.DestroyWindow(own)


def test_a_game_and_a_presentation_count_but_an_overlay_that_keeps_the_shell_busy_does_not():
    with another_program_in_front(WS_POPUP, (300, 200)):
        assert [state for state in range(1, 8) if reporting(state).fullscreen_elsewhere()] == [3, 4]


def test_the_hotkey_is_heard_is_refused_to_a_second_claim_and_is_given_up(user32):
    first, second, pressed = Windows(), Windows(), threading.Event()
    hotkey = Hotkey.read("Ctrl+Alt+Shift+F11")
    assert first.set_hotkey(hotkey, pressed.set)
    for released in (0, 2):
        for key in (CONTROL, ALT, SHIFT, F11):
            user32.keybd_event(key, 0, released, None)
    assert pressed.wait(60)
    assert not second.set_hotkey(hotkey, print)

    assert first.set_hotkey(None, print)
    assert second.set_hotkey(hotkey, print)
    assert second.set_hotkey(None, print)


def test_starting_at_login_is_a_run_value_that_task_manager_can_overrule(monkeypatch):
    import winreg

    monkeypatch.setattr(login, "NAME", "Fangcun test")  # so as to leave a player's own entry alone
    item = Windows().login_item
    item.turn_off()
    assert not item.is_on()
    try:
        item.turn_on([r"C:\Program Files\方寸\fangcun.exe", "--data-dir", "D:\\my saves\\"])
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, login.RUN) as key:
            command, _ = winreg.QueryValueEx(key, login.NAME)
        assert command == r'"C:\Program Files\方寸\fangcun.exe" --data-dir "D:\my saves\\"'

        with winreg.CreateKey(winreg.HKEY_CURRENT_USER, login.APPROVED) as key:
            winreg.SetValueEx(key, login.NAME, 0, winreg.REG_BINARY, b"\3" + bytes(11))
        assert not item.is_on()
        item.turn_on(["fangcun.exe"])
        assert item.is_on()
    finally:
        item.turn_off()
    assert not item.is_on()


def test_the_c_runtime_has_the_call_that_frees_memory():
    assert Windows().release_memory() is None
