"""The About page of the settings."""

import re
from urllib.parse import unquote

from playwright.sync_api import expect

from shipping.identity import VERSION
from tests.e2e.harness import press_key


def test_about_shows_the_version_and_each_licence_in_full(app):
    panel = app.launch().settings_page("About")
    expect(panel.get_by_test_id("version")).to_have_text(f"Version {VERSION}")
    app.click(panel.get_by_role("button", name=re.compile("^Qt, ")))
    expect(panel.get_by_role("textbox")).to_have_value(re.compile("GNU LESSER GENERAL PUBLIC LICENSE"))
    press_key(panel, "Escape")
    app.click(panel.get_by_role("button", name=re.compile("^LXGW WenKai")))
    expect(panel.get_by_role("textbox")).to_have_value(re.compile("SIL OPEN FONT LICENSE"))


def test_about_tells_what_is_new_opens_the_logs_and_copies_diagnostics(app, tmp_path):
    opener = tmp_path / "xdg-open"
    opener.write_text(f'#!/bin/sh\necho "$1" > "{tmp_path}/opened"\n')
    opener.chmod(0o755)
    panel = app.launch(PATH=f"{tmp_path}:{app.desktop.env['PATH']}").settings_page("About")
    app.click(panel.get_by_role("button", name="What is new"))
    expect(panel.get_by_role("dialog")).to_contain_text(f"New in {VERSION}")
    press_key(panel, "Escape")

    app.click(panel.get_by_role("button", name="Open the log folder"))
    opened = app.wait_for(lambda: app.desktop.run("cat", tmp_path / "opened"), "the file manager")
    assert unquote(opened) == f"file://{app.folder.logs}"

    app.click(panel.get_by_role("button", name="Copy diagnostics"))
    panel.evaluate("document.body.prepend(document.createElement('textarea'))")
    field = panel.locator("body > textarea")

    def pasted():
        field.press("Control+V")
        return field.input_value()

    text = app.wait_for(pasted, "the diagnostics")
    assert f"Fangcun: {VERSION}" in text
    assert "Screens: 1440x900+0+0 at 100%" in text
    assert str(tmp_path) not in text
