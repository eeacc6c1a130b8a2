"""The main panel as a whole: its tabs, languages, everyday commands and the Escape key."""

import re

import pytest
from playwright.sync_api import expect

from fangcun import Game
from fangcun.kernel.clock import DAY
from fangcun.text.notation import LANGUAGES
from fangcun.text.translator import Translator
from tests.e2e.harness import press_key, settle
from tests.playing import unguided
from tests.views.contexts import grown
from tests.views.test_every_view import UNFINISHED

CLIPPED = """() => [...document.querySelectorAll("#root *:not([data-pans])")]
    .filter(each => getComputedStyle(each).overflowX !== "visible" && each.scrollWidth > each.clientWidth + 1)
    .map(each => each.innerText).filter(Boolean)"""


def tab(panel, name):
    return panel.locator(f"[data-tab={name}]")


def choice(panel, name):
    return panel.get_by_role("radio", name=name, exact=True)


@pytest.mark.verify
@pytest.mark.parametrize("halls", [3, 8], ids=["new", "grown"])
def test_every_screen_opens_in_every_language_with_nothing_untranslated_or_clipped(app, halls):
    app.prepare(unguided(grown(halls)))
    panel = app.launch().open_panel()
    panel.on("console", lambda said: said.type == "error" and app.page_errors.append(said.text))
    expect(tab(panel, "halls")).to_be_visible()
    tabs = panel.locator("[data-tab]:not([data-window])").evaluate_all(
        "all => all.map(tab => tab.dataset.tab)"
    )
    assert {"halls", "disciples", "production", "record", "settings"} <= set(tabs)
    for language in LANGUAGES:
        app.shell({"type": "change_settings", "changes": {"language": language}})
        expect(panel.locator("[data-currency=qi]")).to_contain_text(Translator(language).text("currency.qi"))
        for name in tabs:
            tab(panel, name).click()
            expect(tab(panel, name)).to_have_attribute("aria-current", "page")
            expect(panel.locator("main h2").first).to_be_visible()
            settle(panel)
            text = panel.locator("body").inner_text()
            assert not UNFINISHED.findall(text), (language, name)
            assert not panel.evaluate(CLIPPED), (language, name)
            if language == "en" and name != "settings":  # which names each language in itself
                assert not re.findall(r"[\u4e00-\u9fff]+", text), name


@pytest.mark.wine
def test_a_bulk_buy_raises_the_picked_hall_and_a_dear_one_says_why_not(app):
    game = Game.new(1)
    game.advance(DAY)
    app.prepare(unguided(game))
    panel = app.launch().open_panel("halls")
    mine = panel.locator("[data-hall=iron_mine]")
    app.click(mine)
    scroll = panel.get_by_role("region", name="Iron Mine")
    app.click(choice(scroll, "10"))
    app.click(scroll.get_by_role("button", name="+10 levels"))
    expect(mine).to_contain_text("Iron Mine 11")

    app.click(choice(scroll, "100"))
    app.click(scroll.get_by_role("button", name="+100 levels"))
    expect(panel.get_by_role("status")).to_contain_text("Not enough Qi")
    assert app.stop() == 0
    assert app.saved().sect.level("iron_mine") == 11


def test_disciples_are_assigned_from_either_screen_patted_and_renamed(app):
    app.prepare(unguided(Game.new(1)))
    panel = app.launch().open_panel("halls")
    app.click(panel.locator("[data-hall=herb_field]"))
    app.click(panel.get_by_role("button", name="Assign"))
    app.click(panel.get_by_role("dialog").locator("[data-disciple='2']"))
    expect(panel.get_by_role("heading", name="Disciples 2/3")).to_be_visible()

    app.click(tab(panel, "disciples"))
    app.click(choice(panel, "Duty"))
    grove = panel.locator("[data-posting=spirit_grove]")
    app.click(grove)
    expect(grove).to_have_attribute("aria-pressed", "true")

    app.click(panel.get_by_role("button", name=re.compile("^Pat ")).first)
    expect(panel.get_by_text("Spirits are high")).to_be_visible()

    app.click(panel.get_by_role("button", name="Rename"))
    panel.get_by_role("textbox").fill("<i>小明</i>")
    press_key(panel, "Enter")
    expect(panel.get_by_role("heading", name="<i>小明</i>")).to_be_visible()
    assert app.stop() == 0
    halls = [disciple.hall for disciple in app.saved().sect.state.disciples]
    assert halls == ["spirit_grove", "herb_field", "iron_mine"]


def test_the_language_changes_at_once_and_escape_closes_one_thing_at_a_time(app):
    app.prepare(unguided(Game.new(1)))
    panel = app.launch().open_panel("settings")
    app.click(choice(panel, "繁體中文"))
    expect(tab(panel, "disciples")).to_have_text("弟子")
    expect(panel.locator("[data-currency=qi]")).to_contain_text("靈氣")

    app.click(tab(panel, "disciples"))
    app.click(panel.get_by_role("button", name="改名"))
    expect(panel.get_by_role("dialog")).to_be_visible()
    press_key(panel, "Escape")
    expect(panel.get_by_role("dialog")).to_be_hidden()
    app.click(tab(panel, "production"))
    expect(tab(panel, "production")).to_have_attribute("aria-current", "page")
    press_key(panel, "Escape")
    app.wait_for(lambda: not app.window("panel"), "the panel to close")
