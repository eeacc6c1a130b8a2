"""The island screen, by real pointer and keys, and the pet that follows it."""

import json
import time

from PIL import Image
from playwright.sync_api import expect

from fangcun import Game
from fangcun.game.keepsakes.state import Placed
from fangcun.kernel.clock import HOUR
from fangcun.sect.state import Outfit
from tests.e2e.harness import choose_file
from tests.game.keepsakes.owning import owning
from tests.playing import unguided

PASTE = """() => addEventListener("paste", async ({ clipboardData: { files } }) => {
    if (!files.length) return;
    const { width, height } = await createImageBitmap(files[0]);
    window.pasted = [width, height];
})"""


def test_the_island_is_named_decorated_dressed_and_photographed(app, tmp_path):
    app.prepare(owning(unguided(Game.new(1)), "swing", "bamboo", "cat_ears"))
    # A focus timer that ran out while the game was closed.
    ran_out = {"minutes": 25, "burned_ms": 0, "at": int(time.time() * 1000) - HOUR}
    app.folder.settings.with_name("focus.json").write_text(json.dumps(ran_out))
    panel = app.launch().open_panel("island")

    def press(name):
        app.click(panel.get_by_role("button", name=name, exact=True))

    press("Bamboo")
    bamboo = panel.locator("[data-decoration=bamboo]")
    expect(bamboo).to_be_focused()
    app.keys(panel, "Delete")
    expect(bamboo).to_have_count(0)

    press("Swing")
    swing = panel.locator("[data-decoration=swing]")
    expect(swing).to_be_focused()
    x, y = app.hover(swing)
    unit = panel.get_by_test_id("scene").bounding_box()["width"] / 380
    app.desktop.drag((x, y), (x - round(200 * unit), y - round(100 * unit)))
    app.wait_for(lambda: app.point(swing)[0] < x - 190 * unit, "the swing to move")
    app.keys(panel, "Down", "Down")
    press("Turn round")

    press("Name the sect")
    panel.get_by_role("textbox").fill("Nap <Sect>")
    press("Hang it up")
    press("Dress")
    app.click(panel.locator('[data-wearer="2"]'))
    press("Cat Ears")
    expect(panel.locator("[data-keepsake=cat_ears]")).to_have_attribute("aria-pressed", "true")

    press("Take a portrait")
    expect(panel.locator("dialog img")).to_be_visible()
    press("Copy")
    panel.evaluate(PASTE)
    app.wait_for(
        lambda: app.desktop.xdotool("key", "ctrl+v") or panel.evaluate("window.pasted"), "the picture"
    )
    press("Save…")
    choose_file(app, tmp_path / "ours")
    expect(panel.get_by_text("Saved the portrait as ours.png.").last).to_be_visible()
    with Image.open(tmp_path / "ours.png") as portrait:
        assert list(portrait.size) == panel.evaluate("window.pasted") == [1260, 1050]
        assert portrait.convert("RGB").getcolors(100) is None, "it is blank"

    assert app.stop() == 0
    game = app.saved()
    state = game.state.keepsakes
    assert (state.sect_name, state.placed) == ("Nap <Sect>", {"swing": Placed(70, 102, flipped=True)})
    assert game.sect.disciple(2).look.outfit == Outfit(head="cat_ears")
    assert sum(game.fate.state.drawn["keepsake_focus"].values()) == 1
