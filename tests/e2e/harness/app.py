"""Starts and stops the real program, and reaches its windows and pages."""

import json
import re
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, nullcontext
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from fangcun.storage import save
from fangcun.storage.folder import DataFolder
from fangcun_desktop.windows.kinds import PET, panel_for
from tests.e2e.harness import pages
from tests.e2e.harness.desktop import PATIENCE_S, Desktop, wait_for

_HOMES = re.compile(r"XDG_\w+_HOME")

NOON = 12
"""The default hour of a launch: it is day on the island, and outside the quiet hours."""

expect.set_options(timeout=PATIENCE_S * 1000)


def zone_at(hour):
    """A time zone in which it is now `hour`. It must be a named one: Chromium ignores a POSIX rule."""
    return f"Etc/GMT{(time.gmtime().tm_hour - hour + 12) % 24 - 12:+d}"


def _name_of(page):
    return page.url.split("/")[-2]


class App:
    """A temporary data folder, and the program that a test runs on it."""

    def __init__(self, desktop, playwright, root):
        self.desktop = desktop
        self.folder = DataFolder.locate(root / "data 存檔")
        self.home = root / "home"
        self.home.mkdir(parents=True)
        self.program = (sys.executable, "-m", "fangcun_desktop")
        """What to start: the source, unless a test names a frozen program."""
        self.process = self.pet = None
        self.page_errors = []
        self.hour = NOON
        """The local hour at the next launch."""
        self.lag_ms = 0
        """The longest time by which a page's messages are made late, to bring out races."""
        self._zones = {}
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
        return [*map(str, self.program), "--data-dir", str(self.folder.root), *chosen]

    def type_command(self, *arguments, cwd):
        """Run `fangcun ARGUMENT…` to its end, as if typed in the folder `cwd`."""
        return subprocess.run([*self.command(), *arguments], cwd=cwd, capture_output=True, encoding="utf-8")

    def spawn(self, language="en", **env):
        """Start the program as a player would: with no debugging port, and without waiting."""
        inherited = {name: value for name, value in self.desktop.env.items() if not _HOMES.fullmatch(name)}
        # A restart keeps its zone, or one across the hour would move the clock, at times by a whole day.
        zone = self._zones.setdefault(self.hour, zone_at(self.hour))
        env = {**inherited, "HOME": str(self.home), "TZ": zone, **env}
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
            known = [page for context in self._browser.contexts for page in context.pages]
            return next((page for page in known if page.url.endswith(f"/{name}/index.html")), None)

        page = self.wait_for(find, f"the {name} page")
        page.set_default_timeout(PATIENCE_S * 1000)
        page.on("pageerror", self.page_errors.append)
        self.wait_for(lambda: page.evaluate("!!window.fangcun"), f"the {name} page to connect")
        if self.lag_ms:
            pages.add_lag(page, self.lag_ms)
        self.wait_for(lambda: self.window(name), f"the {name} window")
        return page

    def shell(self, action):
        """Send a shell action as the pet would, and wait for the shell to carry it out."""
        self.pet.evaluate("action => window.fangcun.shell(action)", action)
        if action["type"] != "quit":
            pages.round_trip(self.pet)

    def send(self, command):
        """Send a command as the pet would, and return the reply."""
        return self.pet.evaluate("command => window.fangcun.send(command)", command)

    def open_panel(self, screen=None):
        self.shell({"type": "open_panel", "screen": screen})
        page = self.page(panel_for(screen).name)
        pages.round_trip(page)  # so that it has heard which screen to show
        return page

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
        """Where the middle of a Playwright locator is on the screen: in a panel, once it is at rest."""
        element.wait_for()
        if _name_of(element.page) != PET.name:
            pages.settle(element.page)
            pages.stand_still(element)
        element.evaluate("element => element.scrollIntoViewIfNeeded()")
        area = element.bounding_box()
        x, y, width, _ = self.box(_name_of(element.page))
        scale = width / element.page.evaluate("innerWidth")
        across, down = area["x"] + area["width"] / 2, area["y"] + area["height"] / 2
        return round(x + scale * across), round(y + scale * down)

    def hover(self, element):
        """Move the pointer to an element, and return where that is."""
        if _name_of(element.page) != PET.name:
            return self.aim(element)
        self.desktop.xdotool("mousemove", *(point := self.point(element)))
        return point

    def aim(self, element):
        """Follow an element with the pointer until its page reports the pointer on it, and return where."""
        name = _name_of(element.page)
        window = self.wait_for(lambda: self.window(name), f"the {name} window")

        def is_on():
            x, y = self.point(element)
            pages.wait_for_paint(element.page)
            pages.round_trip(element.page)  # so that the window has the mask that the page last sent
            pages.listen_afresh(element.page)
            self.desktop.xdotool("mousemove", x + 1, y)  # so that it moves even if it is there already
            return self.desktop.reaches(window, x, y) and pages.is_pointed_at(element) and (x, y)

        return self.wait_for(is_on, f"the pointer to be on {element}")

    def click(self, element, button=1):
        """A real click, through the X server. After the left button it returns when the page has had it."""
        point = self.aim(element)
        with pages.hearing(element.page, "pointerup") if button == 1 else nullcontext():
            self.desktop.click(*point, button)

    def keys(self, page, *keys):
        """Real keys, in a settled panel that has the keyboard. It returns when the page has had them."""
        pages.settle(page)
        with pages.hearing(page, "Pause"):  # a key that does nothing, and comes after all the others
            self.desktop.xdotool("key", *keys, "Pause")

    def hover_control(self, test_id):
        """Point at the pet, and return one of the controls that show only while it is pointed at."""
        scroll = self.pet.get_by_test_id("qi")
        self.aim(scroll)
        return self.pet.get_by_test_id(test_id)

    def drag_pet(self, across, down):
        x, y = self.aim(self.pet.get_by_test_id("qi"))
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
