"""Packs for tests, each given as its files by their paths."""

import io
import struct
import tempfile
import zipfile
import zlib
from pathlib import Path

import msgspec
from PIL import Image

from fangcun.content.packs.faults import Faulty
from fangcun.content.packs.pack import NO_PACKS, Packs, Shelved
from fangcun.storage.packs.loader import check
from fangcun.storage.packs.png import chunk
from fangcun.storage.packs.shelf import Shelf
from fangcun.text.translator import Translator
from fangcun.views.context import ViewContext
from fangcun.views.screens import SCREENS

HEAD = "[pack]\nid = test\nname = Test\n"
"""Three lines."""


def png(width=8, height=8, colour=(200, 60, 40, 255), **options):
    file = io.BytesIO()
    Image.new("RGBA", (width, height), colour).save(file, "PNG", **options)
    return file.getvalue()


def write_folder(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return folder


def write_zip(path, files):
    """A name may be a `ZipInfo`."""
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


def files_of(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def checked(files):
    with tempfile.TemporaryDirectory() as folder:
        return check(write_folder(Path(folder), files))


def loaded(*packs):
    """As if each were installed and on."""
    read = (checked(files).pack for files in packs)
    return Packs(Shelved(pack.id, pack) for pack in read)


def faults_of(files_or_path):
    """The file, the line and the name of each fault."""
    try:
        check(files_or_path) if isinstance(files_or_path, Path) else checked(files_or_path)
    except Faulty as faulty:
        return [fault[:3] for fault in faulty.faults]
    return []


def bare_png(width, height, rows, interlaced=0, depth=8, colour_type=0):
    """Whatever its header says, its pixels are `rows`."""
    header = struct.pack(">IIBBBBB", width, height, depth, colour_type, 0, 0, interlaced)
    chunks = ((b"IHDR", header), (b"IDAT", zlib.compress(rows)), (b"IEND", b""))
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunk(*each) for each in chunks)


def write_zip_as_windows(path, files, code_page):
    """With its names in a code page, which `zipfile` will not write."""
    names = {name.encode(code_page): data for name, data in files.items()}
    stand_ins = {name: (chr(ord("G") + number) * len(name)) for number, name in enumerate(names)}
    data = write_zip(path, {stand_ins[name]: each for name, each in names.items()}).read_bytes()
    for name, stand_in in stand_ins.items():
        data = data.replace(stand_in.encode(), name)
    path.write_bytes(data)
    return path


def install(folder, files):
    """Put a pack in a data folder, as if from a zip file."""
    with tempfile.TemporaryDirectory() as scratch:
        return Shelf(folder).install(write_zip(Path(scratch) / "pack.zip", files)).pack


def drawn(game, screen, packs=NO_PACKS, translator=None, **params):
    chosen, context = SCREENS[screen], ViewContext(game, translator or Translator("en"), packs=packs)
    return chosen.draw(context, msgspec.convert(params, chosen.params_type))
