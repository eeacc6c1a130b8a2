"""The pet's speech, its sound and the focus timer, in the real window."""

import json
import sys
import time

import pytest
from playwright.sync_api import expect

from fangcun import Game
from fangcun.kernel.clock import DAY, MINUTE
from tests.e2e.desktop.test_manners import outlast_the_news, with_news
from tests.e2e.harness import settle
from tests.e2e.harness.pet import island_shown
from tests.playing import plenty, sect_with

LISTEN = """() => {
  window.contexts = [];
  window.gains = [];
  window.AudioContext = class extends AudioContext {
    constructor() { super(); contexts.push(this); }
    createGain() { const node = super.createGain(); gains.push(node.gain); return node; }
  };
}"""

WITH_A_NAP = """
import os, sys
from fangcun.runtime.clock import Clock
from fangcun_desktop.cli import main
wall_ms = Clock.wall_ms
Clock.wall_ms = lambda self: wall_ms(self) + 120_000 * os.path.exists(os.environ["NAPPED"])
sys.exit(main())
"""
"""The game on a computer that sleeps when a file appears: for two minutes, too short to be time away."""


def under_way(**holdings):
    """A sect past its first hour, so that the guide has nothing to say."""
    return sect_with(levels={"herb_field": 100}, **holdings)


def nearly_burned(app, seconds):
    mark = {"minutes": 25, "burned_ms": 25 * MINUTE - 1000 * seconds, "at": int(time.time() * 1000)}
    app.folder.settings.with_name("focus.json").write_text(json.dumps(mark))


def choose(app, title, depth):
    (menu,) = app.wait_for(lambda: set(app.desktop.windows_of(app.process.pid, title)), "the menu")
    x, y, width, height = app.desktop.box(menu)
    app.desktop.click(x + width // 2, y + round(height * depth))


def test_the_pet_sounds_only_when_touched_and_then_lets_the_audio_go(app):
    game = under_way(qi="1e40")
    game.advance(DAY)
    app.prepare(game, settings={"volume": 100})
    pet = island_shown(app.launch()).pet
    pet.evaluate(LISTEN)
    app.aim(pet.get_by_test_id("disciple-1"))
    assert app.send({"type": "break_through", "disciple": 2})["events"]
    expect(pet.get_by_test_id("bubble")).to_be_visible()
    assert pet.evaluate("contexts.length") == 0
    processes = set(app.processes())

    def heard():
        return pet.evaluate("gains.map(gain => gain.value)")

    app.click(pet.get_by_test_id("disciple-1"))
    app.wait_for(heard, "the pat's sound")
    expect(pet.get_by_test_id("bubble")).to_have_attribute("data-lasting", "false")  # the answer
    app.wait_for(lambda: pet.evaluate("contexts.every(each => each.state == 'closed')"), "silence")
    assert set(app.processes()) <= processes
    app.change(volume=50)
    expect(pet.get_by_test_id("buy")).to_have_attribute("data-affordable", "true")
    app.click(pet.get_by_test_id("buy"))
    app.wait_for(lambda: len(heard()) == 2, "the purchase's sound")
    assert heard()[1] == heard()[0] / 4


def test_focus_is_started_by_a_click_outlasts_a_restart_keeps_silence_and_ends_at_will(app):
    app.prepare(under_way())
    pet = island_shown(app.launch()).pet
    expect(pet.get_by_test_id("badge")).to_be_visible()
    app.click(app.hover_control("focus-start"))
    expect(pet.get_by_test_id("focus-left")).to_have_text("Focus: 25 min left")
    pet = island_shown(app.restart()).pet
    expect(pet.get_by_test_id("focus-left")).to_contain_text("min left")
    pet.evaluate(LISTEN)
    app.click(pet.get_by_test_id("disciple-1"))
    expect(pet.get_by_test_id("boost")).to_be_visible()
    for hushed in ("bubble", "badge", "buy"):
        assert pet.get_by_test_id(hushed).is_hidden()
    assert pet.evaluate("contexts.length") == 0
    app.click(pet.get_by_test_id("focus-end"))
    expect(pet.get_by_test_id("buy")).to_be_visible()
    expect(pet.get_by_test_id("focus")).to_be_hidden()

    app.click(pet.get_by_test_id("qi"), button=3)
    choose(app, "^fangcun menu$", 0.38)
    choose(app, "^fangcun focus menu$", 0.5)
    expect(pet.get_by_test_id("focus-left")).to_have_text("Focus: 45 min left")


@pytest.mark.verify
def test_news_waits_for_the_end_of_focus(app):
    told = with_news(app)
    nearly_burned(app, 600)
    pet = app.launch().pet
    outlast_the_news()
    assert not told()
    app.click(pet.get_by_test_id("focus-end"))
    app.wait_for(told, "the news")


def test_a_disciple_tells_when_the_incense_has_burned_down(app, tmp_path):
    arguments, napped = app.command()[3:], tmp_path / "napped"
    app.command = lambda _: [sys.executable, "-c", WITH_A_NAP, *arguments]
    app.prepare(under_way())
    nearly_burned(app, 120)
    pet = island_shown(app.launch(NAPPED=str(napped))).pet
    expect(pet.get_by_test_id("focus")).to_be_visible()
    napped.touch()
    expect(pet.get_by_test_id("bubble")).to_contain_text("burned down")
    expect(pet.get_by_test_id("focus")).to_be_hidden()


@pytest.mark.verify
def test_a_notification_tells_of_it_when_the_pet_is_hidden(app):
    app.prepare(Game.new(1))
    nearly_burned(app, 15)
    earlier = len(app.desktop.notifications())
    app.launch().shell({"type": "hide_pet"})
    app.wait_for(lambda: "burned down" in str(app.desktop.notifications()[earlier:]), "the notification")


def test_a_purchase_in_the_panel_sounds_unless_muted(app):
    app.prepare(under_way(qi="1e200", items=plenty(10**40)))
    panel = app.launch().open_panel("halls")
    panel.evaluate(LISTEN)
    buy = panel.locator("button[class*=purchase]").first
    app.click(buy)
    app.wait_for(lambda: panel.evaluate("gains.length") == 1, "the purchase's sound")
    app.change(volume=0)
    price = buy.locator("[class*=price]")
    before = price.text_content()
    app.click(buy)
    expect(price).not_to_have_text(before)
    settle(panel)
    assert panel.evaluate("gains.length") == 1


def test_an_open_panel_shows_no_news_during_focus(app):
    app.prepare(under_way(qi="1e6"))
    pet = island_shown(app.launch()).pet
    panel = app.open_panel("achievements")
    app.click(app.hover_control("focus-start"))
    expect(pet.get_by_test_id("focus-left")).to_be_visible()
    panel.locator("header + div > div[role=status]").evaluate("""toasts => {
        window.told = [];
        new MutationObserver(() => told.push(toasts.textContent)).observe(toasts, {childList: true});
    }""")
    feats = {each["headline"] for each in app.send({"type": "pat"})["events"] if each["headline"]}
    assert feats
    app.click(pet.get_by_test_id("focus-end"))
    expect(pet.get_by_test_id("focus")).to_be_hidden()
    app.send({"type": "spin_wheel"})
    app.wait_for(lambda: any(panel.evaluate("told")), "the next news")
    assert feats.isdisjoint(panel.evaluate("told"))
