"""Opens every screen in each language, on a new sect and one in the last realm, on a 1366×768 desktop."""

import re
from pathlib import Path

import pytest

from fangcun.kernel.clock import MINUTE
from fangcun.runtime.game_loop import SHORTEST_ABSENCE
from fangcun.text.notation import LANGUAGES
from fangcun_desktop.windows.kinds import PANELS, PET
from tests.e2e.harness import Desktop
from tests.e2e.tour.inspection import off_screen
from tests.e2e.tour.sects import SECTS
from tests.e2e.tour.stops import STOPS
from tests.e2e.tour.tourist import Tourist

TABS = Path(__file__).parents[3] / "web" / "panel" / "tabs.ts"
THEMES = ("light", "dark")


@pytest.fixture(scope="module")
def desktop():
    with Desktop(size="1366x768") as started:
        yield started


def look_over(tourist, stop, themes, walk):
    """Yields what is wrong here. `themes` gives, by language, those in which to run axe-core.

    Covered text is looked for in the same languages.
    """
    inspector = tourist.inspector
    if walk and tourist.window != PET.name:  # the pet never takes the keyboard
        yield from inspector.keyboard()
    arrived_in = tourist.language
    for language in sorted(LANGUAGES, key=lambda each: each != arrived_in):
        if stop.afresh and language != arrived_in:
            tourist.go(stop, language)
        tourist.switch(language)
        yield from (f"{language}: {fault}" for fault in inspector.words(language) + inspector.fit())
        if language in themes:
            yield from (f"{language}: {fault}" for fault in inspector.covered())
        for theme in themes.get(language, ()):
            tourist.switch(theme=theme)
            yield from (f"{language}, {theme}: {fault}" for fault in inspector.axe())
    yield from inspector.motion() + inspector.errors()


def tour(app, sect, plan):
    app.prepare(SECTS[sect](), 0 if sect == "new" else SHORTEST_ABSENCE + MINUTE, settings={"volume": 0})
    tourist = Tourist(app.launch())
    faults, boxes = [], {}
    for number, stop in enumerate(STOPS):
        if sect != "new" or not stop.late:
            tourist.go(stop)
            faults += [f"{stop.name}: {fault}" for fault in look_over(tourist, stop, *plan(number, stop))]
            if tourist.window not in boxes:
                boxes[tourist.window] = app.box(tourist.window)
    faults += [fault for box in boxes.values() for fault in off_screen(box, app.desktop.size)]
    faults += [f"no stop visits {selector}" for selector in sorted(tourist.missed)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("sect", SECTS)
def test_every_screen_reads_well_in_each_language(app, sect):
    """The two sects share the slow checks: between them a stop gets axe-core in each theme, and one walk."""
    turn = list(SECTS).index(sect)

    def plan(number, stop):
        themes = THEMES if stop.late else [THEMES[(number + turn) % 2]]
        return {LANGUAGES[number % 3]: themes}, stop.late or number % 2 == turn

    tour(app, sect, plan)


@pytest.mark.verify
@pytest.mark.parametrize("sect", SECTS)
def test_every_screen_passes_every_check_in_each_language_and_theme(app, sect):
    tour(app, sect, lambda *_: (dict.fromkeys(LANGUAGES, THEMES), True))


def test_every_tab_and_window_has_a_stop():
    tabs = re.findall(r'\bid: "(\w+)"', TABS.read_text("utf-8"))
    assert "halls" in tabs
    assert {*tabs, *(kind.name for kind in (PET, *PANELS[1:]))} == {stop.screen for stop in STOPS}
