"""For the Windows Python: another program, with a window to type in. F11 makes it fullscreen and back.

The file that its argument names gets the letters typed, and a "!" each time that a window of any other
program comes to the front.
"""

import ctypes
import sys
import tkinter
from pathlib import Path

EVENT_SYSTEM_FOREGROUND, WINEVENT_SKIPOWNPROCESS = 3, 2


def note(text):
    with Path(sys.argv[1]).open("a") as file:
        file.write(text)


window = tkinter.Tk()
window.title("neighbour")
window.geometry("400x300+40+60")
window.bind("<Key>", lambda event: note(event.char if event.char.isalpha() else ""))
window.bind("<F11>", lambda _: window.attributes("-fullscreen", not window.attributes("-fullscreen")))
hook = ctypes.WINFUNCTYPE(None)(lambda: note("!"))
events = EVENT_SYSTEM_FOREGROUND, EVENT_SYSTEM_FOREGROUND
ctypes.windll.user32.SetWinEventHook(*events, None, hook, 0, 0, WINEVENT_SKIPOWNPROCESS)
window.mainloop()
