import sys

import pytest

from fangcun.storage.folder import OVERRIDE_VARIABLE, DataFolder
from fangcun_desktop.system.launcher import launch_command, mended


def test_an_installed_game_starts_again_on_the_folder_that_was_chosen(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "python.exe"))
    (tmp_path / "pythonw.exe").touch()
    expected = [str(tmp_path / "pythonw.exe"), "-m", "fangcun_desktop", "--data-dir", str(tmp_path / "存 檔")]
    assert launch_command(DataFolder.locate(tmp_path / "存 檔")) == expected


def test_a_frozen_build_starts_itself_or_the_image_that_holds_it(monkeypatch, tmp_path):
    monkeypatch.delenv(OVERRIDE_VARIABLE, raising=False)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "mount" / "fangcun"))
    usual = DataFolder(tmp_path / "data", tmp_path / "settings.json", tmp_path / "logs", tmp_path / "cache")
    monkeypatch.setenv("APPIMAGE", "some.AppImage")
    monkeypatch.setenv("APPDIR", str(tmp_path / "another program"))
    assert launch_command(usual) == [sys.executable]
    monkeypatch.setenv("APPDIR", str(tmp_path / "mount"))
    assert launch_command(usual) == ["some.AppImage"]


@pytest.fixture
def usual(monkeypatch, tmp_path):
    """The usual data folder, for a frozen copy in the folder `new`."""
    for name in (OVERRIDE_VARIABLE, "SteamAppId"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "new" / "fangcun"))
    return DataFolder(tmp_path / "data", tmp_path / "settings.json", tmp_path / "logs", tmp_path / "cache")


PRESENT = sys.executable


def test_the_login_entry_follows_the_copy_last_played_even_if_the_old_one_remains(usual):
    assert mended(["/gone/fangcun"], usual) == mended([PRESENT], usual) == [sys.executable]


def test_an_entry_for_another_sect_changes_only_when_its_program_is_gone(usual):
    other = ["--data-dir", "/other"]
    assert mended([PRESENT, *other], usual) == [PRESENT, *other]
    assert mended(["/gone/python", "-m", "fangcun_desktop", *other], usual) == [sys.executable, *other]


def test_a_steam_copy_starts_through_steam_and_keeps_that_entry(usual, monkeypatch, tmp_path):
    monkeypatch.setenv("SteamAppId", "480")
    assert launch_command(usual) == [sys.executable]  # a shortcut that the player added to Steam
    monkeypatch.setattr(sys, "executable", str(tmp_path / "steamapps" / "common" / "Fangcun" / "fangcun"))
    through_steam = launch_command(usual)
    assert through_steam[1:] == ["steam://rungameid/480"]
    assert mended([sys.executable], usual) == through_steam
    monkeypatch.delenv("SteamAppId")
    assert mended(through_steam, usual) == through_steam
