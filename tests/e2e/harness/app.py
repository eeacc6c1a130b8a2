"""Starts and stops the real program, and reaches its windows and pages."""

import json
import re
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from fangcun.storage import save
from fangcun.storage.folder import DataFolder
from fangcun_desktop.windows.kinds import PET, panel_for
from tests.e2e.harness.desktop import PATIENCE_S, Desktop, wait_for

_HOMES = re.compile(r"XDG_\w+_HOME")

NOON = 12
"""The default hour of a launch: it is day on the island, and outside the quiet hours."""

expect.set_options(timeout=PATIENCE_S * 1000)


def zone_at(hour):
    """A time zone in which it is now `hour`. It must be a named one: Chromium ignores a POSIX rule."""
    return f"Etc/GMT{(time.gmtime().tm_hour - hour + 12) % 24 - 12:+d}"


class App:
    """A temporary data folder, and the program that a test runs on it."""

    def __init__(self, desktop, playwright, root):
        self.desktop = desktop
        self.folder = DataFolder.locate(root / "data 存檔")
        self.home = root / "home"
        self.home.mkdir(parents=True)
        self.process = self.pet = None
        self.page_errors = []
        self.hour = NOON
        """The local hour at the next launch."""
        self._playwright, self._browser = playwright, None
        self._output = root / "output.txt"
        self._output.touch()

    def prepare(self, game=None, away_ms=0, settings=None):
        """Write a save of `game` as if made `away_ms` ago, and settings."""
        self.folder.root.mkdir(exist_ok=True)
        if game:
            self.folder.save.write_bytes(save.encode(save.Save(game, int(time.time() * 1000) - away_ms)))
        if settings:
            self.folder.settings.write_text(json.dumps(settings))

    def saved(self):
        """The game in the save file."""
        return save.read(self.folder.save).game

    def command(self, language="en"):
        chosen = ["--language", language] if language else []
        return [sys.executable, "-m", "fangcun_desktop", "--data-dir", str(self.folder.root), *chosen]

    def spawn(self, language="en", **env):
        """Start the program as a player would: with no debugging port, and without waiting."""
        inherited = {name: value for name, value in self.desktop.env.items() if not _HOMES.fullmatch(name)}
        env = {**inherited, "HOME": str(self.home), "TZ": zone_at(self.hour), **env}
        with self._output.open("w") as output:
            self.process = subprocess.Popen(self.command(language), env=env, stdout=output, stderr=output)

    def launch(self, language="en", **env):
        """Start the program, and wait for the pet's page."""
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            port = probe.getsockname()[1]
        self.spawn(language, QTWEBENGINE_REMOTE_DEBUGGING=f"127.0.0.1:{port}", **env)
        # Another process may have taken the port meanwhile, so connect to the address that this one prints.
        address = self.wait_for(lambda: re.search(r"ws://\S+(?=\s)", self.output()), "the web engine")[0]
        self._browser = self._playwright.chromium.connect_over_cdp(address, no_defaults=True)
        self.pet = self.page(PET.name)
        return self

    def stop(self, how=signal.SIGTERM):
        """Send the signal `how` and return the exit status. With `how=None`, wait for it to end by itself."""
        if how:
            self.process.send_signal(how)
        try:
            return self.process.wait(PATIENCE_S)
        finally:
            self.process.kill()
            if self._browser:
                self._browser.close()
            self._browser = self.pet = None

    def restart(self, **options):
        assert self.stop() == 0, self.output()
        return self.launch(**options)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process:
            self.stop()

    def output(self):
        """What the program has printed and logged."""
        files = [self._output, *self.folder.logs.glob("*.log")]
        return "".join(path.read_text(errors="replace") for path in files)

    def processes(self):
        """The command line of the program and of each process under it, by id."""
        listing = self.desktop.run("ps", "-ww", "-e", "-o", "pid=,ppid=,args=").splitlines()
        rows = [row.split(None, 2) for row in listing]
        family = [self.process.pid]
        for ancestor in family:
            family += [int(pid) for pid, parent, _ in rows if int(parent) == ancestor]
        return {int(pid): command for pid, _, command in rows if int(pid) in family}

    def wait_for(self, condition, what):
        def check():
            assert self.process.poll() is None, f"the program ended before {what}:\n{self.output()}"
            return condition()

        # Playwright hears of new pages only while it is being called.
        pause = (lambda s: self.pet.wait_for_timeout(s * 1000)) if self.pet else time.sleep
        return wait_for(check, what, pause)

    def page(self, name):
        """The Playwright page of the window `name`, once it has heard from the shell and is on the screen."""

        def find():
            self._browser.new_browser_cdp_session().detach()  # lets Playwright hear of new pages
            pages = [page for context in self._browser.contexts for page in context.pages]
            return next((page for page in pages if page.url.endswith(f"/{name}/index.html")), None)

        page = self.wait_for(find, f"the {name} page")
        page.set_default_timeout(PATIENCE_S * 1000)
        page.on("pageerror", self.page_errors.append)
        self.wait_for(lambda: page.evaluate("!!window.fangcun"), f"the {name} page to connect")
        self.wait_for(lambda: self.window(name), f"the {name} window")
        return page

    def shell(self, action):
        """Send a shell action as the pet would."""
        self.pet.evaluate("action => window.fangcun.shell(action)", action)

    def send(self, command):
        """Send a command as the pet would, and return the reply."""
        return self.pet.evaluate("command => window.fangcun.send(command)", command)

    def open_panel(self, screen=None):
        self.shell({"type": "open_panel", "screen": screen})
        return self.page(panel_for(screen).name)

    def window(self, name=PET.name):
        """The id of a window, or None while it is not on the screen."""
        for window in self.desktop.windows_of(self.process.pid):
            role = self.desktop.run("xprop", "-id", window, "WM_WINDOW_ROLE")
            if role.endswith(f'"{name}"'):
                return window
        return None

    def box(self, name=PET.name):
        return self.desktop.box(self.wait_for(lambda: self.window(name), f"the {name} window"))

    def point(self, element):
        """Where the middle of a Playwright locator is on the screen."""
        element.wait_for()
        element.evaluate("element => element.scrollIntoViewIfNeeded()")
        area = element.bounding_box()
        x, y, width, _ = self.box(element.page.url.split("/")[-2])
        scale = width / element.page.evaluate("innerWidth")
        across, down = area["x"] + area["width"] / 2, area["y"] + area["height"] / 2
        return round(x + scale * across), round(y + scale * down)

    def hover(self, element):
        self.desktop.xdotool("mousemove", *self.point(element))

    def click(self, element, button=1):
        """A real click, through the X server, once the window's mask lets it land."""
        point = self.point(element)
        window = self.window(element.page.url.split("/")[-2])
        self.wait_for(lambda: self.desktop.reaches(window, *point), f"{element} to take clicks")
        self.desktop.click(*point, button)

    def hover_control(self, test_id):
        """Point at the pet, and return one of the controls that show only while it is pointed at."""
        scroll = self.pet.get_by_test_id("qi")
        self.wait_for(lambda: self.desktop.reaches(self.window(), *self.point(scroll)), "the pet's scroll")
        self.hover(scroll)
        return self.pet.get_by_test_id(test_id)

    def drag_pet(self, across, down):
        x, y = self.point(self.pet.get_by_test_id("qi"))
        self.wait_for(lambda: self.desktop.reaches(self.window(), x, y), "the pet to take clicks")
        self.desktop.drag((x, y), (x + across, y + down))

    def change(self, **settings):
        self.shell({"type": "change_settings", "changes": settings})

    def settings_page(self, name):
        """The panel, at the page of the settings that has this label."""
        panel = self.open_panel("settings")
        self.click(panel.get_by_role("radio", name=name, exact=True))
        return panel

    def picture(self, path=None, window=None):
        """The whole screen, or the part under the window of that name."""
        return self.desktop.picture(path, self.box(window) if window else None)


@contextmanager
def playing(game=None, *, language="en", away_ms=0, settings=None, hour=NOON, **desktop_options):
    """A running `App` with a desktop and a data folder of its own. Without `game` it is a first launch."""
    with (
        tempfile.TemporaryDirectory() as root,
        Desktop(**desktop_options) as desktop,
        sync_playwright() as playwright,
        App(desktop, playwright, Path(root)) as app,
    ):
        app.prepare(game, away_ms, settings)
        app.hour = hour
        yield app.launch(language)
