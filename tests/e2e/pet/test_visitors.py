"""Visitors, in the real window."""

import pytest
from playwright.sync_api import expect

from fangcun import Game
from fangcun.content.visitors.visitors import VISITING
from fangcun.kernel.clock import MINUTE
from tests.e2e.harness import press_key
from tests.e2e.harness.pet import island_shown, note_texts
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


FRIEND_CAME = "Word got round, and a friend has come."


def with_a_friend_due():
    """Qian the Pedlar waits alone, and his first offer is the better."""
    game = opened(unguided(Game.new(1)), "visitors")
    game.state.visitors.pleased = VISITING.friend_every - 1
    return game


@pytest.mark.verify
def test_the_pet_promises_a_friend_and_says_when_they_have_come(app):
    app.prepare(with_a_friend_due())
    pet = island_shown(app.launch()).pet
    visitor, notices = pet.get_by_test_id("visitor"), note_texts(pet, "#notice")
    app.aim(visitor)
    expect(pet.get_by_test_id("offer-0")).to_contain_text("Brings a friend")
    expect(pet.get_by_test_id("offer-1")).not_to_contain_text("Brings a friend")
    pet.get_by_test_id("offer-0").dispatch_event("click")
    app.wait_for(lambda: any(FRIEND_CAME in each for each in notices()), "the news of the friend")
    expect(visitor).not_to_have_attribute("aria-label", "Qian the Pedlar")
    expect(visitor).to_be_visible()


@pytest.mark.verify
def test_the_guest_book_promises_a_friend_and_says_when_they_have_come(app):
    app.prepare(with_a_friend_due())
    panel = app.launch().open_panel("visitors")
    shown = note_texts(panel, "[role=status]")
    app.click(panel.locator("[data-offer]", has_text="Brings a friend"))
    app.wait_for(lambda: any(FRIEND_CAME in each for each in shown()), "the news of the friend")
    expect(panel.locator("[data-visitor]:not([data-visitor=pedlar])")).to_have_count(1)
