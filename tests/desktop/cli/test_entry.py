"""What holds for every command: languages, exit codes, consoles and imports."""

import importlib.metadata
import json
import os
import re
import subprocess
import sys
from types import SimpleNamespace

import pytest
import typer

from fangcun.content.listing import listing
from fangcun_desktop.cli.commands import app

PROGRAM = [sys.executable, "-m", "fangcun_desktop"]
UNTRANSLATED = re.compile(r"\b(cli|storage)\.\w")


def test_version_is_that_of_the_package(fangcun):
    assert fangcun("--version") == (0, f"fangcun {importlib.metadata.version('fangcun')}\n", "")


@pytest.mark.parametrize("command", ["", *typer.main.get_command(app).commands])
def test_help_is_translated(fangcun, command):
    code, out, _ = fangcun("--language", "zh-Hant", *command.split(), "--help")
    assert code == 0
    assert re.search("[\u4e00-\u9fff]", out)
    assert not UNTRANSLATED.search(out)


@pytest.mark.parametrize(("language", "name"), [("zh-Hant", "靈田"), ("zh-Hans", "灵田"), ("en", "Herb")])
def test_content_is_listed_in_the_chosen_language(fangcun, language, name):
    listed = fangcun("--language", language, "content", "--json").json
    assert listed.keys() == listing().keys()
    assert listed["halls"][0]["id"] == "herb_field"
    assert name in listed["halls"][0]["name"]
    for_people = fangcun("--language", language, "content").out
    assert name in for_people
    assert not UNTRANSLATED.search(for_people)


def test_refusals_follow_the_system_language(fangcun, monkeypatch):
    monkeypatch.setattr("fangcun_desktop.cli.streams.system_language", lambda: "zh-Hant")
    assert "還沒有宗門" in fangcun("status").err


@pytest.mark.parametrize("arguments", [["dance"], ["--language", "fr"], ["--data-dir"], ["--data-dir", ""]])
def test_a_usage_error_exits_with_2(fangcun, arguments):
    assert fangcun(*arguments).code == 2


def test_no_command_opens_the_pet_with_the_global_options(fangcun, home, tmp_path, monkeypatch):
    opened = []
    pet = SimpleNamespace(run=lambda folder, language: opened.append((folder.root, language)) or 3)
    monkeypatch.setitem(sys.modules, "fangcun_desktop.app", pet)
    assert [fangcun().code, fangcun("--language=en", "--data-dir", tmp_path).code] == [3, 3]
    assert opened == [(home, None), (tmp_path, "en")]


def test_an_unexpected_fault_is_one_line(fangcun, monkeypatch):
    monkeypatch.setattr("fangcun_desktop.cli.content.listing", lambda: 1 / 0)
    code, _, err = fangcun("content")
    assert (code, err) == (1, "Fangcun met an unexpected fault: ZeroDivisionError: division by zero\n")


def imported_by(code):
    listing_modules = f"import sys; {code}; print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", listing_modules], capture_output=True, check=True)
    return set(done.stdout.splitlines()[-1].decode().split())


def test_commands_import_no_qt():
    modules = imported_by("from fangcun_desktop.cli import main; main(['content'])")
    assert "typer" in modules
    assert modules.isdisjoint({"PySide6", "webview", "qtpy"})


def test_the_way_to_the_first_view_imports_nothing_heavy():
    modules = imported_by("import fangcun_desktop.cli, fangcun.runtime.runtime")
    assert modules.isdisjoint({"typer", "rich", "apscheduler"})


def test_a_closed_pipe_ends_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*PROGRAM, "content"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


def on_ascii_console(*arguments):
    environment = {**os.environ, "PYTHONIOENCODING": "ascii", "LC_ALL": "", "LC_MESSAGES": "zh_TW"}
    return subprocess.run([*PROGRAM, *arguments], capture_output=True, check=True, env=environment).stdout


def test_a_console_without_chinese_gets_english_and_still_valid_json():
    assert b"Halls" in on_ascii_console("content")
    assert (
        json.loads(on_ascii_console("--language=zh-Hant", "content", "--json"))["halls"][0]["name"] == "靈田"
    )
