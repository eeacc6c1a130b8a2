"""Visitors, in the real window."""

from playwright.sync_api import expect

from fangcun import Game
from fangcun.kernel.clock import MINUTE
from tests.e2e.harness import press_key
from tests.e2e.harness.pet import island_shown
from tests.playing import opened, unguided


def test_one_visitor_is_answered_on_the_pet_and_the_next_by_keyboard_in_the_guest_book(app):
    game = opened(unguided(Game.new(1)), "visitors")
    game.advance(36 * MINUTE)
    _, second = game.state.visitors.in_order()
    app.prepare(game)
    pet = island_shown(app.launch()).pet
    visitor, card = pet.get_by_test_id("visitor"), pet.get_by_test_id("visitor-card")
    expect(visitor).to_have_attribute("aria-label", "Qian the Pedlar")
    app.aim(visitor)
    expect(card).to_contain_text("Fire roots: 1")
    # The pointer stays on the visitor, so the card cannot close before it is clicked.
    pet.get_by_test_id("offer-0").dispatch_event("click")
    expect(visitor).not_to_have_attribute("aria-label", "Qian the Pedlar")

    panel = app.open_panel("visitors")
    expect(panel.get_by_test_id("guest-entry")).to_contain_text("Everything Must Go")
    press_key(panel.locator(f"[data-visitor={second}] [data-offer='1']"), "Enter")
    expect(panel.locator(f"[data-guest={second}]")).to_have_attribute("aria-pressed", "true")
    expect(visitor).to_be_hidden()
