"""A GNOME Wayland desktop to run the game on: Mutter, nested in the virtual X11 desktop.

A headless compositor would have no pointer. Nested, it turns xdotool's work on the outer screen into real
Wayland input.
"""

import json
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from PIL import Image, ImageChops

from tests.e2e.harness.app import App
from tests.e2e.harness.desktop import Desktop, wait_for

_REPORT = """
import json, os, pathlib, sys, time
report = pathlib.Path(sys.argv[1])
report.write_text(json.dumps(dict(os.environ)))
while report.exists():
    time.sleep(0.5)
"""
"""Mutter runs this, and ends when it does: when the report is deleted, as it is with the outer desktop."""
_INPUT = {"mousemove", "mousemove_relative", "mousedown", "mouseup", "click", "key", "keydown", "type"}
_HAND_S = 0.25

MARK = (255, 0, 255)
_PLACE_MARK = f"""([x, y]) => {{
  const mark = Object.assign(document.createElement("div"), {{ id: "test-mark" }});
  mark.style.cssText = `position: fixed; left: ${{x}}px; top: ${{y}}px; width: 4px; height: 4px;
    z-index: 99999; pointer-events: none; background: rgb{MARK}`;
  document.body.append(mark);
}}"""


class WaylandDesktop(Desktop):
    """`env` leads to Mutter and its XWayland. Input and pictures go by the outer screen."""

    def __init__(self, size="1440x900"):
        self._outer = Desktop(size, without="window-manager compositor tray")
        self.size = self._outer.size
        folder = Path(self._outer.env["VD_DIR"])
        report = self._report = folder / "wayland.json"
        settings = {"MUTTER_DEBUG_DUMMY_MODE_SPECS": size, "GSETTINGS_BACKEND": "memory", "HOME": str(folder)}
        command = ["mutter", "--wayland", "--nested", "--sm-disable", "--", sys.executable, "-c", _REPORT]
        with (folder / "mutter.log").open("w") as log:
            self._process = subprocess.Popen(
                [*command, report],
                env=self._outer.env | settings,
                stdout=log,
                stderr=log,
            )

        def reported():
            assert self._process.poll() is None, (folder / "mutter.log").read_text()
            return report.exists() and report.read_text()

        self.env = json.loads(wait_for(reported, "Mutter")) | {"XDG_SESSION_TYPE": "wayland"}
        wait_for(lambda: self.xdotool("get_num_desktops"), "XWayland")
        self.click(0, 0)  # nested, Mutter ignores the pointer's movements until its first click

    def __exit__(self, *_):
        self._report.unlink()
        self._process.wait()
        self._outer.__exit__()

    def xdotool(self, *arguments):
        return (self._outer if arguments[0] in _INPUT else super()).xdotool(*arguments)

    def drag(self, start, end):
        """At a hand's pace. XWayland loses any program's press if the release comes in the same frame."""
        stops = [[a + (b - a) * step // 2 for a, b in zip(start, end, strict=True)] for step in (1, 2)]
        self.xdotool("mousemove", *start, "mousedown", 1, "sleep", _HAND_S)
        for stop in stops:
            self.xdotool("mousemove", *stop, "sleep", _HAND_S)
        self.xdotool("mouseup", 1)

    def picture(self, path=None, box=None):
        return self._outer.picture(path, box)

    def find(self, colour):
        """The top left of the pixels of exactly this colour on the screen, or None."""
        screen = self.picture()
        red, green, blue = ImageChops.difference(screen, Image.new("RGB", screen.size, colour)).split()
        apart = ImageChops.lighter(red, ImageChops.lighter(green, blue))
        found = apart.point(lambda level: level == 0).getbbox()
        return found and found[:2]

    @contextmanager
    def native_window(self, option):
        """A Wayland program's window, `--maximized` or `--fullscreen`, which has the keyboard."""
        before = self.picture().getpixel((20, 300))
        with subprocess.Popen(["weston-terminal", option, "--shell=/bin/cat"], env=self.env) as process:
            try:
                wait_for(lambda: self.picture().getpixel((20, 300)) != before, "the terminal")
                yield
            finally:
                process.terminate()


class NativeApp(App):
    """The game with no XWayland. Nothing can ask where its windows are, so they are found by sight."""

    def spawn(self, language="en", **env):
        super().spawn(language, DISPLAY="", **env)

    def window(self, name="pet"):
        return name

    def point(self, element):
        self.desktop.xdotool("mousemove", 0, 0)  # Mutter draws the pointer, which could hide the mark
        area, page = element.bounding_box(), element.page
        page.evaluate(
            _PLACE_MARK, [round(area["x"] + area["width"] / 2), round(area["y"] + area["height"] / 2)]
        )
        point = self.wait_for(lambda: self.desktop.find(MARK), f"{element} to show")
        page.evaluate("document.getElementById('test-mark').remove()")
        self.wait_for(lambda: not self.desktop.find(MARK), "the mark to go")
        return point

    def click(self, element, button=1):
        self.desktop.click(*self.point(element), button)
