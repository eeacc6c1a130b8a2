"""The pet during a long catch-up."""

import re

import pytest
from playwright.sync_api import expect

from fangcun.kernel.clock import DAY
from tests.playing import digest, reloaded
from tests.saves.aged import sect_at

pytestmark = pytest.mark.verify


def test_the_pet_tells_the_news_answers_a_touch_refuses_a_command_and_loses_nothing_on_quitting(app):
    game = reloaded(sect_at("day_60"))
    app.prepare(game, away_ms=399 * DAY)
    pet = app.launch().pet
    expect(pet.get_by_test_id("catch-up")).to_contain_text(
        re.compile(r"about \d+[hms].* left.*of 399d", re.S)
    )
    expect(pet.get_by_test_id("buy")).to_be_hidden()
    expect(pet.get_by_test_id("bubble")).to_contain_text(re.compile(r"[Dd]ay \d+"))

    disciple = pet.locator("#disciples button").first
    app.wait_for(
        lambda: disciple.dispatch_event("click") or disciple.get_attribute("data-pose") == "petted", "the pat"
    )
    assert "Try again in about" in app.send({"type": "spin_wheel"})["refusal"]
    assert app.stop() == 0

    saved = app.saved()
    assert 0 < saved.now - game.now < 399 * DAY
    game.advance(saved.now - game.now)
    assert digest(saved) == digest(game)
