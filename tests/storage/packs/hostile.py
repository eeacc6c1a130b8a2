"""Packs that a stranger made to do harm, each with the fault that it must be refused for."""

import os
import stat
import struct
import zipfile

from fangcun.content.packs import limits
from fangcun.storage.packs.png import chunk
from tests.packs import HEAD, bare_png, png, write_folder, write_zip

MEGABYTE = limits.MEGABYTE
WITH_PICTURE = HEAD + "preview = a.png"
TRANSLATED = HEAD + "[translation fr]\nname = F\nsheet = a.csv"


def zipped(files):
    return lambda path: write_zip(path, {"pack.txt": HEAD, **files()})


def picture(make):
    return zipped(lambda: {"pack.txt": WITH_PICTURE, "a.png": make()})


def sheet(make):
    return zipped(lambda: {"pack.txt": TRANSLATED, "a.csv": "english,translation\n" + make()})


def _member(name, mode=0o644, compress_type=zipfile.ZIP_STORED):
    member = zipfile.ZipInfo(name)
    member.external_attr, member.compress_type = mode << 16, compress_type
    return member


def _bomb(path, declared=None):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        with archive.open("pack.txt", "w") as member:
            for _ in range(300 if declared else 65):
                member.write(bytes(MEGABYTE))
        if declared:
            archive.filelist[0].file_size = declared


def _patched(offset, value):
    """A field of the first entry in the zip file's list."""

    def make(path):
        data = bytearray(write_zip(path, {"pack.txt": HEAD}).read_bytes())
        struct.pack_into("<H", data, data.index(b"PK\1\2") + offset, value)
        path.write_bytes(data)

    return make


def _million_names(path):
    entry = b"PK\1\2" + bytes(24) + struct.pack("<H", 1) + bytes(16) + b"a"
    listing = entry * 10**6
    path.write_bytes(listing + b"PK\5\6" + struct.pack("<4H2IH", 0, 0, 1, 1, len(listing), 0, 0))


def _sparse(path):
    with path.open("wb") as file:
        file.truncate(200 * MEGABYTE)


def _linked(name, target):
    return lambda path: (write_folder(path, {"pack.txt": WITH_PICTURE}) / name).symlink_to(
        path.parent / target
    )


def _pipe(path):
    os.mkfifo(write_folder(path, {"pack.txt": WITH_PICTURE}) / "a.png")


def _many_pictures(count, one):
    names = [f"{number}.png" for number in range(count)]
    keys = "".join(f"picture.{name} = {name}\n" for name in names)
    return {"pack.txt": f"{HEAD}[cards a]\nname = A\n{keys}", **dict.fromkeys(names, one)}


HOSTILE = {
    "climbing": (zipped(lambda: {"../../evil.txt": "x"}), "climbs"),
    "climbing on Windows": (zipped(lambda: {"a\\..\\..\\evil.txt": "x"}), "climbs"),
    "absolute": (zipped(lambda: {_member("/evil.txt"): "x"}), "climbs"),
    "on a drive": (zipped(lambda: {_member("C:/evil.txt"): "x"}), "climbs"),
    "naming a file outside": (zipped(lambda: {"pack.txt": HEAD + "preview = ../outside.png"}), "outside"),
    "naming an address": (
        zipped(lambda: {"pack.txt": HEAD + "preview = https://a.invalid/a.png"}),
        "no_file",
    ),
    "zipped link": (zipped(lambda: {_member("a.png", stat.S_IFLNK | 0o777): "../outside.png"}), "link"),
    "bomb": (_bomb, "huge_zip"),
    "bomb that lies": (lambda path: _bomb(path, declared=100), "damaged_zip"),
    "bzip2": (lambda path: write_zip(path, {_member("pack.txt", 0, zipfile.ZIP_BZIP2): HEAD}), "compression"),
    "password": (_patched(8, 1), "encrypted"),
    "million names": (_million_names, "many_files"),
    "many files": (zipped(lambda: dict.fromkeys(map(str, range(limits.MOST_FILES)), "")), "many_files"),
    "huge file": (_sparse, "huge_zip"),
    "no zip": (lambda path: path.write_bytes(b"Rar!\x1a\x07" * 99), "not_zip"),
    "huge manifest": (zipped(lambda: {"pack.txt": HEAD + "#" * MEGABYTE}), "huge_file"),
    "tower of accents": (zipped(lambda: {"pack.txt": HEAD + "a" + "\u0301\u0316" * 60_000 + "=1"}), "key"),
    "endless lines": (zipped(lambda: {"pack.txt": HEAD + "[line]\nsay=a\n" * 19_000}), "many_rows"),
    "endless keys": (zipped(lambda: {"pack.txt": HEAD + "".join(f"k{n}=\n" for n in range(25_000))}), "key"),
    "vast picture": (picture(lambda: bare_png(60_000, 60_000, bytes(99))), "huge_picture"),
    "picture that lies": (picture(lambda: bare_png(8, 8, bytes(100 * MEGABYTE))), "damaged_png"),
    "picture cut short": (picture(lambda: png(64, 64)[:-20]), "damaged_png"),
    "endless chunks": (
        picture(lambda: png()[:33] + chunk(b"tEXt", b"") * 300_000 + png()[33:]),
        "damaged_png",
    ),
    "script as a picture": (picture(lambda: b'<svg onload="alert(1)"><script/></svg>'), "not_png"),
    "too many pixels": (
        zipped(lambda: _many_pictures(17, bare_png(2048, 2048, bytes(2049 * 2048)))),
        "many_pixels",
    ),
    "too many bytes": (zipped(lambda: _many_pictures(9, png() + bytes(4 * MEGABYTE - 999))), "huge_pack"),
    "endless rows": (sheet(lambda: "\n" * 4_000_000), "many_texts"),
    "endless cells": (sheet(lambda: "," * 4_000_000 + "a"), "slipped"),
    "endless quote": (sheet(lambda: '"' + "a" * MEGABYTE), "open_quote"),
    "prying placeholder": (sheet(lambda: "Halls,{pats.__class__}"), "made_up_blank"),
    "markup": (sheet(lambda: "Halls,<img src=x onerror=alert(1)>"), "markup"),
}
if os.name == "posix":
    HOSTILE |= {
        "linked file": (_linked("a.png", "outside.png"), "link"),
        "linked folder": (_linked("up", "."), "link"),
        "pipe in a folder": (_pipe, "no_file"),
        "pipe": (os.mkfifo, "not_zip"),
    }
