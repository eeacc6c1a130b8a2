"""The card of time away, in the real window."""

import pytest
from playwright.sync_api import expect

from fangcun.kernel.clock import HOUR
from tests.saves.aged import sect_at


@pytest.mark.verify
def test_the_card_shows_earnings_beside_spending_and_stays_through_a_restart_until_dismissed(app):
    app.prepare(sect_at("day_25"), away_ms=2 * HOUR)
    card = app.launch().pet.get_by_test_id("away-card")
    expect(card).to_contain_text("Stewards spent")
    qi = card.locator("#away-gains tr").first
    earned, spent = qi.locator("td").all_text_contents()
    assert (earned[0], spent[0]) == ("+", "−")

    card = app.restart().pet.get_by_test_id("away-card")
    expect(card).to_contain_text("2h")
    expect(card.locator("#away-gains tr").first).to_contain_text("−")
    app.click(app.pet.get_by_test_id("away-dismiss"))
    expect(card).to_be_hidden()

    pet = app.restart().pet
    expect(pet.get_by_test_id("qi")).to_be_visible()
    expect(pet.get_by_test_id("away-card")).to_be_hidden()


@pytest.mark.verify
def test_a_long_name_of_goods_takes_two_lines_at_most(app):
    app.prepare(sect_at("day_14"), away_ms=2 * HOUR)
    card = app.launch().pet.get_by_test_id("away-card")
    expect(card).to_contain_text("Stewards spent")
    lines = card.locator("#away-items th").first.evaluate(
        """name => {
            name.lastChild.data = "Celestial Array Diagram";
            const text = document.createRange();
            text.selectNode(name.lastChild);
            return text.getClientRects().length;
        }"""
    )
    assert lines <= 2
