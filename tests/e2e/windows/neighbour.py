"""For the Windows Python: another program, with a window to type in. F11 makes it fullscreen and back.

The file that its argument names gets the letters typed, and a "!" each time that a window of any other
program comes to the front.
"""

import ctypes
import sys
import tkinter
from ctypes import wintypes
from pathlib import Path

EVENT_SYSTEM_FOREGROUND = 3

user32 = ctypes.windll.user32


def note(text):
    with Path(sys.argv[1]).open("a") as file:
        file.write(text)


@ctypes.WINFUNCTYPE(None, wintypes.HANDLE, wintypes.DWORD, wintypes.HWND)
def on_foreground(_hook, _event, front):
    note("" if front == int(window.frame(), 16) else "!")


window = tkinter.Tk()
window.title("neighbour")
window.geometry("400x300+40+60")
window.bind("<Key>", lambda event: note(event.char if event.char.isalpha() else ""))
window.bind("<F11>", lambda _: window.attributes("-fullscreen", not window.attributes("-fullscreen")))
user32.SetWinEventHook(EVENT_SYSTEM_FOREGROUND, EVENT_SYSTEM_FOREGROUND, None, on_foreground, 0, 0, 0)
window.mainloop()
