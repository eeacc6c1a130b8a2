"""The tables for Steam, and the parts of the other systems' packages that can be tried anywhere."""

import csv
import fnmatch

import pytest

from fangcun.content.achievements.achievements import ACHIEVEMENTS
from fangcun.storage.folder import DataFolder
from fangcun.storage.synced_folder import own_archive
from shipping import steam, trimming


def test_steams_list_has_every_achievement_in_three_languages(tmp_path):
    file, _ = steam.write(tmp_path)
    rows = list(csv.DictReader(file.read_text("utf-8-sig").splitlines()))
    assert [row["api_name"] for row in rows] == list(ACHIEVEMENTS)
    for row in rows:
        assert row["name_tchinese"] == ACHIEVEMENTS[row["api_name"]].name.zh
        assert all(text and "{" not in text for text in row.values())
    assert any(row["description_schinese"] != row["description_tchinese"] for row in rows)


def test_auto_cloud_takes_the_synced_sect_and_nothing_of_this_machine(monkeypatch):
    monkeypatch.delenv("FANGCUN_DATA_DIR", raising=False)
    folder = DataFolder.locate()
    archive = own_archive(folder.steam_cloud, "0123abcd")
    names = [file.name for file in (archive, folder.save, folder.settings, folder.lock, folder.history)]
    for path in steam.AUTO_CLOUD:
        assert folder.root.parent / path.subdirectory == archive.parent
        assert fnmatch.filter([*names, "notices.json"], path.pattern) == [archive.name]


@pytest.mark.parametrize(
    ("name", "used"),
    [
        ("PySide6/plugins/platforms/qwindows.dll", True),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("PySide6/plugins/imageformats/qsvg.dll", True),
        ("PySide6/translations/qtbase_zh_TW.qm", True),
        ("PySide6/translations/qtwebengine_locales/en-US.pak", True),
        ("PySide6/translations/qtwebengine_locales/de.pak", False),
        ("PySide6/Qt6VirtualKeyboard.dll", False),
        ("PySide6/Qt/lib/QtPdf.framework/Versions/A/QtPdf", False),
    ],
)
def test_trimming_knows_the_names_on_windows_and_macos(name, used):
    assert trimming.is_used(name) == used
