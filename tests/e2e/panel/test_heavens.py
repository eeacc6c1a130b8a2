"""Decrees, offerings and the tale, in the real window."""

import pytest
from playwright.sync_api import expect

from fangcun.automation.registry import STEWARDS
from fangcun.automation.switches import SetSteward
from fangcun.content.heavens.scripts import chapters
from fangcun.sect.realms.gates import gate_of
from fangcun.sect.sect import item_name
from fangcun.text.translator import Translator
from tests.heavens import offering
from tests.saves.aged import sect_at


def test_a_decree_is_kept_and_planned_for_and_a_chapter_is_read(app):
    game = offering(sect_at("day_60"), "roots", "one_trick", "summit_view")
    for steward in STEWARDS:
        game.apply(SetSteward(steward, False))
    app.prepare(game)
    app.launch()
    panel = app.open_panel()
    app.click(panel.locator("[data-tab=realm]"))
    expect(panel.locator("[data-sky=porch]")).to_be_visible()
    app.click(panel.locator("[data-page=decrees]"))
    app.click(panel.locator("[data-offered=roots] [data-testid=keep]"))
    app.click(panel.get_by_test_id("confirm"))
    expect(panel.locator("[data-decree=roots]")).to_contain_text("16")

    # Both stand on each other's mountain, so the swap brings two halls home.
    app.click(panel.locator("[data-hall=herb_field]"))
    expect(panel.locator("[data-hall=herb_field]")).to_have_attribute("aria-pressed", "true")
    app.click(panel.locator("[data-hall=jade_pool]"))
    expect(panel.locator("[data-decree=roots]")).to_contain_text("18")

    app.click(panel.locator("[data-page=tale]"))
    app.click(panel.locator('[data-chapter="1"]'))
    for beat in chapters()[0].beats:
        expect(panel.get_by_test_id("line")).to_have_text(beat.en)
        app.click(panel.get_by_test_id("onward"))
    expect(panel.get_by_text("You have read 1 of")).to_be_visible()


@pytest.mark.verify
def test_the_map_of_a_decree_leads_to_a_halls_recipes(app):
    app.prepare(offering(sect_at("day_60"), "roots", "one_trick", "summit_view"))
    panel = app.launch().open_panel("decrees")
    app.click(panel.locator("[data-offered=one_trick] [data-testid=look]"))
    app.click(panel.locator("[data-hall=herb_field]"))
    app.click(panel.get_by_test_id("open-recipes"))
    expect(panel.locator("[data-recipe=grow_rice]")).to_be_visible()


@pytest.mark.verify
def test_a_good_of_the_offering_leads_to_where_it_is_made(app):
    game = sect_at("day_60")
    item = gate_of(game.sect).goods[1].item
    app.prepare(game)
    panel = app.launch().open_panel("realm")
    app.click(panel.locator(f"[data-good={item}]"))
    expect(panel.get_by_role("heading", name=Translator("en").say(item_name(item)))).to_be_visible()
