"""The whole sect leaves one computer and arrives at another, in the real window."""

import zipfile

import pytest
from playwright.sync_api import expect

from fangcun import Game
from fangcun.kernel.clock import HOUR
from fangcun_desktop.settings.preferences import read_settings
from tests.e2e.harness import choose_file
from tests.e2e.saves.test_saves import press, saves_page
from tests.saves.aged import sect_at


@pytest.mark.verify
def test_an_export_brings_its_chronicle_cards_and_settings_and_outlasts_a_damaged_history(app, tmp_path):
    cards = app.folder.root / "thunderstone-cards.csv"
    app.prepare(sect_at("day_60"), 2 * HOUR, {"volume": 15})
    cards.write_bytes(b"brought")
    panel = saves_page(app.launch())
    press(app, panel, "Export")
    choose_file(app, tmp_path / "mine")
    expect(panel.get_by_text("Exported the sect as mine.fangcun")).to_be_visible()
    assert app.stop() == 0
    with zipfile.ZipFile(tmp_path / "mine.fangcun") as archive:
        assert b'"ascended"' in archive.read("history.jsonl")

    for path in app.folder.root.glob("history*"):
        path.unlink()
    app.prepare(Game.new(2), 0, {"volume": 90})
    cards.write_bytes(b"mine")
    panel = saves_page(app.launch())
    press(app, panel, "Import")
    press(app, panel, "Choose a file")
    choose_file(app, tmp_path / "mine.fangcun")
    expect(panel.get_by_text("Imported mine.fangcun. Your earlier Thunderstone cards")).to_be_visible()
    assert app.stop() == 0
    assert (cards.read_bytes(), read_settings(app.folder.settings).volume) == (b"brought", 15)

    app.folder.history.write_bytes(bytes(8192))
    panel = app.launch().open_panel("record")
    app.click(panel.get_by_text("Chronicle", exact=True))
    expect(panel.get_by_text("Its backup brought back the charts and the chronicle")).to_be_visible()
    panel.get_by_role("searchbox").fill("ascend")
    expect(panel.get_by_text("ascend").first).to_be_visible()
