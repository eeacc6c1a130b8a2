"""The checks that the tour runs on a page. Each returns a list of faults, which is empty if all is well."""

import time
from pathlib import Path

from tests.content.proofreading import misprints
from tests.e2e.harness import settle

PROBE = Path(__file__).with_name("probe.js")
COVERED = Path(__file__).with_name("covered.js")
AXE = Path(__file__).parents[3] / "web" / "node_modules" / "axe-core" / "axe.min.js"


class Inspector:
    """Watches one page from now on, with reduced motion asked for."""

    def __init__(self, page):
        self.page, self.patience_s = page, 10
        self._errors = []
        page.on("pageerror", lambda error: self._errors.append(str(error)))
        page.on("console", lambda message: message.type == "error" and self._errors.append(message.text))
        page.emulate_media(reduced_motion="reduce")
        for script in (AXE, PROBE, COVERED):
            page.evaluate(f"() => {{ {script.read_text('utf-8')}\n }}")

    def settle(self):
        settle(self.page)
        while self.page.evaluate("probe.growsInAFrame()"):
            settle(self.page)

    def errors(self):
        broken = [f"no picture at {address}" for address in self.page.evaluate("probe.brokenPictures()")]
        found, self._errors = self._errors, []
        return found + broken

    def words(self, language):
        """Only a fault that lasts counts, since the pet and some lists follow a change of language late."""
        deadline = time.monotonic() + self.patience_s
        while True:
            found = [
                fault for text in self.page.evaluate("probe.texts()") for fault in misprints(text, language)
            ]
            if not found or time.monotonic() > deadline:
                return found
            self.page.wait_for_timeout(100)

    def fit(self):
        return self.page.evaluate("probe.misfits()")

    def covered(self):
        return self.page.evaluate("probe.covered()")

    def motion(self):
        return [f"{element} moves" for element in self.page.evaluate("probe.motions()")]

    def axe(self):
        return self.page.evaluate("probe.violations()")

    def keyboard(self):
        for _ in range(self.page.evaluate("probe.beginWalk()")):
            self.page.keyboard.press("Tab")
        return self.page.evaluate("probe.endWalk()")


def off_screen(box, screen):
    x, y, width, height = box
    within = x >= 0 and y >= 0 and x + width <= screen[0] and y + height <= screen[1]
    return [] if within else [f"the window at {box} is not within the screen"]
