"""The players' page on packs, followed word for word."""

import pytest
from playwright.sync_api import expect

from fangcun import Game
from fangcun.game.packs.looks import look_of
from fangcun.storage.packs.shelf import Shelf
from tests.e2e.packs.following import blocks, make_the_rabbit, mistype, run_step, write_manifest
from tests.e2e.packs.test_packs import dropped
from tests.playing import unguided


@pytest.mark.verify
def test_from_pack_new_to_a_file_that_a_friend_drops_on_the_panel(app, tmp_path):
    app.prepare(unguided(Game.new(1)))
    panel = make_the_rabbit(app.launch(), tmp_path)
    expect(panel.get_by_role("button", name="Yutu")).to_have_attribute("aria-pressed", "true")

    def pat_and_listen():
        app.pet.get_by_test_id("disciple-1").press("Enter")
        app.pet.wait_for_timeout(500)
        return app.pet.locator("#bubble").text_content() == "Mind the ears."

    assert any(pat_and_listen() for _ in range(120)), "no line comes twice in 60, and few fit a pat"
    assert run_step(app, tmp_path, "check").returncode == 0
    mistype(tmp_path)
    assert run_step(app, tmp_path, "check").stderr == blocks("console")[0]
    panel = app.settings_page("Packs")
    expect(panel.get_by_test_id("pack_faults")).to_contain_text("pack.txt, line 11")
    write_manifest(tmp_path, blocks("ini")[0])
    expect(panel.get_by_test_id("pack_faults")).to_have_count(0)
    for step in ("zip", "texts"):
        assert run_step(app, tmp_path, step).returncode == 0

    Shelf(app.folder).remove("moon-rabbit")
    expect(panel.locator("[data-missing-pack=moon-rabbit]")).to_be_visible()
    with dropped(app, tmp_path / "moon-rabbit.zip", panel.locator("[data-tab=disciples]")):
        expect(panel.locator("[data-pack=moon-rabbit]")).to_contain_text("1 look · 1 line")
    expect(panel.get_by_label("Missing packs")).to_have_count(0)
    app.stop()
    assert look_of(app.saved().state, 1) == "moon-rabbit/rabbit"
