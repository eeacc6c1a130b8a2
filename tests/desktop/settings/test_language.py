import plistlib
from types import SimpleNamespace

import pytest

from fangcun_desktop.settings.language import best_match, macos_tags, posix_tags, windows_tags


@pytest.mark.parametrize(
    ("tags", "language"),
    [
        (["zh_TW.UTF-8"], "zh-Hant"),
        (["zh-HK"], "zh-Hant"),
        (["zh-Hant-CN"], "zh-Hant"),
        (["zh-Hans-HK"], "zh-Hans"),
        (["zh_SG"], "zh-Hans"),
        (["zh"], "zh-Hans"),
        (["ja-JP", "zh-TW", "en-US"], "zh-Hant"),
        (["en-TW", "zh-TW"], "en"),
        (["de_DE@euro"], "en"),
        ([], "en"),
    ],
)
def test_the_first_preferred_language_that_the_game_speaks_wins(tags, language):
    assert best_match(tags) == language


def test_linux_variables_rank_as_in_gettext():
    assert posix_tags({"LANG": "en_US", "LC_MESSAGES": "zh_CN", "LC_ALL": ""}) == ["zh_CN"]
    assert posix_tags({"LANG": "en_US", "LANGUAGE": "fr:zh_TW"}) == ["fr", "zh_TW", "en_US"]
    assert posix_tags({"LC_ALL": "C", "LANG": "zh_TW", "LANGUAGE": "zh_TW"}) == []


def test_windows_gives_its_display_languages_in_order():
    def preferred(flags, count, names, size):
        text = "ja-JP\0zh-TW\0\0"
        names[: len(text)] = text
        count.contents.value, size.contents.value = 2, len(text)
        return 1

    assert windows_tags(SimpleNamespace(GetUserPreferredUILanguages=preferred)) == ["ja-JP", "zh-TW"]
    assert windows_tags(SimpleNamespace(GetUserPreferredUILanguages=lambda *_: 0)) == []


def test_macos_gives_the_list_from_its_settings(tmp_path):
    path = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    path.parent.mkdir(parents=True)
    path.write_bytes(plistlib.dumps({"AppleLanguages": ["zh-Hant-TW", "en"]}, fmt=plistlib.FMT_BINARY))
    assert macos_tags(tmp_path) == ["zh-Hant-TW", "en"]
