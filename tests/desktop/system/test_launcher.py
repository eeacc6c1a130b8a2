import sys

from fangcun.storage.folder import OVERRIDE_VARIABLE, DataFolder
from fangcun_desktop.system.launcher import launch_command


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
