"""Saves and time in the real window: export, import, backups, faults and long gaps."""

import time

import pytest
from playwright.sync_api import expect

from fangcun import Game
from fangcun.kernel.clock import DAY
from fangcun.storage import backups
from fangcun.storage.export.archive import pack, read_archived_save
from fangcun.storage.save import Save, encode, read
from tests.e2e.harness import choose_file
from tests.e2e.harness.pet import note_texts
from tests.saves import by_a_newer_version, edited
from tests.saves.aged import sect_at


def seed(game):
    return game.summary()["seed"]


def now_ms():
    return int(time.time() * 1000)


def press(app, page, name):
    app.click(page.get_by_role("button", name=name).last)


def saves_page(app):
    panel = app.open_panel("settings")
    app.click(panel.get_by_text("Saves", exact=True))
    return panel


def test_a_sect_is_exported_replaced_by_an_import_and_restored(app, tmp_path):
    app.prepare(Game.new(1))
    panel = saves_page(app.launch())
    toasts = note_texts(panel, "[data-toast]")

    def is_told(text):
        app.wait_for(lambda: any(text in toast for toast in toasts()), text)

    press(app, panel, "Export")
    choose_file(app, tmp_path / "mine")
    is_told("Exported the sect as mine.fangcun")
    assert seed(read_archived_save(tmp_path / "mine.fangcun").game) == 1

    def import_file(name, data):
        (tmp_path / name).write_bytes(data)
        press(app, panel, "Import")
        press(app, panel, "Choose a file")
        choose_file(app, tmp_path / name)

    other = encode(Save(Game.new(2), now_ms()))
    import_file("torn.json", other[:300])
    is_told("cut short")
    assert seed(app.saved()) == 1
    import_file("<b>other.json", other.decode().encode("utf-16"))
    is_told("Imported <b>other.json")
    assert seed(app.saved()) == 2

    press(app, panel, "See backups")
    app.click(panel.get_by_role("listitem").filter(has_text="Given up for another").get_by_role("button"))
    expect(panel.get_by_text("Return to the sect of")).to_be_visible()
    press(app, panel, "Restore")
    is_told("Restored the backup")
    assert app.stop() == 0
    assert seed(app.saved()) == 1


def test_the_pet_tells_of_a_backup_loaded_and_warns_for_as_long_as_saving_fails(app):
    app.prepare(Game.new(1))
    backups.add(app.folder, app.folder.save.read_bytes(), now_ms())
    app.folder.save.write_bytes(bytes(500))
    card = app.launch().pet.get_by_test_id("status-card")
    expect(card).to_contain_text("zero bytes")
    press(app, app.pet, "Understood")
    expect(card).to_be_hidden()

    app.wait_for(lambda: len(backups.newest_first(app.folder)) == 2, "the first save")
    app.folder.save.unlink()
    app.folder.save.mkdir()
    assert app.send({"type": "pat"})["refusal"] is None
    warning = app.pet.get_by_test_id("status-card-warning")
    app.click(warning)
    panel = app.page("panel")
    expect(panel.get_by_role("alert", name="Not saving")).to_contain_text("it is a folder")
    press(app, panel, "Fold")
    expect(panel.get_by_role("button", name="Not saving")).to_be_visible()
    app.folder.save.rmdir()
    expect(warning).to_be_hidden()
    assert app.saved().state.record.tally["patted"] == 1


def test_with_no_good_backup_the_player_chooses_whether_to_start_anew(app):
    def answer(*keys):
        app.spawn()
        (dialog,) = app.wait_for(lambda: app.desktop.windows_of(app.process.pid, "anew"), "the question")
        app.wait_for(lambda: app.desktop.focused() == dialog, "the question to take the focus")
        app.desktop.xdotool("key", *keys)

    app.prepare()
    app.folder.save.write_bytes(b'{"format": 1, "sav')
    answer("Return")
    assert app.stop(how=None) == 1
    assert app.folder.save.read_bytes() == b'{"format": 1, "sav'
    answer("Tab", "space")
    app.wait_for(app.window, "the pet")
    assert app.stop() == 0
    assert app.saved().now < DAY
    assert (app.folder.root / "save.unreadable-1.json").read_bytes() == b'{"format": 1, "sav'


@pytest.mark.verify
def test_a_start_refused_for_a_newer_version_s_save_offers_the_backups(app):
    def answer(*keys):
        app.spawn()
        (dialog,) = app.wait_for(lambda: app.desktop.windows_of(app.process.pid, "backup"), "the question")
        app.wait_for(lambda: app.desktop.focused() == dialog, "the question to take the focus")
        app.desktop.xdotool("key", *keys)

    app.prepare()
    for each in (4, 5):
        backups.add(app.folder, encode(Save(Game.new(each), now_ms())), now_ms())
    app.folder.save.write_bytes(newer := by_a_newer_version(edited("format", 99)))
    answer("Return")
    assert (app.stop(how=None), app.folder.save.read_bytes()) == (1, newer)
    answer("Down", "Tab", "space")
    app.wait_for(app.window, "the pet")
    assert app.stop() == 0
    assert seed(app.saved()) == 4
    assert (app.folder.root / "save.unreadable-1.json").read_bytes() == newer


def test_a_synced_folder_is_picked_and_the_player_chooses_between_two_sects(app, tmp_path):
    shared = tmp_path / "Dropbox" / "Fangcun"
    shared.mkdir(parents=True)
    other = sect_at("day_3")
    (shared / "laptop.fangcun").write_bytes(pack(app.folder, encode(Save(other, now_ms())), None))
    app.prepare(Game.new(1))
    panel = saves_page(app.launch())
    press(app, panel, "Choose a folder")
    choose_file(app, shared.parent)
    expect(panel.get_by_text(f"Kept in {shared}")).to_be_visible()
    expect(panel.get_by_role("alert", name="Played in two places")).to_contain_text("The other one: age 3d")
    press(app, app.pet, "The other one")
    expect(app.pet.get_by_test_id("status-card")).to_be_hidden()
    assert app.stop() == 0
    (own,) = shared.glob("sect-*")
    assert seed(read_archived_save(own).game) == seed(app.saved()) == seed(other)


def test_a_gap_of_years_is_asked_about_then_played_with_progress_and_can_be_quit(app):
    gap = 50 * 365 * DAY
    app.prepare(Game.new(1), away_ms=gap)
    left_at = read(app.folder.save).saved_at
    expect(app.launch().pet.get_by_test_id("status-card")).to_contain_text("Is the clock right?")
    panel = app.open_panel()
    expect(panel.get_by_role("alert", name="Is the clock right?")).to_be_visible()
    press(app, app.pet, "Yes, play it all")
    expect(app.pet.get_by_test_id("catch-up")).to_be_visible()
    expect(panel.get_by_role("progressbar", name="Catching up")).to_be_visible()
    assert app.stop() == 0
    game, saved_at = read(app.folder.save)[:2]
    assert 0 < game.now == saved_at - left_at < gap

    app.launch()
    press(app, app.pet, "No, skip it")
    expect(app.pet.get_by_test_id("status-card")).to_be_hidden()
    assert app.stop() == 0
    assert game.now <= app.saved().now < game.now + DAY
