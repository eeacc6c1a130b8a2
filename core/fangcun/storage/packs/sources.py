"""Finds a pack's files in a folder or a zip file, by the names that its author typed. Nothing is unpacked to
disk, so no name in a zip file is ever used as a path.
"""

import contextlib
import os
import re
import stat
import unicodedata
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from fangcun.content.packs.faults import Faulty, Flaw, nearest
from fangcun.content.packs.limits import MEGABYTE, MOST_FILES, ZIP_MEGABYTES
from fangcun.content.packs.manifest import MANIFEST
from fangcun.storage.export.zip_reading import BROKEN, ENCRYPTED, UNSAFE, listing_bytes
from fangcun.storage.files import cannot_read
from fangcun.storage.packs.folders import files_in, is_clutter

_CODE_PAGES = ("utf-8", "cp950", "gb18030", "cp932", "cp949", "cp850", "cp866")
"""Windows zips names in its own code page, and does not say which. Each name is filed under all its readings,
so the one that the manifest asks for is found without a guess."""
_NAMES_ARE_UTF8 = 0x800
_LONGEST_PATH = 300


class Member(NamedTuple):
    size: int
    checksum: int
    """Zero in a folder, where it would take reading the file."""
    read: Callable[[int], bytes]
    """Gives at most so many bytes."""


Listing = list[tuple[str | bytes, Member]]
"""A name is bytes if its encoding is unknown."""


class Source:
    """The files beside the manifest and below it, however many folders wrap them."""

    def __init__(self, name: str, listing: Listing) -> None:
        self._members: dict[str, Member | None] = {}
        """None where two files have the same name but for its case."""
        is_mixed = any(isinstance(each, bytes) for each, _ in listing)
        roots = [self._file_under(code, listing) for code in (_CODE_PAGES if is_mixed else _CODE_PAGES[:1])]
        if not self._members:
            raise Faulty([Flaw("several_packs" if any(roots) else "no_manifest").at(name)])

    def _file_under(self, code_page: str, listing: Listing) -> set[str]:
        """File every name as that code page reads it. Returns the uppermost folders with a manifest."""
        named = [(_read_name(name, code_page), member) for name, member in listing]
        named = [(name, member) for name, member in named if not any(map(is_clutter, name.split("/")))]
        found = [re.fullmatch(rf"(|.*/){re.escape(MANIFEST)}(\.txt)?", name) for name, _ in named]
        folders = {each[1] for each in found if each}
        roots = {each for each in folders if each.count("/") == min(other.count("/") for other in folders)}
        if len(roots) == 1:
            (root,) = roots
            here: dict[str, Member | None] = {}
            for name, member in named:
                if name.startswith(root):
                    here[name.removeprefix(root)] = None if name.removeprefix(root) in here else member
            self._members = here | self._members
        return roots

    def find(self, typed: str) -> tuple[str, Member]:
        """The file, and the path that it has in an installed pack. Raises `Flaw`."""
        if UNSAFE.search(typed.replace("\\", "/")):
            raise Flaw("outside", path=typed)
        path = filed_as(typed)
        # Windows hides a file's suffix, so people type it a second time.
        for name in (path, f"{path}.{path.rpartition('.')[2]}"):
            if name in self._members:
                if member := self._members[name]:
                    return path, member
                raise Flaw("file_twice", path=typed)
        if meant := nearest(path, self._members):
            raise Flaw("misnamed_file", path=typed, meant=meant)
        raise Flaw("no_file", path=typed)


def filed_as(path: str) -> str:
    """A path without the case, slashes and accents' spelling in which systems differ."""
    parts = unicodedata.normalize("NFC", path[:_LONGEST_PATH].casefold()).replace("\\", "/").split("/")
    return "/".join(part for part in parts if part not in ("", "."))


@contextlib.contextmanager
def opened(path: Path) -> Iterator[Source]:
    """Raises `Faulty`, or plain `Refused` if the system cannot read `path`."""
    with contextlib.ExitStack() as stack:
        try:
            if path.is_dir():
                listing = _folder_listing(path)
            else:
                listing = _zip_listing(stack.enter_context(_open_zip(path)))
        except Flaw as flaw:
            raise Faulty([flaw.at(path.name)]) from None
        except OSError as error:
            raise cannot_read(path, error) from error
        yield Source(path.name or str(path), listing)


def _read_name(name: str | bytes, code_page: str) -> str:
    return filed_as(name if isinstance(name, str) else name.decode(code_page, "replace"))


def _folder_listing(folder: Path) -> Listing:
    def read(name: str, path: Path, size: int) -> bytes:
        try:
            with path.open("rb") as file:
                return file.read(size)
        except OSError as error:
            raise Flaw("unreadable", cause=cannot_read(Path(name), error).reason) from None

    return [
        (
            # Unzipping on Linux leaves a name from Windows as the bytes that it was.
            os.fsencode(name) if re.search("[\udc80-\udcff]", name) else name,
            Member(entry.stat().st_size, 0, partial(read, name, Path(entry))),
        )
        for name, entry in files_in(folder)
    ]


def _open_zip(path: Path) -> zipfile.ZipFile:
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise Flaw("not_zip")
    if status.st_size > ZIP_MEGABYTES * MEGABYTE:
        raise Flaw("huge_zip", megabytes=ZIP_MEGABYTES)
    path.open("rb").close()  # so that a file which may not be read is not called damaged
    try:
        if (listing_bytes(path) or 0) > MOST_FILES * _LONGEST_PATH * 2:
            raise Flaw("many_files", most=MOST_FILES)
        return zipfile.ZipFile(path)
    except BROKEN:
        raise Flaw("not_zip") from None


def _zip_listing(archive: zipfile.ZipFile) -> Listing:
    members = archive.infolist()
    if len(members) > MOST_FILES:
        raise Flaw("many_files", most=MOST_FILES)
    if sum(member.file_size for member in members) > ZIP_MEGABYTES * MEGABYTE:
        raise Flaw("huge_zip", megabytes=ZIP_MEGABYTES)
    listing: Listing = []
    for member in members:
        name = member.orig_filename
        if UNSAFE.search(name.replace("\\", "/")):
            raise Flaw("climbs", path=name)
        if stat.S_ISLNK(member.external_attr >> 16):
            raise Faulty([Flaw("link").at(name)])
        if member.flag_bits & ENCRYPTED:
            raise Flaw("encrypted")
        if not name.endswith("/"):
            is_known = name.isascii() or member.flag_bits & _NAMES_ARE_UTF8
            found = Member(member.file_size, member.CRC, partial(_unpack, archive, member))
            listing.append((name if is_known else name.encode("cp437"), found))
    return listing


def _unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo, size: int) -> bytes:
    # Other methods unpack in steps of unlimited size, so memory could not be bounded.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Flaw("compression")
    try:
        with archive.open(member) as file:
            return file.read(size)
    except BROKEN:
        raise Flaw("damaged_zip", path=member.filename) from None
