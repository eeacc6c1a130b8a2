"""The history can be read wherever its folder is, though SQLite takes a read-only file's name as a URI."""

import contextlib
import sqlite3
from pathlib import Path

import pytest

from fangcun.storage.history import tables


def read_back(path):
    with contextlib.closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 7")
    with contextlib.closing(tables.connect_to_read(path)) as database:
        with pytest.raises(sqlite3.OperationalError, match="readonly"):
            database.execute("CREATE TABLE more (thing)")
        return database.execute("PRAGMA user_version").fetchone()[0]


def test_in_a_folder_named_with_the_signs_of_a_uri(tmp_path):
    folder = tmp_path / "存檔 #1 %41&mode=rw"
    folder.mkdir()
    assert read_back(folder / "history.sqlite3") == 7


def test_on_a_network_share(tmp_path):
    shared = Path(str(tmp_path).replace("C:", r"\\localhost\C$", 1))
    if shared == tmp_path or not shared.exists():
        pytest.skip("needs Windows, and its own drive as a share")
    assert read_back(shared / "history.sqlite3") == 7
