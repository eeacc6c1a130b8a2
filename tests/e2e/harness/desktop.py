"""A private X11 desktop to run the game on, and the tools to look at it and touch it."""

import json
import re
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

from PIL import ImageGrab
from Xlib import X
from Xlib.display import Display
from Xlib.protocol.event import ClientMessage

VIRTUAL_DESKTOP = Path(__file__).resolve().parents[3] / "build" / "virtual-desktop"
WALLPAPER = (0x2E, 0x8B, 0x57)
PATIENCE_S = 60
_DOUBLE_CLICK_S, _DOUBLE_CLICK_PX = 0.45, 10

_HOLD_OPEN = "import json, os, sys; print(json.dumps(dict(os.environ)), flush=True); sys.stdin.read()"


def wait_for(condition, what, pause=time.sleep):
    """Call `condition` until it gives a true value, and return that. Fails after `PATIENCE_S`."""
    deadline = time.monotonic() + PATIENCE_S
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        pause(0.1)
    return value


class Desktop:
    """A running virtual desktop. `without` names services to leave out: compositor, tray, notifications."""

    _last_click = 0, 0, 0

    def __init__(self, size="1440x900", without=""):
        settings = [f"VD_SIZE={size}", f"VD_WITHOUT={without}", "VD_BACKGROUND=#" + bytes(WALLPAPER).hex()]
        # It lasts until its input closes, so it also ends if the tests are killed.
        self._process = subprocess.Popen(
            ["env", *settings, "bash", VIRTUAL_DESKTOP, sys.executable, "-c", _HOLD_OPEN],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        report = self._process.stdout.readline()
        assert report, "the virtual desktop did not start"
        self.env = json.loads(report)
        self.size = tuple(map(int, size.split("x")))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.communicate()

    def run(self, *command):
        done = subprocess.run(
            list(map(str, command)), env=self.env, capture_output=True, text=True, timeout=PATIENCE_S
        )
        return done.stdout.strip()

    def xdotool(self, *arguments):
        return self.run("xdotool", *arguments)

    def click(self, x, y, button=1):
        """A single click. It first waits, if need be, so that it is not taken for half of a double click."""
        last_x, last_y, last_time = self._last_click
        if max(abs(x - last_x), abs(y - last_y)) <= _DOUBLE_CLICK_PX:
            time.sleep(max(0, last_time + _DOUBLE_CLICK_S - time.monotonic()))
        self.quick_clicks(x, y, 1, button)

    def quick_clicks(self, x, y, count=2, button=1):
        """A double click, or a longer run of clicks as quick."""
        self.xdotool("mousemove", x, y, "click", "--repeat", count, "--delay", 100, button)
        self._last_click = x, y, time.monotonic()

    def hold_key(self, key, seconds=1.2):
        """Hold a key down long enough for the X server to repeat it."""
        self.xdotool("keydown", key, "sleep", seconds, "keyup", key)

    def drag(self, start, end):
        halfway = (start[0] + end[0]) // 2, (start[1] + end[1]) // 2
        self.xdotool("mousemove", *start, "mousedown", 1)
        self.xdotool("mousemove", *halfway)
        self.xdotool("mousemove", *end)
        self.xdotool("mouseup", 1)

    def picture(self, path=None, box=None):
        """The screen, or `box` (x, y, width, height) of it, as an image; saved if there is a `path`."""
        image = ImageGrab.grab(xdisplay=self.env["DISPLAY"]).convert("RGB")
        if box:
            x, y, width, height = box
            image = image.crop((x, y, x + width, y + height))
        if path:
            image.save(path)
        return image

    def windows_of(self, pid, title="."):
        """The ids of a process's windows that are on the screen, and whose title matches."""
        return self.xdotool("search", "--all", "--onlyvisible", "--pid", pid, "--name", title).split()

    def box(self, window):
        """(x, y, width, height), or None once the window is gone."""
        report = self.run("xwininfo", "-id", window)
        found = re.findall(r"(?:Absolute upper-left [XY]|Width|Height): +(-?\d+)", report)
        return tuple(map(int, found)) or None

    def reaches(self, window, x, y):
        """Move the pointer there, and say whether a click would reach `window`."""
        self.xdotool("mousemove", x, y)
        with closing(Display(self.env["DISPLAY"])) as server:
            under = server.screen().root
            while under and under.id != int(window):
                under = under.query_pointer().child
            return bool(under)

    def drawn(self, window):
        """(x, y, width, height) of the visible part of a window, which is what lies inside its mask."""
        found = re.search(
            r"shape extents: +(\d+)x(\d+)\+(\d+)\+(\d+)", self.run("xwininfo", "-shape", "-id", window)
        )
        x, y, *_ = box = self.box(window)
        return (x + int(found[3]), y + int(found[4]), int(found[1]), int(found[2])) if found else box

    def set_fullscreen(self, window, on):
        with closing(Display(self.env["DISPLAY"])) as server:
            data = (32, [int(on), server.get_atom("_NET_WM_STATE_FULLSCREEN"), 0, 1, 0])
            request = ClientMessage(
                window=int(window), client_type=server.get_atom("_NET_WM_STATE"), data=data
            )
            server.screen().root.send_event(request, event_mask=X.SubstructureRedirectMask)
            server.sync()

    def has_service(self, name):
        ask = ("--dest=org.freedesktop.DBus", "/", "org.freedesktop.DBus.NameHasOwner", f"string:{name}")
        return self.run("dbus-send", "--print-reply", *ask).endswith("true")

    def focused(self):
        return self.xdotool("getwindowfocus")

    def notifications(self):
        """(title, body) of each one so far, as the notification service received them."""
        file = Path(self.env["VD_DIR"]) / "dunst.log"
        log = file.read_text(errors="replace") if file.exists() else ""
        return re.findall(r"summary: '(.*)'\n\s*body: '((?s:.*?))'\n", log)
