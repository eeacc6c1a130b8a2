"""Reading the handbook with the mouse and the keyboard."""

from playwright.sync_api import expect

from fangcun.content.halls.growth import LEVELS
from tests.views.contexts import late


def test_a_player_browses_searches_follows_a_link_and_asks_for_help(app):
    app.prepare(late(realm=2))
    panel = app.launch().open_panel()
    title, search = panel.locator("article h3"), panel.get_by_role("textbox", name="Look up a word")

    def click(region, name):
        app.click(panel.get_by_label(region, exact=True).get_by_role("button", name=name, exact=True))

    app.click(panel.locator("[data-tab=handbook]"))
    expect(title).to_have_text("To the Master")
    click("Chapters", "Halls")
    click("Entries", "Level leaps")
    expect(panel.get_by_role("article")).to_contain_text(f"Every {LEVELS.leap_every} levels a hall leaps")

    app.click(search)
    app.desktop.xdotool("type", "surge?")
    expect(search).to_have_value("surge?")
    expect(panel.get_by_role("heading", name="0 found")).to_be_visible()
    app.keys(panel, "BackSpace")
    expect(title).to_have_text("Prizes and blessings")
    click("See also", "Chests")
    expect(search).to_have_value("")
    expect(panel.get_by_role("row", name="Immortal Chest").first).to_contain_text("%")

    app.click(panel.get_by_role("button", name="Go to Fate"))
    expect(panel.get_by_role("button", name="Open all")).to_be_visible()
    app.keys(panel, "F1")
    expect(title).to_have_text("Chests")
    app.keys(panel, "F1")
    expect(panel.locator("[data-tab=fate]")).to_have_attribute("aria-current", "page")

    app.click(panel.locator("[data-tab=doctrine]"))
    app.keys(panel, "question")
    expect(title).to_have_text("Doctrine")
    app.change(language="zh-Hans")
    expect(title).to_have_text("道学")
