"""The whole sect as one file: what travels, what is refused, and what players do to such a file."""

import contextlib
import io
import json
import stat
import struct
import zipfile

import pytest

from fangcun.kernel.clock import HOUR
from fangcun.kernel.messages import message
from fangcun.storage.export.archive import read_archive
from fangcun.storage.folder import DataFolder
from fangcun.storage.history.backup import backup_of
from fangcun.storage.history.recorder import History
from fangcun.storage.lock import exclusive_lock
from fangcun.storage.save import read
from fangcun_desktop.settings import portable as portable_settings
from fangcun_desktop.settings.preferences import read_settings
from fangcun_desktop.settings.settings import Settings
from tests.playing import digest
from tests.saves import MORNING, files_under, played, saved_folder
from tests.storage.history.test_history import Told

CARDS = "thunderstone-cards.csv"


@pytest.fixture
def source(tmp_path):
    """A data folder with a record, cards and settings."""
    game = played(99)
    folder = saved_folder(tmp_path / "source", game)
    with contextlib.closing(History(folder.history, game)) as history:
        history.set_wall_time(MORNING)
        history.sample(game)
        history.add_events(game.now, [Told(message("remembered", name="歐陽"))])
    (folder.root / CARDS).write_bytes(b"brought")
    folder.settings.write_text(json.dumps({"theme": "dark", "size": 150, "positions": {"pet": [1, 2]}}))
    return folder


@pytest.fixture
def exported(fangcun, source, tmp_path):
    file = tmp_path / "sect.fangcun"
    assert fangcun("--data-dir", source.root, "export", file, "--json").json == {}
    return file


def members_of(file):
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(members, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return file.getvalue()


def chronicle_of(root):
    folder = DataFolder.locate(root)
    save = read(folder.save)
    runs = save.lineage.begun(save.game.now).starts
    with contextlib.closing(History(folder.history, save.game, runs=runs)) as history:
        return [entry.headline.key for entry in history.reader(save.saved_at).entries()]


def test_the_save_the_record_the_cards_and_the_portable_settings_travel(fangcun, home, exported):
    folder = saved_folder(home)
    folder.settings.write_text('{"size": 80, "theme": "light"}')
    assert fangcun("import", exported, "--json").json == {}
    assert digest(read(folder.save).game) == digest(played(99))
    assert chronicle_of(home) == ["remembered"]
    assert (home / CARDS).read_bytes() == b"brought"
    assert read_settings(folder.settings) == Settings(theme="dark", size=80)
    assert "positions" not in json.loads(members_of(exported)["settings.json"])


def test_every_setting_is_either_portable_or_bound_to_the_machine():
    portable, bound = set(portable_settings.PORTABLE), set(portable_settings.MACHINE_BOUND)
    assert portable == set(Settings.__struct_fields__) - bound


def test_an_archive_cannot_bring_a_setting_that_is_invalid_or_bound_to_a_machine():
    stored = {"volume": 900, "click_through": True, "later": 1, "muted_notices": ["x"] * 999, "quiet": True}
    assert portable_settings.from_export(stored) == {"quiet": True}


def test_an_archive_s_settings_may_be_typed_as_loosely_as_those_of_the_settings_file():
    stored = {"volume": 35.0, "opacity": "80", "theme": " Dark", "quiet_from": float("nan")}
    assert portable_settings.from_export(stored) == {"volume": 35, "opacity": 80, "theme": "dark"}


@pytest.mark.parametrize("name", ["out.json", "OUT.JSON"])
def test_a_name_that_ends_in_json_gets_the_save_alone(fangcun, source, tmp_path, name):
    fangcun("--data-dir", source.root, "export", tmp_path / name)
    assert digest(read(tmp_path / name).game) == digest(played(99))


def test_both_kinds_are_read_by_content(fangcun, source, exported, tmp_path):
    bare = source.save.rename(tmp_path / "bare.fangcun")
    for file in (bare, exported.rename(tmp_path / "whole.json")):
        assert fangcun("simulate", "--from", file, "--days", "0", "--json").json["digest"] == digest(
            played(99)
        )
        assert fangcun("import", file).code == 0


def test_an_export_leaves_out_other_sects_and_what_is_later_than_the_save(fangcun, source, tmp_path):
    for game in (played(99), played(5)):
        with contextlib.closing(History(source.history, game)) as history:
            game.advance(HOUR)
            history.add_events(game.now, [Told(message("private"))])
    with exclusive_lock(source):
        fangcun("--data-dir", source.root, "export", tmp_path / "out")
    history = members_of(tmp_path / "out")["history.jsonl"]
    assert (b"remembered" in history, b"private" in history) == (True, False)


def test_a_damaged_history_is_exported_from_its_backup_or_left_out_with_a_warning(fangcun, source, tmp_path):
    source.history.write_bytes(b"not a database" * 100)
    assert fangcun("--data-dir", source.root, "export", tmp_path / "out").err == ""
    assert b"remembered" in read_archive(tmp_path / "out").history
    backup_of(source.history).unlink()
    result = fangcun("--data-dir", source.root, "export", tmp_path / "out")
    assert (result.code, read_archive(tmp_path / "out").history) == (0, None)
    assert "left out" in result.err
    assert source.history.read_bytes() == b"not a database" * 100


def test_importing_keeps_every_card_set_once_and_exports_them_all(fangcun, home, exported, tmp_path):
    saved_folder(home)
    (home / CARDS).write_bytes(b"mine")
    assert "thunderstone-cards.kept-1.csv" in fangcun("import", exported).err
    fangcun("import", exported)
    sets = {CARDS: b"brought", "thunderstone-cards.kept-1.csv": b"mine"}
    assert {path.name: path.read_bytes() for path in home.glob("*.csv")} == sets
    exported.write_bytes(zipped({"save.json": members_of(exported)["save.json"]}))
    fangcun("import", exported)
    fangcun("export", tmp_path / "again")
    assert read_archive(tmp_path / "again").card_sets == sets


def as_windows_text(data):
    return b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n") + b"\r\n"


REZIPPED = {
    "in a folder": lambda members: {
        "我的宗門/": b"",
        **{f"我的宗門/{name}": data for name, data in members.items()},
    },
    "with backslashes": lambda members: {f"a\\b\\{name}": data for name, data in members.items()},
    "by macOS": lambda members: {
        **{f"sect/{name}": data for name, data in members.items()},
        **{f"__MACOSX/sect/._{name}": b"\0\5" for name in members},
        "sect/.DS_Store": b"\0",
    },
    "in capitals, with a note": lambda members: {
        "note.txt": b"hi",
        **{n.upper(): d for n, d in members.items()},
    },
    "through Notepad": lambda members: {
        n: d if n == CARDS else as_windows_text(d) for n, d in members.items()
    },
}


@pytest.mark.parametrize("how", REZIPPED)
def test_an_archive_that_was_unzipped_and_zipped_again_imports_the_same(fangcun, home, exported, how):
    exported.write_bytes(zipped(REZIPPED[how](members_of(exported)), zipfile.ZIP_STORED))
    assert fangcun("import", exported).code == 0
    assert digest(read(home / "save.json").game) == digest(played(99))
    assert (chronicle_of(home), (home / CARDS).read_bytes()) == (["remembered"], b"brought")
    assert read_settings(home / "settings.json").theme == "dark"


def with_first_entry(members, offset, layout, value):
    """With one field changed in the zip directory's entry for the save."""
    data = bytearray(zipped(members))
    struct.pack_into(layout, data, data.index(b"PK\1\2") + offset, value)
    return bytes(data)


def link():
    member = zipfile.ZipInfo(CARDS + ".link")
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return member


def adding(name, data=b""):
    return lambda members: zipped({**members, name: data})


def adding_line(line):
    return lambda members: zipped({**members, "history.jsonl": members["history.jsonl"] + line + b"\n"})


def entry(argument):
    return b'["entry",9999999,"x",{"is":"message","key":"k","args":{"a":%s}},0]' % argument


FLAGS, UNPACKED_SIZE = 8, 24
HOSTILE = {
    "a parent's path": (adding("../../evil"), "leads outside"),
    "a parent's path on Windows": (adding("a\\..\\..\\evil"), "leads outside"),
    "an absolute path": (adding("/evil"), "leads outside"),
    "a drive": (adding("C:evil"), "leads outside"),
    "a link": (adding(link(), b"../evil"), "is a link"),
    "many members": (
        lambda members: zipped({**members, **dict.fromkeys(map(str, range(300)), b"")}),
        "200 files",
    ),
    "a huge directory": (lambda members: zipped(dict.fromkeys(map(str, range(5000)), b"")), "200 files"),
    "a bomb": (lambda members: with_first_entry(members, UNPACKED_SIZE, "<I", 2**31), "limit of 200 MB"),
    "a large save": (lambda members: with_first_entry(members, UNPACKED_SIZE, "<I", 2**25), "limit of 16 MB"),
    "a bomb that lies": (lambda members: with_first_entry(members, UNPACKED_SIZE, "<I", 9), "is damaged"),
    "a password": (lambda members: with_first_entry(members, FLAGS, "<H", 1), "password"),
    "bzip2": (lambda members: zipped(members, zipfile.ZIP_BZIP2), "Deflate"),
    "cut short": (lambda members: zipped(members)[:-30], "cut short"),
    "no save": (lambda members: zipped({"photo.jpg": b""}), "no save.json"),
    "two saves": (adding("other/save.json"), "more than one save.json"),
    "a bad save": (adding("save.json", b"{"), "cut short"),
    "bad settings": (adding("settings.json", b"[" * 9999), "settings"),
    "a database": (adding("history.sqlite3", b"SQLite format 3\0"), "opens no database"),
    "a database in disguise": (adding("history.jsonl", b"SQLite format 3\0"), "Line 1 "),
    "another's record": (adding("history.jsonl", b'{"format":1,"seed":"1"}'), "different sects"),
    "a later record": (adding("history.jsonl", b'{"format":2,"seed":"99"}'), "newer version"),
    "endless lines": (adding_line(b"\n" * 300_000), "300000 lines"),
    "endless values": (adding_line(b":" * 4_000_000), "4000000 values"),
    "a line out of order": (adding_line(b'["sample",0,{}]'), "Line 5 "),
    "a reading that is no number": (adding_line(b'["sample",9999999,{"qi":"NaN"}]'), "Line 5 "),
    "an amount that is no number": (adding_line(entry(b'{"is":"amount","value":"Infinity"}')), "Line 5 "),
    "deep nesting": (
        adding_line(entry(b'{"is":"message","key":"k","args":{"a":' * 999 + b"1" + b"}}" * 999)),
        "Line 5 ",
    ),
}


@pytest.mark.parametrize("kind", HOSTILE)
def test_a_hostile_archive_is_refused_with_its_cause_and_nothing_is_written(fangcun, home, exported, kind):
    make, cause = HOSTILE[kind]
    saved_folder(home)
    exported.write_bytes(make(members_of(exported)))
    before = files_under(exported.parent)
    code, _, err = fangcun("import", exported)
    assert (code, files_under(exported.parent)) == (1, before)
    assert cause in " ".join(err.split())
