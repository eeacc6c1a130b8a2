"""A goal's forecast and the journey steward in the real panel, on a sect that is 25 days old."""

import re

import pytest
from playwright.sync_api import expect

from tests.automation.aged_goals import with_all_stewards
from tests.e2e.panel.test_automation import open_page, press


@pytest.mark.verify
def test_a_goal_is_forecast_before_and_after_it_is_set_and_the_young_can_be_kept_at_home(app):
    app.prepare(with_all_stewards("day_25"))
    panel = app.launch().open_panel("automation")
    open_page(panel, "goal_chain")
    panel.get_by_role("combobox", name="Item to aim for").select_option("moon_mirror")
    panel.get_by_role("textbox", name="How many to hold").fill("300")
    forecast = panel.get_by_test_id("forecast")
    expect(forecast).to_have_text(re.compile(r"Done in about 1h \d+m"), timeout=30_000)
    press(panel, "Set goal")
    expect(panel.get_by_role("button", name="Cancel goal")).to_be_visible()
    expect(forecast).to_have_text(re.compile(r"Done in about 1h \d+m"), timeout=30_000)
    expect(forecast).to_have_attribute("aria-busy", "false", timeout=30_000)

    press(panel, "All stewards")
    open_page(panel, "auto_dispatch")
    youth = panel.get_by_role("switch", name="Workers make one journey at Golden Core")
    youth.click()
    expect(youth).not_to_be_checked()
