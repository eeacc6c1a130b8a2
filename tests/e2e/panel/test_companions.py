"""The companions' page, played through the real panel."""

from playwright.sync_api import expect

from fangcun.sect.companions.circle import companion_of
from fangcun.sect.disciples.roster import Recruit
from tests.e2e.harness import press_key
from tests.playing import sect_with


def press(control):
    press_key(control, "Enter")


def test_a_companion_is_touched_fed_listened_to_and_chosen_by_keyboard(app):
    game = sect_with(qi=10**12, items={"herb": 5})
    game.apply(Recruit(0))
    app.prepare(game)
    panel = app.launch().open_panel("disciples")
    answer, line = panel.get_by_test_id("answer"), panel.get_by_test_id("line")

    press(panel.get_by_test_id("companions"))
    press(panel.locator("[data-touch=stroke]"))
    expect(answer).to_contain_text("Affection +39")
    expect(panel.get_by_test_id("tastes")).to_contain_text("LovesStroke")
    press(panel.locator("[data-gift=herb]"))
    expect(answer).to_contain_text("Affection +15")

    press(panel.get_by_test_id("scene-waits"))
    expect(line).to_contain_text("founding accounts")
    expect(panel.get_by_test_id("onward")).to_be_focused()
    for number in range(2, 8):
        press_key(panel, "Enter")
        expect(panel.get_by_role("dialog")).to_contain_text(f"{number}/7")
    press_key(panel, "Enter")
    expect(line).to_have_count(0)
    expect(panel.get_by_test_id("scene-waits")).to_have_count(0)

    press_key(panel.locator("input[value=scenes]"), "Space")
    press(panel.locator("[data-scene='1']"))
    expect(line).to_contain_text("founding accounts")
    press_key(panel, "Escape")

    press(panel.get_by_role("button", name="Choose another"))
    press(panel.locator("[data-candidate='4']"))
    press(panel.get_by_role("button", name="Stay with us"))
    expect(panel.get_by_test_id("affection")).to_contain_text("Just Met")

    press(panel.locator("[data-touch=poke]"))
    expect(panel.get_by_test_id("scene-waits")).to_be_visible()
    app.shell({"type": "open_panel", "screen": "companions/4:scene"})
    expect(line).to_contain_text("only passing through")

    assert app.stop() == 0
    sect = app.saved().sect
    assert (len(companion_of(sect, 1).scenes), companion_of(sect, 4).scenes) == (1, [])
