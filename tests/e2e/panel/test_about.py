"""The About page of the settings."""

import re

from playwright.sync_api import expect

from shipping.identity import VERSION


def test_about_shows_the_version_and_each_licence_in_full(app):
    panel = app.launch().settings_page("About")
    expect(panel.get_by_test_id("version")).to_have_text(f"Version {VERSION}")
    app.click(panel.get_by_role("button", name=re.compile("^Qt, ")))
    expect(panel.get_by_role("textbox")).to_have_value(re.compile("GNU LESSER GENERAL PUBLIC LICENSE"))
    panel.keyboard.press("Escape")
    app.click(panel.get_by_role("button", name=re.compile("^LXGW WenKai")))
    expect(panel.get_by_role("textbox")).to_have_value(re.compile("SIL OPEN FONT LICENSE"))
