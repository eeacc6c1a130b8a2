"""Takes a running game round the stops, and notes any tab or page that it passes without visiting."""

from fangcun.text.catalog import catalog
from fangcun.text.notation import LANGUAGES
from fangcun_desktop.windows.kinds import PET, panel_for
from tests.e2e.tour.inspection import Inspector

PAGE_SWITCHES = [
    text
    for language in LANGUAGES
    for key, text in catalog(language).items()
    if key.endswith((".pages", ".view"))
]
"""The labels of the radio groups that turn pages."""


class Tourist:
    def __init__(self, app):
        self.app = app
        self.window = self._screen = PET.name
        self.inspector = Inspector(app.pet)
        self._inspectors = {PET.name: self.inspector}
        self._offered, self._visited = set(), set()

    @property
    def missed(self):
        return self._offered - self._visited

    def go(self, stop, language=None):
        self.switch(language)
        while self.inspector.page.locator("dialog[open]").count():
            self.inspector.page.keyboard.press("Escape")
            self.inspector.settle()
        if stop.screen != self._screen:
            self._open(stop.screen)
        page = self.inspector.page
        for step in stop.steps:
            if callable(step):
                step(self.app, page)
            else:
                page.locator(step).first.dispatch_event("click")
                self._visited.add(step.removesuffix(" button"))
            self.inspector.settle()
        assert bool(page.locator("dialog[open]").count()) == stop.dialog, f"lost on the way to {stop.name}"
        pages = page.evaluate("switches => probe.pages(switches)", PAGE_SWITCHES)
        self._offered |= pages.keys()
        self._visited |= {selector for selector, on_show in pages.items() if on_show}

    @property
    def language(self):
        return self.inspector.page.evaluate("document.documentElement.lang")

    def switch(self, language=None, theme=None):
        """Changes the settings of the running game, and waits for the page to follow."""
        page = self.inspector.page
        root = "({language: document.documentElement.lang, theme: document.documentElement.dataset.theme})"
        shown = page.evaluate(root)
        wanted = {"language": language or shown["language"], "theme": theme or shown["theme"]}
        if wanted != shown:
            self.app.change(**wanted)
            page.wait_for_selector(
                "html[lang={language}][data-theme={theme}]".format(**wanted), state="attached"
            )
            self.inspector.settle()

    def _open(self, screen):
        window = PET.name if screen == PET.name else panel_for(screen).name
        if self.window not in (window, PET.name):
            self.inspector.page.evaluate("window.fangcun.shell({type: 'close_window'})")
        if window == self.window:
            self.app.shell({"type": "open_panel", "screen": screen})
        else:
            page = self.app.pet if window == PET.name else self.app.open_panel(screen)
            if window not in self._inspectors:
                self._inspectors[window] = Inspector(page)
        self.window, self._screen, self.inspector = window, screen, self._inspectors[window]
        self.inspector.settle()
