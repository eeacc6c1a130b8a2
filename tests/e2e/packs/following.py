"""Follows docs/players/packs.md, taking each command and the text of pack.txt from the page itself."""

import re
import textwrap
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from fangcun import Game
from fangcun.game.packs.looks import look_of
from tests.e2e.packs.dropping import dropped

PAGE = (Path(__file__).parents[3] / "docs" / "players" / "packs.md").read_text("utf-8")


def blocks(language):
    return [textwrap.dedent(each) for each in re.findall(rf"```{language}\n(.*?)^ *```", PAGE, re.S | re.M)]


def run_step(app, folder, name):
    """Runs the page's `fangcun pack <name> …` in `folder`."""
    (command,) = (each.split() for each in blocks("sh") if each.startswith(f"fangcun pack {name} "))
    return app.type_command(*command[1:], cwd=folder)


def paint_a_rabbit(path):
    picture, ink = Image.new("RGBA", (400, 400)), "#4a3b36"
    draw = ImageDraw.Draw(picture)
    shapes = [
        (70, 290, 130, 350),
        (135, 15, 195, 190),
        (205, 15, 265, 190),
        (110, 240, 290, 392),
        (95, 130, 315, 300),
    ]
    for box in shapes:
        draw.ellipse(box, "#fffaf2", ink, 9)
    for box in ((156, 45, 174, 125), (226, 45, 244, 125), (140, 232, 175, 252), (265, 232, 295, 252)):
        draw.ellipse(box, "#f4b3b3")
    for box in ((172, 195, 194, 225), (248, 195, 270, 225), (215, 232, 229, 243)):
        draw.ellipse(box, ink)
    picture.save(path)


def make_the_rabbit(app, folder):
    """Steps 1 to 5. It starts the game, unless that is running. Returns the panel."""
    for step in ("new", "install"):
        done = run_step(app, folder, step)
        assert done.returncode == 0, done.stderr
    if not app.pet:
        app.launch()
    paint_a_rabbit(folder / "moon-rabbit" / "pictures" / "stand.png")
    write_manifest(folder, blocks("ini")[0])
    panel = app.settings_page("Packs")
    panel.get_by_role("button", name="Try it on").click()
    panel.get_by_role("button", name="Yutu").click()
    return panel


def write_manifest(folder, text):
    """As Notepad saves it."""
    (folder / "moon-rabbit" / "pack.txt").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))


def mistype(folder):
    write_manifest(folder, blocks("ini")[0].replace("patted", "pated"))


def follow_the_page(app, folder):
    """All of it, from `pack new` to a file that a friend drops on the panel."""
    app.prepare(Game.new(1))  # a new player's, whose guide has yet to show the Island tab
    panel = make_the_rabbit(app, folder)
    expect(panel.get_by_role("button", name="Yutu")).to_have_attribute("aria-pressed", "true")

    def pat_and_listen():
        app.pet.get_by_test_id("disciple-1").press("Enter")
        app.pet.wait_for_timeout(500)
        return app.pet.locator("#bubble").text_content() == "Mind the ears."

    assert any(pat_and_listen() for _ in range(120)), "no line comes twice in 60, and few fit a pat"
    assert run_step(app, folder, "check").returncode == 0
    mistype(folder)
    assert run_step(app, folder, "check").stderr == blocks("console")[0]
    panel = app.settings_page("Packs")
    expect(panel.get_by_test_id("pack_faults")).to_contain_text("pack.txt, line 11")
    write_manifest(folder, blocks("ini")[0])
    expect(panel.get_by_test_id("pack_faults")).to_have_count(0)
    for step in ("zip", "texts"):
        assert run_step(app, folder, step).returncode == 0

    assert app.type_command("pack", "remove", "moon-rabbit", cwd=folder).returncode == 0
    expect(panel.locator("[data-missing-pack=moon-rabbit]")).to_be_visible()
    with dropped(app, folder / "moon-rabbit.zip", panel.locator("[data-missing-pack]")):
        expect(panel.locator("[data-pack=moon-rabbit]")).to_contain_text("1 look · 1 line")
    expect(panel.get_by_label("Missing packs")).to_have_count(0)
    panel.get_by_role("button", name="Try the example").click()
    expect(panel.locator("[data-pack=dim-sum] img")).to_be_visible()
    assert app.stop() == 0
    assert look_of(app.saved().state, 1) == "moon-rabbit/rabbit"
