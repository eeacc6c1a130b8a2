"""Installing, switching and removing packs, and following an author's folder."""

import shutil

import pytest

from fangcun import Refused
from fangcun.storage.folder import DataFolder
from fangcun.storage.packs import shelf as shelf_module
from fangcun.storage.packs.shelf import Shelf
from fangcun.views.pet.lines import LINE
from tests.packs import HEAD, install, png, write_folder


@pytest.fixture
def folder(tmp_path):
    return DataFolder.locate(tmp_path / "data")


@pytest.fixture
def shelf(folder):
    return Shelf(folder)


@pytest.fixture
def mine(tmp_path, shelf):
    """An author's folder, installed."""
    path = write_folder(tmp_path / "我的 100% pack", saying("One"))
    shelf.install(path)
    return path


def saying(text):
    return {"pack.txt": f"{HEAD}preview = a.png\n[line]\nsay = {text}", "a.png": png()}


def said(shelf):
    if shelf.may_be_stale:
        shelf.refresh()
    return [line.say.first for line in shelf.packs.rows(LINE).values()]


def test_looking_at_an_empty_shelf_leaves_no_trace(shelf, folder):
    assert said(shelf) == []
    assert not shelf.may_be_stale
    assert not folder.root.exists()


def test_a_running_game_sees_what_the_command_line_does(shelf, folder):
    changes = []
    shelf.on_change = lambda: changes.append(list(shelf.packs.in_use))
    assert said(shelf) == []
    install(folder, saying("One"))
    assert said(shelf) == said(shelf) == ["One"]
    install(folder, saying("Another"))
    assert said(shelf) == ["Another"]
    Shelf(folder).remove("test")
    assert said(shelf) == []
    assert changes == [["test"], ["test"], []]


def test_a_pack_that_is_off_stays_installed_and_off(shelf, folder, mine):
    shelf.switch("test", on=False)
    write_folder(mine, saying("Edited"))
    assert said(shelf) == said(Shelf(folder)) == []
    shelf.switch("test", on=True)
    assert said(shelf) == ["Edited"]


def test_a_folder_reloads_and_keeps_its_last_good_version_while_it_has_faults(shelf, mine):
    write_folder(mine, saying("Second"))
    assert said(shelf) == ["Second"]
    write_folder(mine, saying("Third\noops"))
    assert said(shelf) == ["Second"]
    assert [fault[:3] for fault in shelf.packs.shelved["test"].faults] == [("pack.txt", 7, "no_equals")]
    write_folder(mine, saying("Mended at last"))
    assert said(shelf) == ["Mended at last"]
    assert shelf.packs.shelved["test"].faults == ()


def test_a_repainted_picture_gets_a_new_key(shelf, mine):
    before = shelf.packs.get("test").preview.key
    write_folder(mine, {"a.png": png(99, 99)})
    shelf.refresh()
    after = shelf.packs.get("test").preview.key
    assert after != before
    assert shelf.picture(after) == png(99, 99)


def test_an_edit_made_while_the_game_was_closed_is_found_and_an_unchanged_folder_is_not_copied(folder, mine):
    copy = Shelf(folder).copy_of("test")
    before = copy.stat()
    assert said(Shelf(folder)) == ["One"]
    assert (copy.stat().st_ino, copy.stat().st_mtime_ns) == (before.st_ino, before.st_mtime_ns)
    write_folder(mine, saying("Meanwhile"))
    assert said(Shelf(folder)) == ["Meanwhile"]


def test_a_pack_outlasts_its_folder_and_a_folder_outlasts_its_pack(shelf, mine):
    shutil.rmtree(mine)
    assert said(shelf) == ["One"]
    write_folder(mine, saying("Back again"))
    assert said(shelf) == ["Back again"]
    shelf.remove("test")
    assert said(shelf) == []
    assert (mine / "pack.txt").exists()


def test_a_new_id_moves_the_pack_but_never_onto_another(shelf, folder, mine):
    install(folder, {"pack.txt": "[pack]\nid = theirs\nname = Theirs"})
    write_folder(mine, {"pack.txt": "[pack]\nid = theirs\nname = Mine"})
    shelf.refresh()
    assert shelf.packs.get("theirs").name.first == "Theirs"
    assert [fault.name for fault in shelf.packs.shelved["test"].faults] == ["id_taken"]
    write_folder(mine, {"pack.txt": "[pack]\nid = con\nname = Mine"})
    shelf.refresh()
    assert {each.id: each.folder for each in shelf.packs.shelved.values()} == {
        "con": mine.resolve(),
        "theirs": None,
    }


def test_a_faulty_new_version_leaves_the_installed_one(shelf, folder):
    install(folder, saying("One"))
    with pytest.raises(Refused):
        install(folder, saying("Two\noops"))
    assert said(shelf) == ["One"]


def test_damage_to_the_shelf_costs_only_the_damaged_pack(shelf, folder):
    install(folder, saying("One"))
    (folder.packs / "pack-torn.zip").write_bytes(b"PK")
    shutil.copy(folder.packs / "pack-test.zip", folder.packs / "pack-twin.zip")
    (folder.packs / "shelf.json").write_bytes(b"\xff{")
    assert said(shelf) == ["One"]
    faults = {each.id: [fault.name for fault in each.faults] for each in shelf.packs.shelved.values()}
    assert faults == {"test": [], "torn": ["not_zip"], "twin": ["misfiled"]}
    shelf.remove("torn")
    assert list(shelf.packs.shelved) == ["test", "twin"]


@pytest.mark.parametrize("pack_id", ["absent", "../save", ""])
def test_only_an_installed_pack_can_be_removed(shelf, pack_id):
    with pytest.raises(Refused, match="not_installed"):
        shelf.remove(pack_id)


def test_a_full_shelf_still_takes_a_new_version(folder, monkeypatch):
    monkeypatch.setattr(shelf_module, "MOST_PACKS", 1)
    install(folder, saying("One"))
    install(folder, saying("Two"))
    with pytest.raises(Refused, match="too_many"):
        install(folder, {"pack.txt": "[pack]\nid = more\nname = More"})
