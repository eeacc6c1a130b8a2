"""Plays Thunderstone through its window, with the built-in cards and with custom ones."""

import time

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from fangcun import Game
from fangcun.game.rewards import PRIZES
from fangcun.sidegames.thunderstone.bots import BOTS, play
from fangcun.sidegames.thunderstone.rules import moves
from fangcun.sidegames.thunderstone.rules.advice import advise
from fangcun.sidegames.thunderstone.rules.dealing import deal
from fangcun.sidegames.thunderstone.rules.player_view import player_view
from fangcun.sidegames.thunderstone.rules.storybook import free_cards
from fangcun.sidegames.thunderstone.rules.table import Table
from fangcun.sidegames.thunderstone.sheets.sheet import built_in, read_sheet
from fangcun.storage.save import Save, encode
from tests.e2e.harness import choose_file, press_key, settle, settled
from tests.sidegames.thunderstone.delving import begun, begun_chapter, table_of


def click_through(page, table, move):
    """Makes the move in the window, and on `table`, which follows along."""
    match move:
        case moves.DelveBuy():
            page.get_by_test_id(f"buy:{move.card}").click()
        case moves.DelveFight():
            page.get_by_test_id(f"fight:{move.rank}").click()
        case moves.DelveLevel():
            page.get_by_test_id(f"level:{move.piece}").click()
            if sum(getattr(other, "piece", None) == move.piece for other in player_view(table).moves) > 1:
                page.get_by_test_id(f"into:{move.into}").click()
        case moves.DelveKeep():
            page.get_by_test_id(f"keep:{move.piece}").click()
        case moves.DelveDestroy():
            page.get_by_test_id(f"destroy:{move.piece}").click()
        case _:
            page.get_by_test_id("rest" if isinstance(move, moves.DelveRest) else "end").click()
            if isinstance(move, moves.DelveEndTurn) and table.board.action is None:
                page.get_by_role("dialog").get_by_role("button").last.click()
    moves.make(table, move)
    settle(page)
    expect(page.get_by_test_id("turn")).to_have_text(f"Turn {table.delve.turn}")
    expect(page.get_by_test_id("undo")).to_be_enabled(enabled=bool(table.delve.earlier))


def open_table(app):
    page = app.open_panel("thunderstone")
    page.emulate_media(reduced_motion="reduce")
    return page


@pytest.mark.verify
def test_a_seeded_game_is_won_through_the_panel_with_a_restart_in_the_middle(app):
    seed = next(
        seed for seed in range(50) if play(BOTS["sensible"], free_cards(), seed).delve.outcome == "won"
    )
    table = Table(deal(free_cards(), seed, "normal"))
    app.prepare(Game.new(1))
    page = open_table(app.launch())
    page.get_by_label("Seed").fill(str(seed))
    page.get_by_label("At your side").select_option(label="No help, thank you")
    app.click(page.get_by_test_id("begin"))
    while table.delve.turn < 10 or not table.delve.earlier:
        click_through(page, table, advise(player_view(table)).move)
    page = open_table(app.restart())
    app.click(page.get_by_test_id("gate"))
    expect(page.get_by_role("region", name="Records")).to_be_visible()
    press_key(page, "e")  # ends no turn from here
    app.click(page.get_by_test_id("resume"))
    while not table.delve.outcome:
        click_through(page, table, advise(player_view(table)).move)
    expect(page.get_by_role("dialog", name="The boss has fallen")).to_contain_text("The sect gains a chest!")
    page.get_by_role("button", name="Open it under Fate").click()
    expect(app.page("panel").locator("[data-page=chests]")).to_have_attribute("aria-pressed", "true")
    assert app.stop() == 0
    saved = app.saved().state
    assert saved.thunderstone.delve == table.delve
    assert saved.purse.chests[PRIZES["thunderstone"].chest] == 1


def test_a_chapter_is_won_and_the_book_turns_to_the_next(app):
    game = begun_chapter("turnip_market", seed=1)
    while (advice := advise(player_view(table_of(game)))).reason != "boss":
        game.apply(advice.move)
    app.prepare(game)
    page = open_table(app.launch())
    page.get_by_test_id(f"fight:{advice.move.rank}").click()
    expect(page.get_by_role("dialog")).to_contain_text("went plop down a well")
    expect(page.get_by_role("dialog").get_by_text("Rat Bride")).to_be_visible()
    page.get_by_test_id("onward").click()
    expect(page.get_by_role("region", name="Chapter 2: The Upside-Down Well")).to_be_visible()
    expect(page.get_by_test_id("chapter:3")).to_be_disabled()
    page.get_by_test_id("read").click()
    expect(page.get_by_text("Rank 1 · Dark 4").or_(page.get_by_text("Rank 1 · Dark 5"))).to_be_visible()
    expect(page.get_by_test_id("voice")).to_be_visible()


@pytest.mark.wine
def test_the_keyboard_alone_buys_undoes_inspects_and_is_warned(app):
    game = begun(1)
    for _ in range(20):
        game.apply(moves.DelveEndTurn())
    app.prepare(game)
    page = open_table(app.launch())
    expect(page.get_by_test_id("turn")).to_have_text("Turn 21")
    stacks = page.locator("[data-testid^='buy:']")
    affordable = [stack.get_attribute("aria-disabled") for stack in stacks.all()].index("false")
    press_key(page, "v", *["ArrowRight"] * affordable, "Enter")
    expect(page.get_by_test_id("undo")).to_be_enabled()
    press_key(page, "z")
    expect(page.get_by_test_id("undo")).to_be_disabled()
    press_key(page, "d")
    expect(page.get_by_role("dialog", name="Deck")).to_be_visible()
    press_key(page, "Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    press_key(page, "e")
    expect(page.get_by_role("dialog", name="The boss will escape!")).to_be_visible()
    press_key(page, "Tab", "Enter")
    expect(page.get_by_role("dialog", name="The boss escaped")).to_be_visible()
    expect(page.get_by_test_id("fight:1").get_by_text("short")).to_be_hidden()


def test_an_exported_sheet_is_edited_loaded_and_played(app, tmp_path):
    file, name = tmp_path / "cards.csv", "<img src=x>"
    page = open_table(app.launch())

    def load():
        settled(page.get_by_role("button", name="Load cards")).click()
        choose_file(app, str(file))

    settled(page.get_by_role("button", name="Export cards")).click()
    choose_file(app, str(file))
    expect(page.get_by_text("Exported to")).to_be_visible()
    assert read_sheet(file.read_text("utf-8-sig")) == built_in()
    sheet = file.read_text("utf-8-sig")
    file.write_text(sheet.replace(",Militia,", f",{name},"), "cp950")
    load()
    dialog = page.get_by_role("dialog")
    expect(dialog.get_by_role("listitem").first).to_have_text("民兵")
    dialog.get_by_role("combobox").select_option("utf-8")
    expect(dialog).to_contain_text("Row 2: the text's encoding is not UTF-8")
    dialog.get_by_role("combobox").select_option("big5")
    settled(dialog.get_by_role("button", name="They are right")).click()
    expect(page.get_by_label("Your set")).to_be_checked()
    page.reload()
    expect(page.get_by_label("Your set")).to_be_checked()
    file.write_text(sheet.replace("dagger,weapon", "dagger,spoon").replace("torch,item", "torch,"), "utf-8")
    load()
    flaws = page.get_by_role("dialog").get_by_role("listitem")
    expect(flaws).to_contain_text(["Row 3, column type", "Row 4, column type"])
    page.get_by_role("dialog").get_by_role("button", name="Close").click()
    page.get_by_label("Seed").fill("1")
    settled(page.get_by_test_id("begin")).click()
    expect(page.get_by_text(name).first).to_be_visible()


@pytest.mark.verify
def test_an_imported_game_of_custom_cards_plays_on_without_the_set(app, tmp_path):
    cards = [replace(card, name_en=f"My {card.name_en}") for card in built_in()]
    game, file = begun(1, cards=cards), tmp_path / "theirs.json"
    game.apply(moves.DelveRest())
    file.write_bytes(encode(Save(game, int(time.time() * 1000))))
    panel = app.launch().settings_page("Saves")
    expect(panel.get_by_text("your own Thunderstone cards")).to_be_visible()
    panel.get_by_role("button", name="Import").click()
    panel.get_by_role("button", name="Choose a file").click()
    choose_file(app, file)
    expect(panel.get_by_text("Imported theirs.json")).to_be_visible()
    page = open_table(app)
    expect(page.get_by_text("My Militia").first).to_be_visible()
    click_through(page, table_of(game), moves.DelveEndTurn())
    assert app.stop() == 0
    assert app.saved().state.thunderstone.delve == table_of(game).delve
