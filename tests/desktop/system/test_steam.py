"""The Steam adapter's real ctypes calls, against a stand-in for Valve's library."""

import os
from unittest import mock

import pytest

from fangcun_desktop.system.steam import LIBRARY, RETRY_S, SteamMirror
from tests.desktop.system.steam_stand_in import build_stand_in


@pytest.fixture(autouse=True)
def app_id():
    with mock.patch.dict(os.environ, SteamAppId="480"):
        yield


def play(folder, *updates):
    """One update a second, then quit."""
    now = 0
    mirror = SteamMirror(folder, lambda: now)
    for earned in updates:
        mirror.update(earned)
        now += 1
    mirror.close()
    mirror.update(["after_quitting"])


def test_each_achievement_is_sent_once(tmp_path):
    calls = build_stand_in(tmp_path)
    play(tmp_path, ["a", "b"], ["a", "b"], *[["a", "b", "c"]] * 2 * RETRY_S)
    assert calls() == ["init 480", "set a", "set b", "store", "set c", "store", "shutdown"]
    assert (tmp_path / "journal.txt").read_text().count("callbacks") == 2 + 2 * RETRY_S


def test_an_older_library_is_asked_for_the_statistics_first(tmp_path):
    calls = build_stand_in(tmp_path, "OLD")
    play(tmp_path, ["a"])
    assert calls() == ["init 480", "request", "set a", "store", "shutdown"]


def test_what_steam_fails_to_store_is_sent_again_later(tmp_path):
    calls = build_stand_in(tmp_path, "SLOW")
    play(tmp_path, *[["a"]] * 3 * RETRY_S)
    assert calls() == ["init 480", "set a", "store", "set a", "store", "shutdown"]


def test_an_achievement_that_steam_does_not_know_holds_up_no_other(tmp_path):
    calls = build_stand_in(tmp_path)
    play(tmp_path, ["unlisted"], ["unlisted", "a"])
    assert calls() == ["init 480", "set unlisted", "set a", "store", "shutdown"]


@pytest.mark.parametrize(
    ("switch", "made", "cause"),
    [
        ("NO_CLIENT", ["init 480"], "Steam is not running"),
        ("NULL_STATS", ["init 480", "shutdown"], "no statistics"),
        ("BROKEN", [], "SteamAPI_Shutdown"),
    ],
)
def test_a_steam_that_cannot_be_used_is_logged_and_left_alone(tmp_path, caplog, switch, made, cause):
    calls = build_stand_in(tmp_path, switch)
    play(tmp_path, ["a"], ["a", "b"])
    assert calls() == made
    assert caplog.text.count(cause) == 1


@pytest.mark.parametrize(
    ("written", "made"),
    [(b"\xef\xbb\xbf123\r\n", ["init 123", "shutdown"]), (None, []), (b"", []), (b"\xff\x00", [])],
)
def test_without_the_variable_the_app_id_comes_from_a_file(tmp_path, monkeypatch, written, made):
    monkeypatch.delenv("SteamAppId")
    calls = build_stand_in(tmp_path)
    if written is not None:
        (tmp_path / "steam_appid.txt").write_bytes(written)
    play(tmp_path, [])
    assert calls() == made


def test_a_missing_library_is_silent_and_a_damaged_one_is_logged(tmp_path, caplog):
    play(tmp_path, ["a"])
    assert not caplog.text
    (tmp_path / LIBRARY).write_text("not a library")
    play(tmp_path, ["a"])
    assert LIBRARY in caplog.text
