"""Opens every screen in each language, on a new sect and one in the last realm, on a 1366×768 desktop."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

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
STOPS_A_LANGUAGE = 4


@pytest.fixture(scope="module")
def desktop():
    with Desktop(size="1366x768") as started:
        yield started


class Plan(NamedTuple):
    """What to check at one stop. Words and fit are checked in each of `languages`."""

    languages: Sequence[str]
    covered_in: Sequence[str]
    """The languages in which to look for covered text, and to run axe-core."""
    axe_themes: Sequence[str]
    keyboard: bool


def look_over(tourist, stop, plan):
    """Yields what is wrong at this stop."""
    inspector = tourist.inspector
    if plan.keyboard and tourist.window != PET.name:  # the pet never takes the keyboard
        yield from inspector.keyboard()
    arrived_in = tourist.language
    for language in sorted(plan.languages, key=lambda each: each != arrived_in):
        if stop.afresh and language != arrived_in:
            tourist.go(stop, language)
        tourist.switch(language)
        yield from (f"{language}: {fault}" for fault in inspector.words(language) + inspector.fit())
        if language in plan.covered_in:
            yield from (f"{language}: {fault}" for fault in inspector.covered())
            for theme in plan.axe_themes:
                tourist.switch(theme=theme)
                yield from (f"{language}, {theme}: {fault}" for fault in inspector.axe())
    yield from inspector.motion() + inspector.errors()


def tour(app, sect, plan_for):
    app.prepare(SECTS[sect](), 0 if sect == "new" else SHORTEST_ABSENCE + MINUTE, settings={"volume": 0})
    tourist = Tourist(app.launch())
    faults, boxes = [], {}
    for number, stop in enumerate(STOPS):
        if sect != "new" or not stop.late:
            tourist.go(stop)
            faults += [f"{stop.name}: {fault}" for fault in look_over(tourist, stop, plan_for(number))]
            if tourist.window not in boxes:
                boxes[tourist.window] = app.box(tourist.window)
    faults += [fault for box in boxes.values() for fault in off_screen(box, app.desktop.size)]
    faults += [f"no stop visits {selector}" for selector in sorted(tourist.missed)]
    assert not faults, "\n".join(faults)


def test_every_screen_reads_well_in_english_and_chinese(app):
    """The short tour. Axe-core, the keyboard and a change of language are slow, so it takes the first two and
    both languages only where a screen is first opened.
    """

    def plan_for(number):
        languages = ("en", "zh-Hant")
        if all(earlier.screen != STOPS[number].screen for earlier in STOPS[:number]):
            return Plan(languages, [languages[number % 2]], THEMES, keyboard=True)
        language = [languages[number // STOPS_A_LANGUAGE % 2]]
        return Plan(language, language, (), keyboard=False)

    tour(app, "last_realm", plan_for)


@pytest.mark.verify
@pytest.mark.parametrize("sect", SECTS)
def test_every_screen_passes_every_check_in_each_language_and_theme(app, sect):
    tour(app, sect, lambda _: Plan(LANGUAGES, LANGUAGES, THEMES, keyboard=True))


def test_every_tab_and_window_has_a_stop():
    tabs = re.findall(r'\bid: "(\w+)"', TABS.read_text("utf-8"))
    assert "halls" in tabs
    assert {*tabs, *(kind.name for kind in (PET, *PANELS[1:]))} == {stop.screen for stop in STOPS}
