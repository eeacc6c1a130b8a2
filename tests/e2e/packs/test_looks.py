"""A pack's pictures on the screen. Each is in a colour that the game never uses, and is found by it."""

import base64
import io

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from fangcun import Game
from fangcun.game.packs.looks import ChoosePackIsland, PlaceFromPack, WearFromPack
from fangcun.storage.packs.shelf import Shelf
from tests.packs import HEAD, install, png, write_folder
from tests.playing import unguided

MAGENTA, CYAN, LIME, BLUE, RED = (255, 0, 255), (0, 255, 255), (0, 255, 0), (0, 0, 255), (255, 0, 0)

ROWS = """
[companion cone]
name = Cone
stand = cone.png
[clothing hat]
name = Hat
slot = head
picture = hat.png
[decoration box]
name = Box
picture = box.png
[island slab]
name = Slab
picture = slab.png
"""


def cone(colour):
    """A triangle, off the middle of a large and otherwise clear picture."""
    picture, file = Image.new("RGBA", (500, 400)), io.BytesIO()
    ImageDraw.Draw(picture).polygon([(150, 30), (270, 270), (30, 270)], colour)
    picture.save(file, "PNG")
    return file.getvalue()


FILES = {
    "pack.txt": HEAD + ROWS,
    "cone.png": cone(MAGENTA),
    "hat.png": png(20, 8, CYAN),
    "box.png": png(8, 8, LIME),
    "slab.png": png(380, 120, BLUE),
}


def colours_in(picture):
    counts = picture.convert("RGB").getcolors(2**24)
    return {colour for count, colour in counts if count > 20} & {MAGENTA, CYAN, LIME, BLUE, RED}


def pet_shows(app, *colours):
    app.wait_for(lambda: colours_in(app.picture(window="pet")) == set(colours), f"the pet to show {colours}")


def adorned():
    game = unguided(Game.new(1))
    game.apply(WearFromPack(1, "companion", "test/cone"))
    game.apply(WearFromPack(2, "head", "test/hat"))
    game.apply(PlaceFromPack("test/box", 62, 108))
    game.apply(ChoosePackIsland("test/slab"))
    return game


def test_the_pet_shows_a_packs_pictures_and_follows_an_edit(app, tmp_path):
    app.prepare(adorned(), settings={"reduce_motion": True})
    folder = write_folder(tmp_path / "mine", FILES)
    Shelf(app.folder).install(folder)
    pet_shows(app.launch(), MAGENTA, CYAN, LIME, BLUE)
    write_folder(folder, {"cone.png": cone(RED)})
    pet_shows(app, RED, CYAN, LIME, BLUE)


@pytest.mark.verify
def test_a_sect_opens_without_its_pack_and_looks_as_before_once_it_is_back(app):
    app.prepare(adorned(), settings={"reduce_motion": True})
    panel = app.launch().open_panel("island")
    panel.get_by_role("button", name="4 missing…").click()
    expect(panel.get_by_role("dialog")).to_contain_text("test/cone")
    panel.get_by_role("button", name="Keep their places").click()
    install(app.folder, FILES)
    expect(panel.locator("[data-decoration='test/box'] image")).to_be_visible()
    expect(panel.get_by_role("button", name="4 missing…")).to_have_count(0)
    expect(panel.get_by_test_id("scene").locator("image")).to_have_count(4)


@pytest.mark.verify
def test_pack_things_are_chosen_photographed_and_touched_within_their_outline(app):
    app.prepare(unguided(Game.new(1)), settings={"reduce_motion": True})
    install(app.folder, FILES)
    panel = app.launch().open_panel("island")
    panel.get_by_role("button", name="Box", exact=True).click()
    expect(panel.locator("[data-decoration='test/box']")).to_be_focused()
    panel.get_by_role("combobox").select_option(label="Slab")
    panel.get_by_role("button", name="Dress", exact=True).click()
    for name in ("Cone", "Hat"):
        panel.get_by_role("button", name=name, exact=True).click()
    expect(panel.get_by_test_id("scene").locator("image")).to_have_count(4)
    expect(panel.locator('[data-wearer="1"] image')).to_have_count(2)

    panel.get_by_role("button", name="Take a portrait").click()
    url = panel.locator("dialog img").get_attribute("src")
    assert colours_in(Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2])))) == {
        MAGENTA,
        CYAN,
        LIME,
        BLUE,
    }

    button = app.pet.locator("[data-testid=disciple-1].outlined")
    is_touched = """(button, [across, down]) => {
        const { x, y, width, height } = button.getBoundingClientRect();
        return document.elementFromPoint(x + across * width, y + down * height) === button;
    }"""
    places = [(0.5, 0.1), (0.2, 0.9), (0.2, 0.1), (0.8, 0.1)]
    assert [button.evaluate(is_touched, list(place)) for place in places] == [True, True, False, False]
