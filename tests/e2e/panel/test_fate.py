"""The fate screen in the real panel: each draw plays, can be skipped, and comes to rest."""

import re

import pytest
from playwright.sync_api import expect

from fangcun import Game
from fangcun.fate import odds
from fangcun.kernel.clock import DAY
from fangcun.text.translator import Translator
from tests.e2e.harness import settle, settled
from tests.fate.luck import lucky, rich

AT_REST = "() => document.getAnimations().every(each => each.playState !== 'running')"


def button(panel, name):
    return panel.get_by_role("button", name=re.compile(f"^{name}")).last


def test_a_spin_gives_nothing_away_until_it_is_skipped_and_then_rests(app):
    app.prepare(lucky())
    panel = app.launch().open_panel("fate")
    spins = panel.locator("[data-holding=fate] b")
    expect(spins).to_have_text("3/7")
    # The page's timers stand still, so that only the skip can end the spin.
    panel.evaluate("() => { window.setTimeout = () => 0 }")
    app.click(button(panel, "Spin the wheel"))
    expect(panel.get_by_test_id("dial")).not_to_have_attribute("style", re.compile(r"rotate: 0deg"))
    assert app.saved().fate.state.spins == 2
    assert (spins.inner_text(), panel.get_by_test_id("prize").count()) == ("3/7", 0)
    app.click(button(panel, "Skip"))
    (slot,) = app.saved().fate.state.drawn["wheel"]
    expect(panel.get_by_test_id("prize")).to_contain_text(Translator("en").say(odds.WHEEL.name_of(slot)))
    expect(spins).to_have_text("2/7")
    assert panel.get_by_test_id("arena").evaluate("each => each.getAnimations({subtree: true}).length") == 0


@pytest.mark.verify
def test_every_other_draw_plays_to_its_end_and_leaves_nothing_running(app, monkeypatch):
    dilemma = next(each for each in odds.ENCOUNTER.lots if each.choice)
    monkeypatch.setattr(odds.ENCOUNTER, "roll", lambda _: dilemma)
    app.prepare(lucky())
    panel = app.launch().open_panel("fate")

    def play(page, name):
        if page:
            panel.locator(f"[data-page={page}]").click()
        settled(button(panel, name)).click()
        expect(panel.locator("[aria-busy=true]")).to_have_count(0)
        settle(panel)
        app.wait_for(lambda: panel.evaluate(AT_REST), "the animations to end")

    play("talismans", "Draw ten")
    expect(panel.get_by_test_id("arena").locator("button[data-rarity]")).to_have_count(10)
    play("chests", "Open all")
    expect(panel.get_by_test_id("prize")).to_contain_text("chests opened")
    play("thunder", "Roll for")
    expect(panel.get_by_text(re.compile(r"^A \d: "))).to_be_visible()
    play("expeditions", "Bold")
    expect(panel.get_by_test_id("prize")).to_contain_text(re.compile("The bold choice (won|failed)"))
    play(None, "Send")
    expect(button(panel, "Recall")).to_be_visible()
    play("pill", "Open the furnace")
    play(None, "Take it")
    expect(panel.get_by_text("At work 1/3")).to_be_visible()
    panel.emulate_media(reduced_motion="reduce")
    play("artifact", "Open the furnace")
    play(None, "Consecrate")
    expect(panel.get_by_role("dialog")).to_be_visible()
    play(None, "Consecrate")
    play(None, "Keep the new")
    expect(button(panel, "Keep the new")).to_be_disabled()


def test_a_breakthrough_on_the_disciples_screen_offers_the_thunder(app):
    game = rich()
    game.advance(DAY)
    app.prepare(game)
    panel = app.launch().open_panel("disciples")
    app.click(button(panel, r"Break through \d"))
    button(panel, "Face the thunder").click()
    settled(button(panel, "Bank [0-9]")).click()
    expect(button(panel, "Bank all")).to_be_disabled()


def test_a_new_sect_has_three_pages_and_can_unfold_the_rest(app):
    app.prepare(Game.new(1))
    panel = app.launch().open_panel("fate")
    expect(panel.locator("[data-page]")).to_have_text(["Wheel", "Talismans", "Chests"])
    app.click(button(panel, "6 more"))
    expect(panel.locator("[data-page]")).to_have_count(9)
    expect(panel.locator("[data-page=chests]")).to_be_focused()
