"""A pack from a stranger is refused for a clear reason, or stays inert."""

import json
import subprocess
import sys

import pytest
from PIL.PngImagePlugin import PngInfo

from fangcun.storage.folder import DataFolder
from fangcun.storage.packs.shelf import Shelf
from tests.packs import HEAD, checked, install, png
from tests.storage.packs.hostile import HOSTILE, WITH_PICTURE

MEMORY_MEGABYTES, CPU_SECONDS = 250, 60
"""The caps on one process that tries them all. The time is its own, so a busy machine does not use it up."""

CAPPED = f"""
import json, sys
from pathlib import Path
if sys.platform == "linux":
    import resource
    resource.setrlimit(resource.RLIMIT_AS, ({MEMORY_MEGABYTES} * 2**20,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, ({CPU_SECONDS},) * 2)
from fangcun.content.packs.faults import Faulty
from fangcun.storage.folder import DataFolder
from fangcun.storage.packs.shelf import Shelf
faults = {{}}
for path in Path(sys.argv[1]).glob("*/pack"):
    try:
        Shelf(DataFolder.locate(path.parent / "data")).install(path)
    except Faulty as faulty:
        faults[path.parent.name] = [fault.name for fault in faulty.faults]
print(json.dumps(faults))
"""


@pytest.mark.slow
def test_each_hostile_pack_is_refused_within_the_caps_and_leaves_nothing(tmp_path):
    for name, (make, _) in HOSTILE.items():
        (tmp_path / name).mkdir()
        (tmp_path / name / "outside.png").write_bytes(png())
        make(tmp_path / name / "pack")
    run = subprocess.run(
        [sys.executable, "-c", CAPPED, tmp_path], capture_output=True, text=True, check=False
    )
    assert run.returncode == 0, run.stderr
    faults = json.loads(run.stdout)
    assert {
        name: faults.get(name) for name, (_, fault) in HOSTILE.items() if fault not in faults.get(name, ())
    } == {}
    assert {path.name for path in tmp_path.glob("*/*")} == {"outside.png", "pack"}
    assert {path.name for path in tmp_path.iterdir()} == set(HOSTILE)


def test_only_the_pixels_of_a_picture_reach_a_page(tmp_path):
    notes, folder = PngInfo(), DataFolder.locate(tmp_path)
    notes.add_text("Comment", "<script>alert(1)</script>")
    pack = install(
        folder, {"pack.txt": WITH_PICTURE, "a.png": png(pnginfo=notes) + b"<script>alert(2)</script>"}
    )
    assert Shelf(folder).picture(pack.preview.key) == png()


@pytest.mark.parametrize(
    "key", ["test/pack.txt@0", "test/../shelf.json@0", "../save.json@0", "other/a.png@0", ""]
)
def test_a_page_can_ask_for_nothing_but_a_packs_pictures(tmp_path, key):
    folder = DataFolder.locate(tmp_path)
    install(folder, {"pack.txt": WITH_PICTURE, "a.png": png()})
    assert Shelf(folder).picture(key) is None


def test_text_cannot_steer_a_terminal_or_turn_other_text_round():
    pack = checked({"pack.txt": HEAD + "author = \x1b[2JEvil\u202e\x07 <b>{0.__class__}%s</b>"}).pack
    assert pack.author.first == "[2JEvil  <b>{0.__class__}%s</b>"
