"""The frozen program, the portable .zip and the installer, each made and then used as a player would."""

import json
import shutil
import subprocess
import sys
import zipfile

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from fangcun import Game
from fangcun.kernel.clock import HOUR
from fangcun_desktop import dozing
from shipping import windows
from shipping.identity import VERSION
from tasklib.project import BUILD
from tasklib.wine.places import HOME, on_windows
from tests.desktop.system.steam_stand_in import build_stand_in
from tests.e2e.packs.following import follow_the_page
from tests.e2e.windows.dozing import doze

pytestmark = pytest.mark.wine

OUTPUT = HOME / "packages"
FROZEN = OUTPUT / "dist" / "fangcun"
SIMULATION = ("simulate", "--seed", "7", "--days", "1", "--bot", "casual", "--json")
LISTING = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Fangcun"


@pytest.fixture(scope="module", autouse=True)
def frozen(wine, desktop):
    settings = {"PYTHONPATH": on_windows(BUILD), "FANGCUN_PACKAGE_DIR": on_windows(OUTPUT), "PYTHONUTF8": "1"}
    with FileLock(HOME / "packages.lock"):  # every checkout freezes into the same folder
        command = wine.python("-m", "shipping", "zip")
        done = subprocess.run(command, env=desktop.env | settings, input=b"", capture_output=True)
        assert done.returncode == 0, done.stderr.decode(errors="replace")
        yield


@pytest.fixture(scope="module")
def installer(frozen):
    """From Linux's NSIS. It is 64-bit, since this Wine runs nothing else, and uncompressed, for speed.

    Warnings 8020 and 8026 say that the compressor in the script, and its setting, are overruled.
    """
    commands = (
        "Target amd64-unicode",
        "SetCompressor /FINAL zlib",
        "SetCompress off",
        "!pragma warning disable 8020",
        "!pragma warning disable 8026",
    )
    return windows.installer(FROZEN, OUTPUT / ".cache" / "shipping" / "icon.ico", commands)


@pytest.fixture
def installed(app, installer):
    """The program's folder, just after a first install."""
    folder = app.wine.profile / "AppData" / "Local" / "Programs" / "Fangcun"
    shutil.rmtree(folder, ignore_errors=True)
    assert app.run(installer, "/S", timeout=300).returncode == 0
    app.program = (folder / "fangcun.exe",)
    return folder


def files_in(folder):
    return {file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()}


def uninstall(app, folder, tmp_path):
    """A copy runs, as NSIS itself would arrange, but this way the test can wait for it."""
    copy = tmp_path / "uninstall.exe"
    shutil.copy(folder / copy.name, copy)
    return app.run(copy, "/S", f"_?={on_windows(folder)}", timeout=300).returncode


def test_it_holds_the_licences_and_nothing_of_webview2():
    assert not [name for name in files_in(FROZEN) if "webview2" in name.lower() or "Interop" in name]
    assert "BoringSSL" in (FROZEN / "LICENSES.txt").read_text("utf-8")


def test_the_portable_zip_plays_as_linux_does_from_any_folder(app, tmp_path):
    with zipfile.ZipFile(FROZEN.with_name(f"fangcun-{VERSION}-windows-portable.zip")) as archive:
        archive.extractall(tmp_path / "我的 遊戲")
    folder = tmp_path / "我的 遊戲" / "fangcun"
    here = subprocess.check_output([sys.executable, "-m", "fangcun_desktop", *SIMULATION])
    there = app.run(folder / "fangcun-cli.exe", *SIMULATION, timeout=600).stdout
    assert json.loads(there)["digest"] == json.loads(here)["digest"]
    app.program = (folder / "fangcun.exe",)
    expect(app.launch().pet.get_by_test_id("qi")).to_be_visible()
    assert app.stop() == 0

    (folder / "_internal" / "PySide6" / "Qt6WebEngineCore.dll").unlink()
    app.spawn()
    app.wait_for(lambda: app.desktop.windows_of(app.process.pid, "cannot start"), "word of the missing DLL")
    app.process.kill()
    app.process.wait()


def test_the_players_page_on_packs_can_be_followed_with_it(app, installed, tmp_path):
    follow_the_page(app, tmp_path)


def test_it_starts_itself_afresh_to_doze_and_wakes(app, installed, neighbour):
    app.prepare(Game.new(1))
    app.spawn(**{dozing.VARIABLE: "1"})
    doze(app)
    assert app.stop(how=None) == 0
    app.desktop.xdotool("key", "ctrl+alt+shift+h")
    doze(app)
    app.end_session("--kill")


def test_with_valves_library_beside_it_achievements_reach_steam(app, installed):
    calls = build_stand_in(installed, compiler="x86_64-w64-mingw32-gcc", name="steam_api64.dll")
    app.prepare(Game.new(1), away_ms=25 * HOUR)
    app.launch(SteamAppId="480").wait_for(lambda: "set one_day" in calls(), "the achievement")
    assert app.stop() == 0
    assert calls()[-1] == "shutdown"


def test_while_the_game_runs_neither_installing_nor_uninstalling_touches_it(
    app, installer, installed, tmp_path
):
    whole = files_in(installed)
    app.launch()
    assert app.run(installer, "/S", timeout=300).returncode != 0
    assert files_in(installed) == whole
    assert uninstall(app, installed, tmp_path) != 0
    assert files_in(installed) == whole


def test_an_upgrade_leaves_no_old_file_and_uninstalling_leaves_only_the_save(
    app, installer, installed, tmp_path
):
    app.launch()
    assert app.stop() == 0
    played = app.folder.save.read_bytes()
    (installed / "_internal" / "of_an_older_version.dll").touch()
    assert app.run(installer, "/S", timeout=300).returncode == 0
    assert files_in(installed) == files_in(FROZEN) | {"uninstall.exe"}
    assert VERSION in app.run("reg", "query", LISTING, "/v", "DisplayVersion").stdout
    assert app.run(installed / "fangcun-cli.exe", "--data-dir", app.folder.root, "status").returncode == 0

    usual_save = app.wine.profile / "AppData" / "Local" / "fangcun" / "save.json"
    usual_save.parent.mkdir(exist_ok=True)
    usual_save.write_bytes(played)
    assert list(app.wine.profile.rglob("*Fangcun.lnk"))
    assert uninstall(app, installed, tmp_path) == 0
    assert not installed.exists()
    assert not list(app.wine.profile.rglob("*Fangcun.lnk"))
    assert app.run("reg", "query", LISTING).returncode != 0
    assert usual_save.read_bytes() == played
