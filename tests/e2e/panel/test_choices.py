"""Picking a candidate, and sending a party, in the real panel."""

from playwright.sync_api import expect

from fangcun.content.disciples.quirks import QUIRKS
from fangcun.fate.expeditions import SendOnExpedition
from fangcun.sect.disciples.names import name_of
from fangcun.text.translator import Translator
from tests.e2e.harness import settled
from tests.fate.luck import rich
from tests.playing import opened, unguided


def test_the_picked_candidate_joins_and_a_party_sets_out(app):
    game = unguided(opened(rich(qi=10**12), "candidates", "destinations"))
    game.apply(SendOnExpedition(1))  # So that the page of expeditions is on show.
    game.apply(SendOnExpedition(2))
    picked = game.sect.state.candidates[1]
    app.prepare(game)
    panel = app.launch().open_panel("disciples")
    panel.locator("[data-guide=recruit]").click()
    panel.locator("dialog [data-grade='1']").click()
    settled(panel.locator(f"[data-candidate='{picked.id}'] button")).click()
    expect(panel.locator("[data-disciple='4']")).to_be_visible()
    expect(panel.locator("dialog")).to_have_count(0)
    scroll = panel.get_by_role("region", name=Translator("en").say(name_of(picked.name)))
    expect(scroll).to_contain_text(QUIRKS[picked.quirk].name.en)
    expect(scroll).to_contain_text("Elite")

    panel.locator("[data-tab=fate]").click()
    panel.locator("[data-page=expeditions]").click()
    panel.locator("[data-destination=empty_academy]").click()
    expect(panel.locator("[data-destination=empty_academy]")).to_have_attribute("aria-pressed", "true")
    expect(panel.locator("[data-traveller='3']").get_by_test_id("absence")).to_contain_text("Sect qi")
    panel.get_by_role("combobox", name="Tick").select_option("all")
    expect(panel.get_by_test_id("party-absence")).to_contain_text("Sect qi")
    settled(panel.get_by_role("button", name="Send 2")).click()
    expect(panel.locator("[data-traveller]", has_text="The Empty Academy")).to_have_count(2)
