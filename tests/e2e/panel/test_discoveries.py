"""The page of finds, and the season on the pet, in the real window."""

from playwright.sync_api import expect

from fangcun import Game
from fangcun.content.almanac.almanac import SEASONS
from tests.e2e.harness import settled
from tests.playing import unguided


def test_the_season_that_dresses_the_pet_can_be_reread_and_a_hint_leads_to_its_screen(app):
    app.prepare(unguided(Game.new(1)))
    panel = app.launch().open_panel("discoveries/calendar")
    season = app.pet.locator("html[data-season]").get_attribute("data-season")
    assert season in SEASONS
    tile = panel.locator(f"button[data-season={season}]")
    expect(tile).to_have_attribute("data-met", "true")
    tile.click()
    expect(panel.get_by_test_id("season-line").nth(2)).to_be_visible()
    panel.locator("button[data-met=false]").first.click()
    expect(panel.get_by_test_id("season-line")).to_have_count(0)

    panel.locator("[data-subject=achievements]").click()
    settled(panel.locator("[data-hint=achievements] button")).click()
    expect(panel.locator("[data-achievement]").first).to_be_visible()
