"""The disciples, doctrine and realm screens, played through the real panel."""

import re

from playwright.sync_api import expect

from fangcun.kernel.clock import HOUR
from tests.e2e.harness import press_key
from tests.playing import perfect, sect_with


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def test_disciples_are_recruited_trained_ordered_about_and_seen_off(app):
    game = sect_with(qi=10**12)
    perfect(game, 1)
    game.sect.disciple(2).failures = 10  # so that the next try is certain
    app.prepare(game)
    panel = app.launch().open_panel("disciples")
    dialog = panel.get_by_role("dialog")

    app.click(button(panel, "Recruit 3/4"))
    app.click(grade := dialog.locator("[data-grade='2']"))
    expect(grade).to_have_attribute("aria-pressed", "true")
    app.click(dialog.locator("[data-candidate]").first.get_by_role("button"))
    expect(panel.locator("[data-disciple='4']")).to_have_attribute("aria-pressed", "true")

    app.click(panel.locator("[data-disciple='1']"))
    app.click(button(panel, "Ascend"))
    dialog.get_by_role("combobox", name="Heir").select_option("4")
    expect(dialog).to_contain_text("the echo holds the post")
    dialog.get_by_role("combobox", name="Successor").select_option("3")
    expect(dialog).to_contain_text("The echo also minds the post left behind (Iron Mine)")
    app.click(button(dialog, "Ascend"))
    app.click(button(dialog, "Farewell"))
    expect(panel.locator("[data-disciple='1']")).to_have_count(0)
    expect(panel.locator("[data-disciple='3']")).to_contain_text("Herb Field")

    app.click(button(panel, "Select"))
    app.click(button(panel, "All"))
    app.click(button(panel, "Seclusion"))
    expect(panel.locator("[data-disciple]", has_text="Seclusion")).to_have_count(3)

    app.click(panel.get_by_test_id("break-through"))
    expect(panel.locator("[data-disciple='2']")).to_contain_text("Foundation")
    assert app.stop() == 0
    sect = app.saved().sect
    assert (sect.state.echoes, sect.disciple(4).grade, bool(sect.disciple(4).legacy)) == (1, 2, True)


def test_doctrine_is_learned_searched_and_queued_and_the_ceremony_is_held(app):
    game = sect_with(echoes=10, cultivation=10**15)
    game.advance(HOUR)
    app.prepare(game)
    panel = app.launch().open_panel("doctrine")
    app.click(button(panel, re.compile("^Learn I ")))
    expect(button(panel, re.compile("^Learn II "))).to_be_visible()

    panel.get_by_role("textbox").fill("into the lightning")
    expect(panel.locator("[data-line]")).to_have_count(1)
    for rank in ("IV", "V"):
        app.click(button(panel, f"Queue {rank}"))
        expect(button(panel, f"Drop {rank}")).to_be_visible()
    app.click(button(panel, re.compile("^Learning queue")))
    app.click(button(panel, "Move Into the Lightning V up"))
    expect(panel.get_by_role("dialog").get_by_role("listitem").first).to_contain_text("Lightning V")
    press_key(panel, "Escape")

    app.click(panel.locator("[data-tab=realm]"))
    app.click(button(panel, re.compile("^Hold the ceremony")))
    ceremony = panel.get_by_role("dialog", name="The ceremony")
    app.click(button(ceremony, "Onward"))
    expect(ceremony).to_be_hidden()
    assert app.stop() == 0
    state = app.saved().sect.state
    assert (state.realm, state.lessons) == (2, ["into_the_lightning.5", "into_the_lightning.4"])
