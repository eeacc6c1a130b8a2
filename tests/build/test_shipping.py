"""The tables for Steam, and the parts of the other systems' packages that can be tried anywhere."""

import csv
import fnmatch
import shutil
import subprocess
import sys
from pathlib import Path

import PySide6
import pytest
from PIL import Image

from fangcun.content.achievements.achievements import ACHIEVEMENTS
from fangcun.storage.folder import DataFolder
from fangcun.storage.synced_folder import own_archive
from shipping import icu, notices, steam, trimming


def test_steam_gets_no_more_achievements_than_it_allows_and_each_is_in_the_game():
    assert len(set(steam.CHOSEN)) == len(steam.CHOSEN) <= steam.MOST_ACHIEVEMENTS
    assert set(steam.CHOSEN) <= set(ACHIEVEMENTS)


@pytest.mark.slow
def test_each_of_steams_achievements_has_three_languages_and_icons_of_its_own(tmp_path):
    file, _ = steam.write(tmp_path)
    rows = list(csv.DictReader(file.read_text("utf-8-sig").splitlines()))
    assert [row["api_name"] for row in rows] == steam.CHOSEN
    for row in rows:
        assert row["name_tchinese"] == ACHIEVEMENTS[row["api_name"]].name.zh
        assert all(text and "{" not in text for text in row.values())
    assert any(row["description_schinese"] != row["description_tchinese"] for row in rows)

    icons = [tmp_path / row[column] for row in rows for column in ("icon", "icon_locked")]
    assert len({icon.read_bytes() for icon in icons}) == len(icons)
    for icon in icons:
        with Image.open(icon) as picture:
            assert picture.size == (256, 256)
            is_grey = picture.convert("HSV").getextrema()[1][1] == 0
            assert is_grey == icon.stem.endswith("_locked")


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
        ("webview/lib/Microsoft.Web.WebView2.Core.dll", False),
        ("webview/lib/runtimes/win-x64/native/WebView2Loader.dll", False),
        ("webview/js/api.js", True),
        ("PySide6/resources/qtwebengine_resources.pak", True),
        ("PySide6/resources/qtwebengine_resources.debug.pak", False),
        ("PySide6/resources/v8_context_snapshot.bin", True),
        ("PySide6/resources/v8_context_snapshot.debug.bin", False),
        ("PySide6/opengl32sw.dll", False),
        ("PySide6/Qt6VirtualKeyboard.dll", False),
        ("PySide6/Qt/lib/QtPdf.framework/Versions/A/QtPdf", False),
    ],
)
def test_trimming_knows_the_names_on_windows_and_macos(name, used):
    assert trimming.is_used(name) == used


_USE_QT = """
import ctypes, sys
ctypes.CDLL(sys.argv[1])  # which Qt then takes in place of its own
from PySide6.QtCore import QCollator, QDateTime, QLocale, QTimeZone
for name, letters in ("sv", "äzA"), ("de", "äzA"), ("zh_CN", "中啊波"):
    order = QCollator(QLocale(name))
    print(*sorted(letters, key=lambda one: sum(order.compare(one, other) > 0 for other in letters)), sep="")
print(QLocale("tr").toUpper("i"), QTimeZone(b"Asia/Taipei").offsetFromUtc(QDateTime.currentDateTime()))
print(*{line.split()[-1] for line in open("/proc/self/maps") if "libicudata" in line})
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only there does Qt bring ICU")
def test_with_icus_data_thinned_qt_still_sorts_and_knows_cases_and_time_zones(tmp_path):
    whole = next(Path(PySide6.__file__).parent.glob("Qt/lib/libicudata.so*"))
    thinned = Path(shutil.copy(whole, tmp_path))
    icu.thin(thinned)
    said = subprocess.check_output([sys.executable, "-X", "utf8", "-c", _USE_QT, thinned], encoding="utf-8")
    assert said.splitlines() == ["Azä", "Aäz", "啊波中", "İ 28800", str(thinned)]
    assert thinned.read_bytes().count(bytes(4096)) * 4096 > whole.stat().st_size / 2


def test_the_packages_hold_the_terms_of_the_code_inside_qt_and_chromium(tmp_path, monkeypatch):
    monkeypatch.setattr(notices, "_CARRIED_PACKAGES", ())  # only Debian has their texts
    notices.write(tmp_path)
    text = (tmp_path / notices.FILE).read_text("utf-8")
    for part in ("PCRE2", "HarfBuzz", "BoringSSL", "WebRTC", "Skia", "FreeType", "V8", "Apache License"):
        assert part in text
    assert "&quot;" not in text
