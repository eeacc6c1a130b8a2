"""Reading where windows are on Windows and macOS, on fake system calls. X11 is tested in the real window."""

import ctypes
import plistlib
from typing import NamedTuple
from unittest.mock import Mock

from fangcun_desktop.system.macos import MacOS
from fangcun_desktop.system.user32_bounds import DWMWA_CLOAKED, MOST_WINDOWS, User32Bounds


class Window(NamedTuple):
    edges: tuple = (10, 20, 310, 220)
    visible: bool = True
    minimised: bool = False
    cloaked: bool = False
    style: int = 0


class Desktop:
    """Has no call for a title, so reading one would fail. Handles count from 1, front to back."""

    def __init__(self, *windows, composited=True):
        self.windows, self.composited = dict(enumerate(windows, 1)), composited

    def GetTopWindow(self, _parent):
        return 1

    def GetWindow(self, handle, _relation):
        return handle.value + 1 if handle.value < len(self.windows) else 0

    def IsWindowVisible(self, handle):
        return handle.value in self.windows and self.windows[handle.value].visible

    def IsIconic(self, handle):
        return self.windows[handle.value].minimised

    def GetWindowLongW(self, handle, _index):
        return self.windows[handle.value].style

    def GetWindowRect(self, handle, rect, border=7):
        left, top, right, bottom = self.windows[handle.value].edges
        rect[0] = type(rect[0])(left - border, top, right + border, bottom + border)

    def DwmGetWindowAttribute(self, handle, attribute, answer, _size):
        if not self.composited or handle.value not in self.windows:
            return -1
        if attribute == DWMWA_CLOAKED:
            answer[0] = self.windows[handle.value].cloaked
        else:
            self.GetWindowRect(handle, answer, border=0)
        return 0


def test_windows_tells_only_of_ordinary_windows_on_show():
    others = Window(visible=False), Window(minimised=True), Window(cloaked=True), Window(style=0x80)
    desktop = Desktop(*others, Window(edges=(5, 5, 5, 5)), Window())
    reader = User32Bounds(desktop, desktop)
    assert reader.front_to_back() == [2, 3, 4, 5, 6]
    assert [reader.bounds(handle) for handle in range(1, 8)] == [*[None] * 5, (10, 20, 300, 200), None]


def test_without_a_compositor_a_window_has_its_plain_rectangle():
    desktop = Desktop(Window(), composited=False)
    assert User32Bounds(desktop, desktop).bounds(1) == (3, 20, 314, 207)


def test_an_order_that_leads_round_in_a_circle_ends():
    desktop = Desktop(Window())
    desktop.GetWindow = lambda *_: 1
    assert len(User32Bounds(desktop, desktop).front_to_back()) == MOST_WINDOWS


def test_macos_tells_only_of_the_normal_layer():
    box = {"X": 10.0, "Y": 20.0, "Width": 300.0, "Height": 200.0}
    listing = [
        {"kCGWindowNumber": number, "kCGWindowLayer": layer, "kCGWindowAlpha": alpha, "kCGWindowBounds": box}
        for number, layer, alpha in [(9, 24, 1), (8, 0, 0), (7, 0, 1), (3, 0, 1)]
    ]
    plist = ctypes.create_string_buffer(data := plistlib.dumps(listing, fmt=plistlib.FMT_BINARY))
    frameworks = Mock()
    frameworks.CGWindowListCopyWindowInfo.return_value = 2**40
    frameworks.CFPropertyListCreateData.return_value = 2**41
    frameworks.CFDataGetBytePtr.return_value = ctypes.addressof(plist)
    frameworks.CFDataGetLength.return_value = len(data)
    reader = MacOS(framework=lambda _: frameworks).window_bounds()
    assert reader.front_to_back() == [7, 3]
    assert (reader.bounds(7), reader.bounds(9)) == ((10, 20, 300, 200), None)
