"""No text is cut off or covered in the smallest window or a very large one, on a sect of any age."""

import pytest

from fangcun.content.realms.realms import LAST_REALM
from fangcun.kernel.clock import DAY
from fangcun_desktop.windows.kinds import PANELS
from tests.e2e.harness import App, Desktop
from tests.e2e.tour.inspection import off_screen
from tests.e2e.tour.sects import last_realm_sect
from tests.e2e.tour.stops import STOPS, stop
from tests.e2e.tour.tourist import Tourist
from tests.saves.aged import AGES, sect_at

pytestmark = pytest.mark.verify

SMALLEST = {"volume": 0, "sizes": {kind.name: kind.size for kind in PANELS}}
MAXIMISED = {"volume": 0, "maximised": [kind.name for kind in PANELS]}
LANGUAGES = ("en", "zh-Hant")
"""Simplified Chinese takes the same room as Traditional."""
PANEL_STOPS = [each for each in STOPS if each.screen != "pet"]
TABS = ("disciples", "doctrine", "production", "storehouse", "automation", "fate", "realm", "achievements")


def faults_at(tourist, name):
    inspector = tourist.inspector
    return [f"{name}, {tourist.language}: {fault}" for fault in inspector.fit() + inspector.covered()]


def visit(tourist, stops, languages):
    faults = []
    for each in stops:
        tourist.go(each)
        arrived_in = tourist.language
        for language in sorted(languages, key=lambda language: language != arrived_in):
            if each.afresh and language != arrived_in:
                tourist.go(each, language)
            tourist.switch(language)
            faults += faults_at(tourist, each.name)
    return faults


def every_hall_picked(tourist):
    """The picked hall's links carry badges, so each hall gives the map other labels."""
    tourist.go(stop("halls"), "en")
    page, faults = tourist.inspector.page, []
    for realm in range(1, LAST_REALM + 1):
        if (mountain := page.locator(f'[data-mountain="{realm}"]')).count():
            mountain.dispatch_event("click")
            tourist.inspector.settle()
        elif realm > 1:
            break
        for hall in page.locator("[data-hall]").all():
            hall.dispatch_event("click")
            tourist.inspector.settle()
            faults += faults_at(tourist, hall.get_attribute("data-hall"))
    return faults


def test_every_screen_fits_the_smallest_window(app):
    app.prepare(last_realm_sect(), settings=SMALLEST)
    tourist = Tourist(app.launch())
    faults = visit(tourist, PANEL_STOPS, LANGUAGES)
    assert app.box(tourist.window)[2:] == PANELS[-1].size
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("age", AGES)
def test_the_tabs_of_an_aged_sect_fit_the_smallest_window(app, age):
    app.prepare(sect_at(age), settings=SMALLEST)
    tourist = Tourist(app.launch())
    faults = visit(tourist, map(stop, ("halls", *TABS)), LANGUAGES)
    if age in (AGES[0], AGES[-1]):
        faults += every_hall_picked(tourist)
    assert not faults, "\n".join(faults)


def test_every_screen_fits_a_maximised_window_on_a_4k_screen(playwright, tmp_path):
    with Desktop(size="3840x2160") as desktop, App(desktop, playwright, tmp_path) as app:
        app.prepare(last_realm_sect(), settings=MAXIMISED)
        tourist = Tourist(app.launch())
        faults = visit(tourist, PANEL_STOPS, ["en"])
        app.change(panel_zoom=100)
        faults += visit(tourist, map(stop, ("halls", *TABS)), ["en"])
        assert tourist.inspector.page.evaluate("innerWidth") == desktop.size[0]
        faults += off_screen(app.box("panel"), desktop.size)
    assert not faults, "\n".join(faults)


def test_a_notice_and_a_toast_cover_nothing(app):
    """While the clock is in doubt a notice stays up, and every command is refused."""
    app.prepare(sect_at("day_3"), away_ms=50 * 365 * DAY, settings=SMALLEST)
    tourist, faults = Tourist(app.launch()), []
    for tab in TABS:
        tourist.go(stop("halls"))
        page = tourist.inspector.page
        page.get_by_role("button", name="+1 level").dispatch_event("click")
        page.locator("[data-toast=refusal]").wait_for()
        tourist.go(stop(tab))
        assert page.get_by_role("alert").count()
        faults += faults_at(tourist, tab)
    assert not faults, "\n".join(faults)
