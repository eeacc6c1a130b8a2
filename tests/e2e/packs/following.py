"""Follows docs/players/packs.md, taking each command and the text of pack.txt from the page itself."""

import re
import subprocess
import textwrap

from PIL import Image, ImageDraw

from tasklib.project import ROOT

PAGE = (ROOT / "docs" / "players" / "packs.md").read_text("utf-8")


def blocks(language):
    return [textwrap.dedent(each) for each in re.findall(rf"```{language}\n(.*?)^ *```", PAGE, re.S | re.M)]


def run_step(app, folder, name):
    """Runs the page's `fangcun pack <name> …` in `folder`."""
    (command,) = (each.split() for each in blocks("sh") if each.startswith(f"fangcun pack {name} "))
    return subprocess.run([*app.command(), *command[1:]], cwd=folder, capture_output=True, encoding="utf-8")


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
    """Steps 1 to 5. The game must be running. Returns the panel."""
    for step in ("new", "install"):
        assert run_step(app, folder, step).returncode == 0
    paint_a_rabbit(folder / "moon-rabbit" / "pictures" / "stand.png")
    write_manifest(folder, blocks("ini")[0])
    panel = app.open_panel()
    panel.locator("[data-tab=island]").click()
    panel.get_by_role("button", name="Dress", exact=True).click()
    panel.get_by_role("button", name="Yutu").click()
    return panel


def write_manifest(folder, text):
    """As Notepad saves it."""
    (folder / "moon-rabbit" / "pack.txt").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))


def mistype(folder):
    write_manifest(folder, blocks("ini")[0].replace("patted", "pated"))
