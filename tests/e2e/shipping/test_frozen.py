"""The frozen program is built, holds what it must, and passes the launch check."""

import re
import shutil
import subprocess
import sys
from importlib.metadata import packages_distributions

import msgspec
import pytest

from fangcun import Game
from fangcun_desktop.credits import Work
from shipping.identity import FROZEN, PROGRAM, WORK
from tasklib.process import attempt
from tasklib.project import BUILD, ROOT
from tests.desktop.system.steam_stand_in import build_stand_in
from tests.e2e.desktop.test_doze import HOTKEY, doze, painted, start
from tests.e2e.packs.following import follow_the_page

# One group, because two processes would both freeze into dist/.
pytestmark = [pytest.mark.verify, pytest.mark.xdist_group("frozen")]


@pytest.fixture(scope="module", autouse=True)
def frozen():
    assert attempt(sys.executable, "-m", "shipping", "frozen", env={"PYTHONPATH": str(BUILD)}) == 0


def test_it_plays_as_the_source_does_and_opens_the_pet(desktop, tmp_path):
    check = [sys.executable, BUILD / "shipping" / "launch_check.py", PROGRAM]
    env = {**desktop.env, "HOME": str(tmp_path)}
    done = subprocess.run(check, env=env, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_the_players_page_on_packs_can_be_followed_with_it(app, tmp_path):
    app.program = (PROGRAM,)
    follow_the_page(app, tmp_path)


def test_it_starts_itself_afresh_to_doze_and_wakes(app):
    app.program = (PROGRAM,)
    start(app)
    for _ in range(2):
        app.desktop.xdotool("key", HOTKEY)
        doze(app)
        app.desktop.xdotool("key", HOTKEY)
        app.wait_for(lambda: painted(app), "the pet again")
    assert app.stop() == 0


def test_it_keeps_the_input_methods_and_drops_what_is_only_gpl():
    names = " ".join(file.name.lower() for file in FROZEN.rglob("*"))
    assert "libibusplatforminputcontextplugin" in names
    assert "libcomposeplatforminputcontextplugin" in names
    assert not re.search("virtualkeyboard|libreadline|quick3d", names)


def test_every_package_inside_it_has_its_licence():
    collected = (WORK / "fangcun" / "PYZ-00.toc").read_text("utf-8")
    modules = set(re.findall(r"site-packages/(\w+)", collected)) - {"PySide6", "shiboken6"}
    works = msgspec.json.decode((WORK / "credits.json").read_bytes(), type=list[Work])
    credited = {work.name.split()[0].lower() for work in works}
    owners = packages_distributions()
    assert "apscheduler" in modules
    assert {owner.lower() for module in modules for owner in owners[module]} - credited == set()
    shipped = (FROZEN / "LICENSES.txt").read_text("utf-8")
    assert all(work.name in shipped for work in works)


def test_no_text_in_it_names_the_folder_of_the_build():
    texts = (file for file in FROZEN.rglob("*") if file.suffix in (".json", ".txt", ".js", ".html"))
    assert not [file for file in texts if ROOT.as_uri().encode() in file.read_bytes()]


def test_with_valves_library_beside_it_achievements_reach_steam(app, tmp_path):
    folder = tmp_path / "depot"
    folder.mkdir()
    (folder / "_internal").symlink_to(FROZEN / "_internal")
    program = shutil.copy(PROGRAM, folder)
    calls = build_stand_in(folder)
    game = Game.new(1)
    game.advance(8 * 24 * 3_600_000)
    app.prepare(game)
    app.program = (program,)
    app.launch(SteamAppId="480").wait_for(lambda: "store" in calls(), "the achievements")
    assert app.stop() == 0
    assert {call[4:] for call in calls() if call.startswith("set ")} == set(
        app.saved().state.record.achievements
    )
    assert calls()[-1] == "shutdown"
