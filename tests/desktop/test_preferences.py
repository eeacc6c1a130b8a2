import msgspec
import pytest

from fangcun_desktop.preferences import Preferences
from fangcun_desktop.settings import Settings


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


def test_a_change_is_there_at_the_next_launch(tmp_path):
    path = tmp_path / "not yet made" / "settings.json"
    Preferences(path).change({"language": "zh-Hans", "notation": "scientific", "positions": {"pet": [-5, 7]}})
    again = Preferences(path)
    assert (again.words.language, again.words.notation) == ("zh-Hans", "scientific")
    assert again.settings.positions == {"pet": (-5, 7)}


@pytest.mark.parametrize("data", [b"", b"\0" * 99, b'{"language": "e', b"[1]", b"\xff\xfe\xfd", b"[" * 10**5])
def test_a_damaged_file_gives_the_defaults(path, data):
    path.write_bytes(data)
    assert Preferences(path).settings == Settings()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_bad_or_unknown_setting_costs_only_itself(path, encoding):
    path.write_text('{"notation": 7, "later": 1, "language": "\\ud800", "notifications": false}', encoding)
    assert Preferences(path).settings == Settings(notifications=False)


def test_an_invalid_change_changes_nothing(path):
    preferences = Preferences(path)
    with pytest.raises(msgspec.ValidationError):
        preferences.change({"notifications": False, "language": "fr"})
    assert preferences.settings == Settings()
    assert not path.exists()


def test_a_change_that_cannot_be_written_still_holds_for_this_run(path):
    path.mkdir()
    preferences = Preferences(path)
    preferences.change({"always_on_top": False})
    assert not preferences.settings.always_on_top


def test_the_command_line_language_is_not_stored_and_holds_until_the_player_picks_one(path):
    preferences = Preferences(path, "zh-Hant")
    preferences.change({"notifications": False})
    assert (preferences.words.language, Preferences(path).settings.language) == ("zh-Hant", "system")
    preferences.change({"language": "en"})
    assert preferences.words.language == "en"


@pytest.mark.parametrize("hotkey", ["H", "Shift+H", "Ctrl+", "Ctrl+F13", "Ctrl+h", "Ctrl+H\n", "Ctrl+Ctrl+H"])
def test_a_hotkey_that_is_malformed_or_would_swallow_typing_is_refused(path, hotkey):
    with pytest.raises(msgspec.ValidationError):
        Preferences(path).change({"hotkey": hotkey})
