"""Plays King of Cheats through its window, beside a copy of the game that says what the window must show."""

import pytest
from playwright.sync_api import expect

from fangcun import Game
from fangcun.sidegames.dice.rules import moves
from tests.e2e.harness import press_key, settle, settled
from tests.sidegames.dice.seating import run_of, seated, sensible_move
from tests.views.contexts import view

SEED = "5"
QUICK = {"dice_speed": 4, "volume": 0}
SHELVES = {
    moves.DiceBuyCharm: "charms",
    moves.DiceBuyManual: "manuals",
    moves.DiceBuyDie: "dice",
    moves.DiceUpgrade: "upgrades",
    moves.DiceBuyBlessing: "blessings",
}


class Seat:
    def __init__(self, app, game):
        self.app, self.game = app, game
        app.click(app.hover_control("open-dice"))
        self.page = app.page("dice")

    def start(self, seed):
        self.page.get_by_role("textbox").fill(seed)
        self.app.click(self.page.get_by_test_id("main"))
        who = view(self.game, "dice").lobby.companions[0].who
        self.game.apply(moves.DiceStart("d6", seed, companion=who.id, temperament=who.temperament))
        self.check()

    def play(self, move):
        """Makes the move in the window and in the copy. Only selling and choosing a face use the mouse."""
        for key in self._keys(move):
            press_key(self.page, key)
        self.game.apply(move)
        if run_of(self.game).phase == "shop" and isinstance(move, moves.LevelMove):
            expect(self.page.get_by_test_id("cleared")).to_be_visible()
            expect(self.page.get_by_test_id("table")).to_have_attribute("aria-busy", "false")
            press_key(self.page, "Space")
        self.check()

    def _keys(self, move):
        run, page = run_of(self.game), self.page
        match move:
            case moves.DiceThrow() | moves.DiceScore():
                yield "Space"
            case moves.DiceGoOn():
                yield "Enter"
            case moves.DiceLeaveShop():
                yield "Enter"
                if page.get_by_role("dialog").count():
                    yield from ("Tab", "Enter")
            case moves.DiceBless():
                yield "qwe"[run.blessings.index(move.blessing)]
            case moves.DiceReroll():
                yield "r"
            case moves.DiceNudge():
                position = run.level.hand.index(move.slot)
                yield str(1 + position)
                faces = [each.face for each in view(self.game, "dice").run.level.lying.nudges[position]]
                page.get_by_test_id("tip").nth(faces.index(move.face)).click()
            case moves.DicePalm():
                yield "as"[[spare.slot for spare in run.level.sleeve].index(move.spare)]
                page.get_by_test_id("tip").nth(run.level.hand.index(move.slot)).click()
            case moves.DiceSell():
                page.get_by_test_id("owned").nth(move.slot).click()
                page.get_by_test_id("sell").click()
            case moves.DiceSellCharm():
                page.get_by_test_id("charm").nth(run.charms.index(move.charm)).click()
                page.get_by_test_id("sell").click()
            case _:
                before = list(SHELVES.values())[: list(SHELVES).index(type(move))]
                yield str(1 + move.offer + sum(len(getattr(run.shop, shelf)) for shelf in before))
                if isinstance(move, moves.DiceUpgrade):
                    expect(page.get_by_role("dialog")).to_be_visible()
                    if move.value is not None:
                        self._choose_number(move)
                    yield str(1 + move.slot)

    def _choose_number(self, move):
        row = self.page.get_by_test_id("fitting").nth(move.slot)
        row.get_by_role("combobox").select_option(str(move.value))
        expect(row).to_have_attribute("data-value", str(move.value))

    def check(self):
        page, run = self.page, view(self.game, "dice").run
        settle(page)
        if run.shop:
            expect(page.get_by_test_id("target")).to_have_text(str(run.level.target))
        else:
            expect(page.get_by_test_id("points")).to_have_text(f"{run.level.points} / {run.level.target}")
            expect(page.locator("li[data-done=true]")).to_have_count(len(run.level.scores))
            expect(page.get_by_test_id("table")).to_have_attribute("aria-busy", "false")
        expect(page.get_by_test_id("chips")).to_contain_text(str(run.chips))
        expect(page.get_by_test_id("chance")).to_have_text(run.odds.text)
        expect(page.get_by_test_id("suspicion")).to_have_text(f"{run.risk}%")
        expect(page.get_by_role("dialog")).to_have_count(0)

    def play_until(self, reached):
        while not reached(run_of(self.game)):
            self.play(sensible_move(self.game))


def test_a_seeded_run_is_played_and_resumed_in_the_middle_of_a_throw(app):
    app.prepare(Game.new(1), settings=QUICK)
    seat = Seat(app.launch(), Game.new(1))
    seat.start(SEED)
    seat.play_until(lambda run: run.phase == "shop")
    seat.play(moves.DiceBuyDie(0))
    seat.play(
        moves.DiceUpgrade(0, 0, view(seat.game, "dice", bench=0).run.shop.upgrades[0].fittings[0].value)
    )
    seat.play(moves.DiceReroll())
    seat.play_until(lambda run: run.level.throw)
    assert len(run_of(seat.game).dice) > 1

    seat = Seat(app.restart(), seat.game)
    lying = view(seat.game, "dice").run.level.lying
    expect(seat.page.get_by_test_id("main")).to_contain_text(f"Take {lying.score}")
    seat.play(moves.DiceNudge(run_of(seat.game).level.hand[0], lying.nudges[0][-1].face))
    assert app.stop() == 0
    assert app.saved().state.dice == seat.game.state.dice


def test_a_spare_die_is_palmed_and_a_charm_sold(app):
    game = seated("d6", "d6", "d6", "d4", level=3, rival="crab", charms=["cat"], blessings=["rewind"])
    app.prepare(game, settings=QUICK)
    seat = Seat(app.launch(), game)
    expect(seat.page.get_by_text("Nothing goes straight in here.")).to_be_visible()
    for move in (moves.DiceThrow(), moves.DicePalm(3, 1), moves.DiceThrow(), moves.DiceBless("rewind")):
        seat.play(move)
    seat.play_until(lambda run: run.phase == "shop")
    seat.play(moves.DiceSellCharm("cat"))
    assert app.stop() == 0
    assert app.saved().state.dice == game.state.dice


def test_the_live_clock_waits_while_something_is_read(app):
    app.prepare(seated("d6"), settings={**QUICK, "dice_nudging": "live"})
    page = app.launch().open_panel("dice")
    settled(page.locator("[data-call=pair]")).hover()
    expect(page.get_by_role("tooltip")).to_be_visible()
    press_key(page, "Space")
    expect(page.get_by_test_id("main")).to_contain_text("Take")
    page.wait_for_timeout(2000)
    expect(page.locator("li[data-done=true]")).to_have_count(0)
    page.get_by_test_id("points").hover()
    expect(page.locator("li[data-done=true]")).to_have_count(1)


@pytest.mark.wine
def test_in_live_mode_the_dice_land_by_themselves(app):
    app.prepare(seated("d6", showing=[3]), settings={**QUICK, "dice_nudging": "live"})
    page = app.launch().open_panel("dice")
    expect(page.get_by_test_id("points")).to_contain_text("4 /")


@pytest.mark.verify
def test_the_last_level_is_won_paid_for_and_played_on(app):
    game = seated("twins", "twins", "twins", level=12, charms=["ducks", "shoes", "clover", "moon"])
    run_of(game).manuals = {"pair": 9}
    app.prepare(game, settings=QUICK)
    seat = Seat(app.launch(), game)
    seat.check()
    seat.play_until(lambda run: not run.underway)
    expect(seat.page.get_by_test_id("ending")).to_contain_text("1 of 2 left today")
    seat.page.get_by_role("button", name="Draw talismans under Fate").click()
    panel = app.page("panel")
    expect(panel.locator("[data-page=talismans]")).to_have_attribute("aria-pressed", "true")
    expect(panel.locator("[data-tab=fate]")).to_be_visible()
    panel.evaluate("window.fangcun.shell({type: 'close_window'})")
    seat.play(moves.DiceGoOn())
    assert app.stop() == 0
    assert app.saved().state.dice == seat.game.state.dice
