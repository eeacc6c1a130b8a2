"""Panels are resized, maximised and zoomed with the real pointer and keys, and remember it."""

import pytest
from playwright.sync_api import expect

from fangcun import Game
from fangcun_desktop.settings.preferences import read_settings
from fangcun_desktop.windows.kinds import MAIN_PANEL, panel_for


def pull(app, element, across, down):
    x, y = app.hover(element)
    app.desktop.drag((x, y), (x + across, y + down))


def becomes(app, window, box):
    app.wait_for(lambda: app.box(window) == box, f"the {window} window to be at {box}")


def zoom_becomes(app, page, percent):
    """Waits until the page has been laid out at this zoom."""
    window = page.url.split("/")[-2]
    app.wait_for(
        lambda: page.evaluate("innerWidth") == pytest.approx(app.box(window)[2] * 100 / percent, abs=1.5),
        f"a zoom of {percent}%",
    )


def test_panels_are_resized_maximised_and_zoomed_and_a_typo_in_the_settings_loses_none_of_it(app):
    whole_screen = (0, 0, *app.desktop.size)
    app.prepare(Game.new(1), settings={"positions": {"panel": [60, 40]}, "snap": False})
    panel = app.launch().open_panel("settings")
    becomes(app, "panel", (60, 40, 1044, 800))

    pull(app, panel.locator("[data-edge=nw]"), 300, 300)
    becomes(app, "panel", (144, 148, *MAIN_PANEL.size))
    app.wait_for(lambda: panel.evaluate("innerWidth") == MAIN_PANEL.size[0], "the page to shrink")
    pull(app, panel.locator("[data-edge=e]"), 140, 50)
    becomes(app, "panel", chosen := (144, 148, 1100, 692))
    zoom_becomes(app, panel, 100)

    app.click(panel.get_by_role("button", name="Maximise"))
    becomes(app, "panel", whole_screen)
    zoom_becomes(app, panel, 112)
    app.hover(panel.locator("h1"))
    app.desktop.xdotool("click", "--repeat", 2, "--delay", 60, 1)
    becomes(app, "panel", chosen)

    app.desktop.xdotool("key", "ctrl+minus")
    zoom_becomes(app, panel, 90)
    app.desktop.xdotool("key", "ctrl+0")
    zoom_becomes(app, panel, 100)
    app.desktop.xdotool("key", "ctrl+equal")
    zoom_becomes(app, panel, 110)
    becomes(app, "panel", (144, 138, 1100, 762))
    panel.get_by_label("Panel zoom").select_option("200")
    expect(panel.get_by_text("This screen has room for 130% at most.")).to_be_visible()
    app.desktop.xdotool("key", "ctrl+0")
    becomes(app, "panel", chosen)

    app.click(app.open_panel("dice").get_by_role("button", name="Maximise"))
    becomes(app, "dice", whole_screen)

    assert app.stop() == 0
    app.folder.settings.write_text(typo := app.folder.settings.read_text().removesuffix("}") + ",}")
    panel = app.launch().open_panel("settings")
    becomes(app, "panel", chosen)
    expect(panel.get_by_role("alert")).to_contain_text("not valid JSON at line")
    app.wait_for(lambda: "settings.unreadable-1.json" in str(app.desktop.notifications()), "a notification")
    assert (app.folder.root / "settings.unreadable-1.json").read_text() == typo

    dice = app.open_panel("dice")
    becomes(app, "dice", whole_screen)
    zoom_becomes(app, dice, 134)
    pull(app, dice.locator("h1"), 80, 60)
    app.wait_for(lambda: app.box("dice")[1:] == (60, *panel_for("dice").size), "a drag to end the maximising")
    assert read_settings(app.folder.settings).maximised == []
