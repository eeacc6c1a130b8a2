"""For the Windows Python: tells each Qt window that the player is logging off, as Windows does.

With --kill it ends the program as soon as that has answered, which Windows may do.
"""

import ctypes
import sys
from ctypes import wintypes

WM_QUERYENDSESSION, WM_ENDSESSION, ENDSESSION_LOGOFF = 0x0011, 0x0016, 0x80000000
PROCESS_TERMINATE = 1

user32, kernel32 = ctypes.windll.user32, ctypes.windll.kernel32
user32.SendMessageW.argtypes = (wintypes.HWND, wintypes.UINT, wintypes.WPARAM, wintypes.LPARAM)


def qt_windows():
    window, name = None, ctypes.create_unicode_buffer(256)
    while window := user32.FindWindowExW(None, window, None, None):
        user32.GetClassNameW(window, name, len(name))
        if name.value.startswith("Qt") and "QWindow" in name.value:
            yield window


windows = list(qt_windows())
if not windows:
    sys.exit("there is no Qt window")
owner = wintypes.DWORD()
user32.GetWindowThreadProcessId(windows[0], ctypes.byref(owner))
process = kernel32.OpenProcess(PROCESS_TERMINATE, False, owner)
if not all(user32.SendMessageW(window, WM_QUERYENDSESSION, 0, ENDSESSION_LOGOFF) for window in windows):
    sys.exit("the program refused to let the session end")
user32.SendMessageW(windows[0], WM_ENDSESSION, True, ENDSESSION_LOGOFF)
if "--kill" in sys.argv:
    kernel32.TerminateProcess(process, 1)
