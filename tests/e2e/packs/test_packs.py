"""Packs in the real window: Settings' list, a dropped file, an edited folder, and a pack's text."""

import pytest
from playwright.sync_api import expect

from fangcun import Game
from fangcun.storage.packs.loader import check
from fangcun.storage.packs.shelf import Shelf
from fangcun.storage.packs.starting import EXAMPLE
from tests.e2e.harness.files import choose_file
from tests.e2e.packs.dropping import dropped
from tests.packs import HEAD, install, png, write_zip
from tests.playing import unguided

MARKUP = "<img src=x onerror=alert(1)>"


def launched(app, **options):
    app.prepare(unguided(Game.new(1)))
    return app.launch(**options)


def press(app, page, name):
    app.click(page.get_by_role("button", name=name, exact=True))


def test_the_example_is_installed_with_its_preview_and_is_switched_off_and_removed(app):
    panel = launched(app).open_panel("settings/packs.title")
    panel.get_by_role("button", name="Try the example").click()
    card = panel.locator("[data-pack=dim-sum]")
    expect(card.locator("img")).to_have_js_property("naturalWidth", check(EXAMPLE).pack.preview.width)
    card.get_by_role("switch").click()
    expect(card.get_by_role("switch")).not_to_be_checked()
    assert Shelf(app.folder).packs.in_use == {}
    card.get_by_role("button", name="Remove").click()
    panel.get_by_role("dialog").get_by_role("button", name="Remove").click()
    expect(card).to_have_count(0)
    assert Shelf(app.folder).packs.shelved == {}


@pytest.mark.verify
def test_a_dropped_file_is_installed_or_its_faults_are_shown(app, tmp_path):
    panel = launched(app).open_panel("halls")
    sound = write_zip(tmp_path / "月兔 1.zip", {"p/pack.txt": f"[pack]\nid = test\nname = {MARKUP}"})
    with dropped(app, sound, panel.locator("[data-tab=disciples]")):
        expect(panel.locator("[data-pack=test]")).to_contain_text(MARKUP)
    faulty = write_zip(tmp_path / "bad.zip", {"pack.txt": HEAD + MARKUP})
    with dropped(app, faulty, panel.locator("[data-tab=disciples]")):
        expect(panel.get_by_role("dialog", name="The pack was not installed")).to_contain_text(
            "pack.txt, line 4"
        )
    expect(panel.locator("img[src=x]")).to_have_count(0)


@pytest.mark.verify
def test_an_author_starts_a_pack_edits_it_and_saves_it_as_one_file(app, tmp_path):
    mine, panel = tmp_path / "mine", launched(app).open_panel("settings/packs.title")
    mine.mkdir()
    press(app, panel, "Start a pack…")
    choose_file(app, mine)
    card, manifest = panel.locator("[data-pack=mine]"), mine / "pack.txt"
    expect(card).to_contain_text("Reloads as you edit")
    written = manifest.read_text("utf-8-sig")
    manifest.write_text(written.replace("when = patted", "when = pated"), "utf-8")
    expect(card.get_by_role("alert")).to_contain_text("Did you mean “patted”?")
    manifest.write_text(written.replace("name = mine", "name = Renamed"), "utf-16")
    (mine / "pictures" / "stand.png").write_bytes(png(77, 77))
    expect(card.get_by_role("switch")).to_contain_text("Renamed")
    expect(card.locator("img")).to_have_js_property("naturalWidth", 77)
    expect(card.get_by_role("alert")).to_have_count(0)
    press(app, panel, "Save as one file…")
    choose_file(app, tmp_path / "shared.zip")
    app.wait_for((tmp_path / "shared.zip").exists, "the file")
    assert check(tmp_path / "shared.zip").pack.name.first == "Renamed"


@pytest.mark.verify
def test_a_packs_language_cards_and_lines_are_used_until_it_is_removed(app):
    Shelf(app.folder).install(EXAMPLE, follow=False)
    install(app.folder, {"pack.txt": f"{HEAD}[line]\nwhen = poked\nsay = {MARKUP}"})
    panel = launched(app).open_panel("settings")
    panel.get_by_label("Language from a pack").select_option("dim-sum/fr")
    expect(panel.locator("[data-tab=halls]")).to_contain_text("Pavillons")
    expect(panel.locator("[data-tab=doctrine]")).to_contain_text("Doctrine")

    def poked(heard):
        request = {"type": "speak", "occasion": "poked", "speaker": 1, "hour": 12, "heard": heard}
        return app.pet.evaluate("request => window.fangcun.ask(request)", request)["answer"]

    said = []
    for _ in range(8):
        said.append(poked([each["line"] for each in said]))
    assert [MARKUP] in [each["texts"] for each in said]

    table = app.open_panel("thunderstone")
    table.get_by_role("combobox", name="Cards").select_option("dim-sum/kitchen")
    expect(table.get_by_role("combobox", name="Cards")).to_have_value("dim-sum/kitchen")
    table.get_by_test_id("begin").click()
    pictures = table.locator("img[src^='data:image/png']")
    expect(pictures.first).to_be_visible()
    Shelf(app.folder).remove("dim-sum")
    expect(pictures).to_have_count(0)
    expect(table.get_by_text("Red Oil").first).to_be_visible()
    panel = app.open_panel("halls")
    expect(panel.locator("[data-tab=halls]")).to_contain_text("Halls")
    expect(panel.get_by_label("Missing packs")).to_contain_text("dim-sum")
