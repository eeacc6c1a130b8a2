"""Double clicks and held keys, made through the X server, each make one choice."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e.harness import hearing, press_key, settle, settled
from tests.fate.luck import stake
from tests.playing import perfect, sect_with, unguided
from tests.sidegames.dice.seating import run_of, shopping
from tests.sidegames.thunderstone.delving import begun

_COUNT_CLICKS = """() => {
  window.taken = [];
  document.addEventListener("click", (event) => taken.push(event));
}"""
_STOP_TIMERS = "() => { window.setTimeout = () => 0 }"


class Player:
    """Each gesture returns once the game has answered all that it sent."""

    def __init__(self, app, screen):
        self.app, self.page = app, app.open_panel(screen)
        self.dialog = self.page.get_by_role("dialog")

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=re.compile(f"^{name}")).last

    def clicks(self, element, count=2):
        point = self.app.aim(element)
        self.page.wait_for_timeout(450)  # apart from the click before
        with hearing(self.page, "pointerup", count):
            self.app.desktop.quick_clicks(*point, count)
        settle(self.page)

    def holds(self, key, element=None):
        if element:
            settled(element).focus()
            expect(element).to_be_focused()
        self.app.desktop.hold_key(key)
        self.app.keys(self.page)  # none, but it waits for the last repeat
        settle(self.page)


@pytest.mark.verify
def test_a_double_click_or_a_held_key_makes_one_choice(app):
    game = begun(11, game=unguided(sect_with(qi=10**12, unlocks="all")))
    perfect(game, 1)
    perfect(game, 2)
    for _ in range(5):
        stake(game)
    stakes = len(game.fate.state.stakes)  # the training above may have left some too
    game.fate.state.spins = 5
    game.state.dice = shopping("d6").state.dice
    app.prepare(game, settings={"volume": 0})
    app.launch()

    repeats_on_purpose(Player(app, "halls"))
    ascends_and_recruits(Player(app, "disciples"))
    banks_and_spins(Player(app, "fate"))
    ends_turns(Player(app, "thunderstone"))
    plays_dice(Player(app, "dice"))
    assert app.stop() == 0
    saved = app.saved()
    assert (len(saved.sect.state.disciples), saved.sect.state.echoes) == (3, 2)
    assert (len(saved.fate.state.stakes), saved.fate.state.spins) == (stakes - 3, 3)
    assert saved.state.thunderstone.delve.turn == 4
    assert (run_of(saved).level.throw, len(run_of(saved).level.scores)) == (None, 1)


def repeats_on_purpose(player):
    app, page = player.app, player.page
    page.evaluate(_COUNT_CLICKS)

    def clicks_taken():
        return page.evaluate("taken.splice(0).length")

    raise_level = page.locator("[data-guide=raise]")
    player.clicks(raise_level, 5)
    assert clicks_taken() == 5
    player.holds("Return", raise_level)
    assert clicks_taken() > 2
    player.holds("Right", page.get_by_role("radio", checked=True).last)
    assert clicks_taken() > 2

    app.open_panel("disciples")
    player.clicks(player.button("Pat "), 4)
    assert clicks_taken() == 4

    app.pet.evaluate(_COUNT_CLICKS)
    app.desktop.quick_clicks(*app.aim(app.pet.get_by_test_id("disciple-3")), 4)
    app.wait_for(lambda: app.pet.evaluate("taken.length") == 4, "four pats on the island")


def ascends_and_recruits(player):
    page, dialog = player.page, player.dialog
    for disciple, press in ((1, player.clicks), (2, lambda button: player.holds("Return", button))):
        page.locator(f"[data-disciple='{disciple}']").click()
        player.clicks(player.button("Ascend$"))  # the second click falls outside the dialog
        press(player.button("Ascend$", dialog))
        player.button("Farewell", dialog).click()

    player.button("Recruit").click()
    recruit = dialog.locator("[data-candidate]").first.get_by_role("button")
    player.clicks(recruit, 5)
    expect(page.locator("[data-disciple]")).to_have_count(2)
    player.holds("Return", recruit)
    expect(page.locator("[data-disciple]")).to_have_count(3)
    player.holds("Escape")
    expect(dialog).to_have_count(0)
    assert player.app.box("panel")  # which waits for a window that shows


def banks_and_spins(player):
    page = player.page
    page.locator("[data-page=thunder]").click()
    bank = player.button("Bank [0-9]")
    player.clicks(bank)
    player.holds("Return", bank)
    player.holds("space", bank)

    page.locator("[data-page=wheel]").click()
    spin, arena = player.button("Spin the wheel"), page.get_by_test_id("arena")
    player.clicks(spin)
    expect(arena).to_have_attribute("aria-busy", "false")
    page.evaluate(_STOP_TIMERS)  # so that the spin cannot end by itself
    press_key(spin, "Enter")
    expect(arena).to_have_attribute("aria-busy", "true")
    press_key(spin, "Enter")  # skips, and no more
    expect(arena).to_have_attribute("aria-busy", "false")


def ends_turns(player):
    page, dialog = player.page, player.dialog
    end, turn = page.get_by_test_id("end"), page.get_by_test_id("turn")
    player.clicks(end)
    expect(dialog).to_contain_text("You have not used this turn")
    player.clicks(player.button("End it anyway", dialog))
    expect(turn).to_have_text("Turn 2")
    for number, press in ((3, player.clicks), (4, lambda button: player.holds("Return", button))):
        settled(page.get_by_test_id("rest")).click()
        expect(page.get_by_test_id("undo")).to_be_enabled()
        press(end)
        expect(turn).to_have_text(f"Turn {number}")
        expect(dialog).to_have_count(0)


def plays_dice(player):
    page, dialog = player.page, player.dialog
    main = page.get_by_test_id("main")
    player.clicks(page.get_by_test_id("target"), 1)  # gives the window the keyboard
    player.holds("Return")
    expect(dialog).to_contain_text("50 chips can still buy something")
    press_key(page, *["Enter"] * 4)
    expect(page.get_by_test_id("shop")).to_be_visible()
    player.button("To the table", dialog).click()

    expect(main).to_contain_text("Throw")
    # The page's timers stand still, so that only Skip can end an animation.
    page.evaluate(_STOP_TIMERS)
    player.clicks(main)
    expect(main).to_contain_text("Skip")
    player.clicks(main)
    expect(main).to_contain_text("Take")
    main.click()
    expect(main).to_contain_text("Skip")
    player.holds("Return", main)
    expect(main).to_contain_text("Throw")
