"""`fangcun pack`, and how a sect's packs go with its export."""

import json
import zipfile

import pytest

from fangcun.storage.packs.kinds import KINDS
from fangcun.storage.packs.loader import check
from tests.packs import HEAD, write_folder
from tests.saves import saved_folder


@pytest.mark.parametrize("model", [[], ["--example"]])
def test_a_new_pack_holds_every_kind_and_goes_to_a_friend_as_one_file(fangcun, tmp_path, model):
    mine, file, friend = (
        tmp_path / "Moon Rabbit",
        tmp_path / "rabbit.zip",
        ("--data-dir", tmp_path / "friend"),
    )
    assert fangcun("pack", "new", mine, *model, "--json").json == {"id": "moon-rabbit"}
    assert (tuple(check(mine).pack.rows), check(mine).notes) == (KINDS, [])
    assert fangcun("pack", "check", mine, "--json").json == {"id": "moon-rabbit"}
    assert fangcun("pack", "zip", mine, file).code == 0
    assert fangcun(*friend, "pack", "install", file, "--json").json == {"id": "moon-rabbit"}
    listed = {"id": "moon-rabbit", "name": "Moon Rabbit", "version": "1"}
    assert fangcun(*friend, "pack", "list", "--json").json == {"packs": [listed]}
    assert "Moon Rabbit 1 · 1 look" in fangcun(*friend, "pack", "list").out
    assert fangcun(*friend, "pack", "remove", "moon-rabbit").code == 0
    assert fangcun(*friend, "pack", "list", "--json").json == {"packs": []}


def test_two_packs_with_chinese_names_get_different_ids(fangcun, tmp_path):
    ids = {fangcun("pack", "new", tmp_path / each / "玉兔", "--json").json["id"] for each in "ab"}
    assert len(ids) == 2
    assert check(tmp_path / "a" / "玉兔").pack.name.first == "玉兔"


def test_a_new_pack_never_covers_other_files(fangcun, tmp_path):
    mine = write_folder(tmp_path / "mine", {"pack.txt": "my work"})
    code, _, err = fangcun("pack", "new", mine)
    assert (code, (mine / "pack.txt").read_text()) == (1, "my work")
    assert "already holds something" in err


@pytest.mark.parametrize("command", ["check", "install"])
def test_each_fault_has_a_line_and_nothing_is_installed(fangcun, tmp_path, home, command):
    mine = write_folder(tmp_path / "mine", {"pack.txt": HEAD + "autor = Me\npreview = a.png"})
    assert fangcun("pack", command, mine, "--json") == (
        1,
        "",
        "pack.txt, line 4: “autor” is not known. Did you mean “author”?\n"
        "pack.txt, line 5: There is no file “a.png”. Put it in the pack's folder, or correct the name.\n",
    )
    assert not home.exists()


@pytest.mark.parametrize("command", ["check", "install", "remove"])
def test_what_is_not_there_is_named(fangcun, command):
    code, _, err = fangcun("pack", command, "nowhere")
    assert code == 1
    assert "nowhere" in err


def test_an_export_names_its_packs_and_opens_the_same_without_them(fangcun, tmp_path, home):
    saved_folder(home)
    before, file, other = (
        fangcun("status", "--json").json,
        tmp_path / "a.fangcun",
        ("--data-dir", tmp_path / "b"),
    )
    mine = write_folder(tmp_path / "mine", {"pack.txt": HEAD + "version = 2"})
    fangcun("pack", "install", mine)
    fangcun("export", file)
    with zipfile.ZipFile(file) as archive:
        assert json.loads(archive.read("save.json"))["game"]["packs"] == {
            "test": {"name": "Test", "version": "2"}
        }
    assert "lacks 1 of this sect's packs: Test 2 (test)." in fangcun(*other, "import", file).err
    without = fangcun(*other, "status", "--json")
    assert "Test 2 (test)" in without.err
    fangcun(*other, "pack", "install", mine)
    with_it = fangcun(*other, "status", "--json")
    assert with_it.err == ""
    assert without.json == with_it.json == before
