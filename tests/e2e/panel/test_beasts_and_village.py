"""The pages of the beasts and of the village, by real clicks."""

from playwright.sync_api import expect

from tests.game.beasts.raising import with_beasts, with_nest
from tests.game.village.building import praying_for
from tests.playing import opened, unguided


def test_a_beast_is_sent_and_named_an_egg_warmed_and_a_prayer_answered(app):
    game = with_beasts(opened(with_nest(), "village"), bamboo_bear=None)
    app.prepare(unguided(praying_for(game, "well", "cottage")))
    panel = app.launch().open_panel("beasts")

    grove = panel.locator("[data-hall=spirit_grove]")
    expect(grove).to_have_attribute("data-gain", "3")
    app.click(grove)
    expect(panel.get_by_test_id("all-hearts")).to_contain_text("3 hearts in all")

    app.click(panel.get_by_role("button", name="Name", exact=True))
    panel.get_by_role("textbox").fill("<b>Bun")
    app.click(panel.get_by_role("button", name="That's the one"))
    expect(panel.get_by_role("heading", name="<b>Bun", exact=True)).to_be_visible()
    expect(panel.get_by_role("dialog")).to_have_count(0)

    app.click(panel.locator("[data-beast=nest]"))
    app.click(panel.locator("[data-egg]").first)
    expect(panel.get_by_test_id("nest-note")).to_contain_text("Hatches in")

    app.click(panel.locator("[data-page=village]"))
    app.click(panel.locator("[data-prayer=cottage]"))
    bend = panel.locator('[data-site="24"]')
    expect(bend).to_have_attribute("data-gain", "4")
    app.click(bend)
    expect(panel.get_by_test_id("gift")).to_contain_text("Lights 4 lanterns")
    app.click(panel.get_by_role("button", name="Build it here"))
    expect(panel.locator("[data-building=cottage]")).to_be_visible()
    expect(panel.get_by_test_id("stands-in")).to_contain_text("Stands in")
