"""Windows' side of the shell, on fake system calls."""

import contextlib
import queue
import threading
from unittest.mock import Mock

import pytest

from fangcun_desktop.settings.hotkey import Hotkey
from fangcun_desktop.system.login import APPROVED, RUN
from fangcun_desktop.system.windows import Windows


class Registry:
    HKEY_CURRENT_USER, KEY_SET_VALUE, REG_SZ = "HKCU", 2, 1

    def __init__(self):
        self.keys = {}

    def CreateKey(self, _root, path):
        return contextlib.nullcontext(self.keys.setdefault(path, {}))

    def OpenKey(self, _root, path, *_):
        return contextlib.nullcontext(self.QueryValueEx(self.keys, path)[0])

    def SetValueEx(self, key, name, _reserved, _kind, value):
        key[name] = value

    def QueryValueEx(self, key, name):
        if name not in key:
            raise FileNotFoundError(name)
        return key[name], 0

    def DeleteValue(self, key, name):
        self.QueryValueEx(key, name)
        del key[name]


class Keyboard:
    """As in user32, a hotkey and a message queue belong to one thread."""

    def __init__(self, taken=()):
        self.taken, self.held, self.queues = taken, {}, {}

    def PeekMessageW(self, *_):
        self.queues[threading.get_native_id()] = queue.SimpleQueue()

    def RegisterHotKey(self, _window, _id, *keys):
        if keys not in self.taken:
            self.held[threading.get_native_id()] = keys
        return keys not in self.taken

    def UnregisterHotKey(self, *_):
        del self.held[threading.get_native_id()]

    def GetMessageW(self, message, *_):
        message.contents.message = self.queues[threading.get_native_id()].get()
        return message.contents.message != 0x0012

    def PostThreadMessageW(self, thread, message, *_):
        self.queues[thread].put(message)
        return 1


def windows(user32=None, shell32=None, winreg=None):
    return Windows(user32 or Mock(), shell32 or Mock(), winreg or Registry())


def test_the_pet_becomes_a_tool_window_that_is_never_activated():
    user32 = Mock(**{"GetWindowLongW.return_value": 0x00080008 | 0x00040000})  # layered, topmost, taskbar
    windows(user32).configure_pet_window(2**40)
    window, index, style = user32.SetWindowLongW.call_args.args
    assert (window.value, index, style) == (2**40, -20, 0x08080088)


@pytest.mark.parametrize(("result", "fullscreen"), [(0, [2, 3, 4]), (-2147467259, [])])
def test_a_busy_screen_a_game_and_a_presentation_count_as_fullscreen(result, fullscreen):
    def is_fullscreen(state):
        def query(answer):
            answer.contents.value = state
            return result

        return windows(shell32=Mock(SHQueryUserNotificationState=query)).fullscreen_elsewhere()

    assert list(filter(is_fullscreen, range(1, 8))) == fullscreen


def test_the_hotkey_is_heard_and_is_given_up_when_changed():
    keyboard, pressed = Keyboard(), threading.Event()
    system = windows(keyboard)
    assert system.set_hotkey(Hotkey.read("Ctrl+Alt+Shift+H"), pressed.set)
    ((thread, keys),) = keyboard.held.items()
    assert keys == (0x4007, 0x48)
    keyboard.PostThreadMessageW(thread, 0x0312)
    assert pressed.wait(60)

    assert system.set_hotkey(Hotkey.read("Meta+F12"), pressed.set)
    assert list(keyboard.held.values()) == [(0x4008, 0x7B)]
    assert system.set_hotkey(None, pressed.set)
    assert keyboard.held == {}


def test_a_hotkey_that_another_program_holds_is_reported():
    assert not windows(Keyboard(taken=[(0x4002, 0x31)])).set_hotkey(Hotkey.read("Ctrl+1"), print)


def test_starting_at_login_is_a_run_value_that_task_manager_can_overrule():
    registry = Registry()
    login = windows(winreg=registry).login_item
    login.turn_off()
    assert not login.is_on()
    login.turn_on([r"C:\Program Files\方寸\fangcun.exe", "--data-dir", "D:\\my saves\\"])
    assert registry.keys[RUN] == {
        "Fangcun": r'"C:\Program Files\方寸\fangcun.exe" --data-dir "D:\my saves\\"'
    }

    registry.keys[APPROVED] = {"Fangcun": b"\3" + bytes(11)}
    assert not login.is_on()
    login.turn_on(["fangcun.exe"])
    assert login.is_on()
    login.turn_off()
    assert registry.keys[RUN] == {}


def test_free_memory_goes_back_through_the_c_runtime():
    crt = Mock()
    Windows(Mock(), Mock(), Registry(), crt).release_memory()
    crt._heapmin.assert_called_once_with()
