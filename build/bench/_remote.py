"""Drives the running pet through the web engine's debugging port, and disconnects before it is measured."""

import socket
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from playwright.sync_api import Browser, Page, sync_playwright

from fangcun_desktop.windows.kinds import MAIN_PANEL, PANELS, PET, WindowKind

T = TypeVar("T")

PATIENCE_S = 60


def free_address() -> str:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return f"127.0.0.1:{probe.getsockname()[1]}"


class Remote:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self.pet = self.page(PET)

    def page(self, kind: WindowKind) -> Page:
        def find() -> Page | None:
            self._browser.new_browser_cdp_session().detach()  # lets Playwright hear of new pages
            pages = [page for context in self._browser.contexts for page in context.pages]
            return next((page for page in pages if page.url.endswith(f"/{kind.name}/index.html")), None)

        page = _wait_for(find, f"the {kind.name} page")
        _wait_for(lambda: page.evaluate("!!window.fangcun"), f"the {kind.name} page to connect")
        return page

    def screens(self) -> list[tuple[WindowKind, str]]:
        """Every tab of the main panel, and every other window."""
        panel = self.open(MAIN_PANEL, MAIN_PANEL.name)
        panel.locator("nav [data-tab]").first.wait_for()
        tabs = [str(tab.get_attribute("data-tab")) for tab in panel.locator("[data-tab]").all()]
        self.close(MAIN_PANEL, panel)
        windows = {kind.name: kind for kind in PANELS if kind is not MAIN_PANEL}
        return [(windows.get(name, MAIN_PANEL), name) for name in dict.fromkeys([*tabs, *windows])]

    def visit(self, kind: WindowKind, screen: str, seconds: float) -> None:
        page = self.open(kind, screen)
        page.wait_for_timeout(1000 * seconds)
        self.close(kind, page)

    def open(self, kind: WindowKind, screen: str) -> Page:
        act(self.pet, type="open_panel", screen=screen)
        page = self.page(kind)
        _wait_for(lambda: _on_screen(kind), f"{screen} to show")
        return page

    def close(self, kind: WindowKind, page: Page) -> None:
        act(page, type="close_window")
        _wait_for(lambda: not _on_screen(kind), f"the {kind.name} window to close")


def act(page: Page, **action: object) -> None:
    page.evaluate("action => window.fangcun.shell(action)", action)


@contextmanager
def attached(address: str) -> Iterator[Remote]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.connect_over_cdp(f"http://{address}", no_defaults=True)
        try:
            yield Remote(browser)
        finally:
            browser.close()


def _on_screen(kind: WindowKind) -> bool:
    """Asks the X server, since a page that Playwright is attached to never counts itself hidden."""
    windows = _output("xdotool", "search", "--onlyvisible", "--name", ".").split()
    return any(f'"{kind.name}"' in _output("xprop", "-id", window, "WM_WINDOW_ROLE") for window in windows)


def _output(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


def _wait_for(condition: Callable[[], T | None], what: str) -> T:
    deadline = time.monotonic() + PATIENCE_S
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise SystemExit(f"gave up waiting for {what}")
        time.sleep(0.02)
    return value
