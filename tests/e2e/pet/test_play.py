"""The game as a player meets it: pats, purchases, notifications and time away."""

import signal

import pytest
from playwright.sync_api import expect

from fangcun import Game
from fangcun.kernel.clock import HOUR, MINUTE
from fangcun.text.translator import Translator
from tests.e2e.harness.pet import island_shown
from tests.playing import digest, sect_with


def levels(game):
    return sum(hall.level for hall in game.sect.state.halls.values())


@pytest.mark.wine
def test_a_pat_doubles_the_rate_of_qi(app):
    game = Game.new(1)
    app.prepare(game)
    island_shown(app.launch())
    app.click(app.pet.locator("#disciples button").first)
    expect(app.pet.locator("#rate")).to_have_text(Translator("en").per_second(game.sect.state.qi.rate * 2))


@pytest.mark.wine
def test_a_purchase_is_still_there_after_quitting_from_the_menu(app):
    game = sect_with(qi=1000)
    app.prepare(game)
    buy = island_shown(app.launch()).pet.get_by_test_id("buy")
    expect(buy).to_be_visible()
    first_offer = buy.text_content()
    app.click(buy)
    expect(buy).not_to_have_text(first_offer)
    second_offer = buy.text_content()

    app.click(app.pet.get_by_test_id("qi"), button=3)
    (menu,) = app.wait_for(lambda: set(app.desktop.windows_of(app.process.pid, "^fangcun menu$")), "the menu")
    x, y, width, height = app.desktop.box(menu)
    app.desktop.click(x + width // 2, y + height - 20)  # its last entry
    assert app.stop(how=None) == 0

    assert levels(app.saved()) == levels(game) + 1
    expect(app.launch().pet.get_by_test_id("buy")).to_have_text(second_offer)


def test_a_night_away_grows_the_sect_by_exactly_that_night(app):
    game = Game.new(1)
    app.prepare(game, away_ms=8 * HOUR)
    earlier = len(app.desktop.notifications())
    card = app.launch().pet.get_by_test_id("away-card")
    expect(card).to_contain_text("8h")
    app.wait_for(lambda: any("8h" in body for _, body in app.desktop.notifications()[earlier:]), "a welcome")
    app.click(app.pet.get_by_test_id("away-dismiss"))
    expect(card).to_be_hidden()
    assert app.stop(signal.SIGTERM) == 0

    saved = app.saved()
    assert 8 * HOUR <= saved.now < 8 * HOUR + 10 * MINUTE
    game.advance(saved.now)
    assert digest(saved) == digest(game)


def test_a_change_of_language_reaches_every_window_at_once_and_lasts(app):
    app.launch(language=None, LANGUAGE="", LC_ALL="zh_TW.UTF-8")
    expect(app.pet.locator("#qi-label")).to_have_text("靈氣")
    panel = app.open_panel("settings")
    app.click(panel.get_by_text("简体中文"))
    expect(app.pet.locator("#qi-label")).to_have_text("灵气")
    expect(panel.locator("[data-currency=qi]")).to_contain_text("灵气")
    expect(app.restart(language=None).pet.locator("#qi-label")).to_have_text("灵气")
