import errno
import json
from pathlib import Path

import msgspec
import pytest

from fangcun_desktop.notifications.queue import Stored
from fangcun_desktop.settings.local_state import load_state
from fangcun_desktop.settings.preferences import Preferences, read_settings
from fangcun_desktop.settings.settings import Settings


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


def started(path):
    """The preferences as the shell starts them, and the list of what the player is told."""
    preferences, told = Preferences(path, "en"), []
    preferences.on_trouble = lambda problem: told.append(preferences.translator.say(problem))
    preferences.check_file()
    return preferences, told


def moved_aside(path):
    return [each.read_bytes() for each in sorted(path.parent.glob(f"{path.stem}.unreadable-*"))]


def test_a_change_is_there_at_the_next_launch(tmp_path):
    path = tmp_path / "not yet made" / "settings.json"
    Preferences(path).change({"language": "zh-Hans", "notation": "scientific", "positions": {"pet": [-5, 7]}})
    again = Preferences(path)
    assert (again.translator.language, again.translator.notation) == ("zh-Hans", "scientific")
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


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"volume": 0, "hotkey": "Ctrl+Alt+J",}', "line 1"),
        ('{"volume": 0\n"hotkey": "Ctrl+Alt+J"}', "line 2"),
        ('{"volume": 0, "theme": dark, "hotkey": "Ctrl+Alt+J"}', "line 1"),
        ('{"volume": 0,\n// "size": 50,\n"hotkey": "Ctrl+Alt+J"}', "line 2"),
        ('{"volume": 0, "hotkey": "Ctrl+Alt+J", "notices_per_day": 2', "cut short"),
        ('{"volume": 0, "size": 50, "size": 60, "hotkey": "Ctrl+Alt+J"}', '"size" appears twice'),
        ('{"volume": 0, "theme": "drak", "hotkey": "Ctrl+Alt+J"}', '"theme" cannot be "drak"'),
        ('{"volume": 0, "size": 1e999, "hotkey": "Ctrl+Alt+J"}', '"size" cannot be'),
        ('{"volume": 0, "thme": "dark", "hotkey": "Ctrl+Alt+J"}', 'nothing called "thme"'),
    ],
)
def test_a_flawed_file_is_kept_and_named_with_its_cause_and_the_rest_of_it_is_used(path, text, cause):
    path.write_bytes(text.encode())
    preferences, told = started(path)
    assert preferences.settings == read_settings(path) == Settings(volume=0, hotkey="Ctrl+Alt+J")
    assert moved_aside(path) == [text.encode()]
    [notice] = told
    assert cause in notice
    assert "settings.unreadable-1.json" in notice
    assert started(path)[1] == []


def test_a_bad_entry_costs_no_other_in_its_setting(path):
    path.write_text('{"positions": {"pet": [1, 2], "dice": [3]}, "muted_notices": ["hall", 7]}')
    assert read_settings(path) == Settings(positions={"pet": (1, 2)}, muted_notices=["hall"])


def test_a_value_in_quotes_with_a_point_or_in_another_case_reads_as_it_was_meant(path):
    path.write_text('{"volume": "20", "size": 125.0, "snap": "false", "language": " ZH-hant"}')
    preferences, told = started(path)
    assert (preferences.settings, told) == (Settings(volume=20, size=125, snap=False, language="zh-Hant"), [])


def test_reading_alone_moves_nothing(path):
    path.write_text("{,}")
    Preferences(path)
    assert (path.read_text(), moved_aside(path)) == ("{,}", [])


def test_an_edit_made_while_the_game_runs_is_taken_in_and_a_flawed_one_is_kept(path):
    preferences, told = started(path)
    preferences.change({"size": 150})
    path.write_text(path.read_text().replace('"volume": 60', '"volume": 5'))
    preferences.change({"snap": False})
    assert (read_settings(path), told) == (Settings(size=150, volume=5, snap=False), [])
    path.write_text("oops")
    preferences.change({"snap": True})
    assert (read_settings(path), moved_aside(path)) == (Settings(size=150, volume=5), [b"oops"])
    assert len(told) == 1


def test_a_change_that_cannot_be_written_holds_for_this_run_and_is_told_once(tmp_path):
    (folder := tmp_path / "in the way").touch()
    preferences, told = started(folder / "settings.json")
    preferences.change({"always_on_top": False})
    preferences.change({"volume": 0})
    [notice] = told
    assert "cannot be saved" in notice
    assert "not a folder" in notice
    folder.unlink()
    preferences.change({})
    assert read_settings(folder / "settings.json") == Settings(always_on_top=False, volume=0)
    assert preferences.troubles == []


def test_a_flawed_file_that_cannot_be_moved_is_not_overwritten(path, monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EACCES, "held")

    path.write_text("{,}")
    monkeypatch.setattr(Path, "rename", refuse)
    preferences, told = started(path)
    preferences.change({"volume": 0})
    assert path.read_text() == "{,}"
    assert "permission was denied" in told[0]


def test_a_file_of_the_first_release_opens_whole(path):
    released = Path(__file__).with_name("released_settings.json").read_bytes()
    path.write_bytes(released)
    preferences, told = started(path)
    assert json.loads(released).items() <= json.loads(msgspec.json.encode(preferences.settings)).items()
    assert (path.read_bytes(), told) == (released, [])


def test_another_small_file_is_kept_and_read_in_the_same_way(tmp_path):
    path, told = tmp_path / "notices.json", []
    path.write_text('{"day": 7, "sent": 3,}', "utf-16")
    flawed = path.read_bytes()
    assert load_state(path, Stored, told.append) == load_state(path, Stored, told.append) == Stored(sent=3)
    assert (moved_aside(path), len(told)) == ([flawed], 1)


def test_the_command_line_language_is_not_stored_and_holds_until_the_player_picks_one(path):
    preferences = Preferences(path, "zh-Hant")
    preferences.change({"notifications": False})
    assert (preferences.translator.language, Preferences(path).settings.language) == ("zh-Hant", "system")
    preferences.change({"language": "en"})
    assert preferences.translator.language == "en"


@pytest.mark.parametrize("hotkey", ["H", "Shift+H", "Ctrl+", "Ctrl+F13", "Ctrl+h", "Ctrl+H\n", "Ctrl+Ctrl+H"])
def test_a_hotkey_that_is_malformed_or_would_swallow_typing_is_refused(path, hotkey):
    with pytest.raises(msgspec.ValidationError):
        Preferences(path).change({"hotkey": hotkey})


@pytest.mark.parametrize(
    "hotkey", ["Ctrl+C", "Alt+F4", "Meta+Q", "Alt+1", "Ctrl+Shift+V", "Ctrl+Alt+F2", "Shift+Meta+4"]
)
def test_an_everyday_shortcut_cannot_be_chosen_as_the_hotkey(path, hotkey):
    preferences = Preferences(path)
    with pytest.raises(msgspec.ValidationError, match="everyday shortcut"):
        preferences.change({"hotkey": hotkey})
    assert preferences.settings == Settings()


def test_a_hotkey_that_is_already_stored_is_kept(path):
    path.write_text('{"hotkey": "Alt+H"}')
    Preferences(path).change({"volume": 0})
    assert read_settings(path).hotkey == "Alt+H"
