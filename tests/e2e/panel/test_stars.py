"""The star chart and the talisman sets in the real panel."""

from playwright.sync_api import expect

from tests.e2e.harness import settled
from tests.fate.sets import collector, owning
from tests.game.stars.sky import charted
from tests.playing import unguided


def test_two_echoes_light_the_horn(app):
    game = unguided(charted("wood", "fire"))
    wood, fire = (each.id for each in game.sect.state.honour_roll)
    app.prepare(game)
    panel = app.launch().open_panel("stars")
    stars = panel.locator("[data-mansion=horn] button")
    for echo, star, lights in ((wood, 0, ["3", "3"]), (fire, 1, ["", "3"])):
        panel.locator(f'[data-echo="{echo}"]').click()
        expect(panel.locator(f'[data-echo="{echo}"]')).to_have_attribute("aria-pressed", "true")
        expect(stars).to_have_text(lights)
        settled(stars.nth(star)).click()
        expect(panel.locator(f'[data-echo="{echo}"]')).to_have_count(0)
    expect(panel.get_by_text("Gained ").last).to_be_visible()
    expect(panel.locator("[data-mansion=neck]")).to_be_visible()
    expect(panel.get_by_text("1 of 28 mansions lit")).to_be_visible()


def test_a_draw_paints_a_set_talisman_whose_set_can_be_worn(app):
    app.prepare(unguided(owning(collector("hearth", "cloud"), "kettle")))
    panel = app.launch().open_panel("fate/talismans")
    panel.emulate_media(reduced_motion="reduce")
    panel.get_by_role("button", name="Draw ten").click()
    settled(panel.locator("[data-painted]")).click()
    cloud = panel.locator("[data-set=cloud]")
    cloud.get_by_role("button", name="Wear", exact=True).click()
    expect(cloud).to_have_attribute("data-worn", "true")
