"""Reads members of a zip file from outside, into memory only, and refuses a hostile or huge one quickly."""

import contextlib
import re
import stat
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

from fangcun.kernel.messages import Refused, excerpt
from fangcun.storage.document import Damaged
from fangcun.storage.files import read_at_most

MOST_MEGABYTES = 200
"""The limit on the size of the file, and on the total size of its members once unpacked."""
MOST_MEMBERS = 200

_MEGABYTE = 2**20
_MOST_DIRECTORY_BYTES = MOST_MEMBERS * 1024
ENCRYPTED = 0x41
UNSAFE = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.(/|$)")
BROKEN = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError, OverflowError)


class Members:
    """The files of one folder of a zip file, by their names in lower case."""

    def __init__(self, archive: zipfile.ZipFile, members: dict[str, zipfile.ZipInfo]) -> None:
        self._archive, self._members = archive, members
        self.names = members.keys()

    def read(self, name: str, megabytes: int) -> bytes | None:
        """None if there is no such member."""
        member = self._members.get(name)
        if member is None:
            return None
        if member.file_size > megabytes * _MEGABYTE:
            raise Damaged("archive.flaw.member_too_large", name=name, megabytes=megabytes)
        # Other compression methods unpack in steps of unlimited size, so memory could not be bounded.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Damaged("archive.flaw.compression", name=name)
        try:
            with self._archive.open(member) as file:
                # With a size, so that a member that understates its own is not unpacked whole.
                return file.read(member.file_size + 1)
        except BROKEN:
            raise Damaged("archive.flaw.member_damaged", name=name) from None


def is_zip(path: Path) -> bool:
    """Whether `path` is a zip file.

    A pipe can be read only once, so it is not examined and counts as a bare save.
    """
    return path.is_file() and read_at_most(path, 2) == b"PK"


@contextlib.contextmanager
def opened_zip(path: Path, *, beside: str) -> Iterator[Members]:
    """The members in the folder that holds the file `beside`. Any refusal from within names `path`."""
    try:
        with _open(path) as archive:
            yield Members(archive, _folder_of(beside, _files(archive)))
    except Refused as flaw:
        raise type(flaw)("storage.unreadable", path=str(path), cause=flaw.reason) from flaw


def listing_bytes(path: Path) -> int | None:
    """The size of a zip file's list of members, or None if the file has no proper end.

    ZipFile reads that list as it opens, which takes seconds for a million. It has no public way to learn the
    size first.
    """
    with path.open("rb") as file:
        end = zipfile._EndRecData(file)  # type: ignore[attr-defined]
    return int(end[zipfile._ECD_SIZE]) if end else None  # type: ignore[attr-defined]


def _open(path: Path) -> zipfile.ZipFile:
    try:
        if path.stat().st_size > MOST_MEGABYTES * _MEGABYTE:
            raise Damaged("storage.flaw.too_large", megabytes=MOST_MEGABYTES)
        listing = listing_bytes(path)
        if listing is None:
            raise Damaged("storage.flaw.cut_short")
        if listing > _MOST_DIRECTORY_BYTES:
            raise Damaged("archive.flaw.many_members", most=MOST_MEMBERS)
        return zipfile.ZipFile(path)
    except BROKEN:
        raise Damaged("archive.flaw.damaged") from None


def _files(archive: zipfile.ZipFile) -> list[tuple[str, zipfile.ZipInfo]]:
    members = archive.infolist()
    if len(members) > MOST_MEMBERS:
        raise Damaged("archive.flaw.many_members", most=MOST_MEMBERS)
    if sum(member.file_size for member in members) > MOST_MEGABYTES * _MEGABYTE:
        raise Damaged("archive.flaw.unpacks_too_large", megabytes=MOST_MEGABYTES)
    files = []
    for member in members:
        name, shown = member.filename.replace("\\", "/").lower(), excerpt(member.filename, 80)
        if UNSAFE.search(name):
            raise Damaged("archive.flaw.unsafe_name", name=shown)
        if stat.S_ISLNK(member.external_attr >> 16):
            raise Damaged("archive.flaw.link", name=shown)
        if member.flag_bits & ENCRYPTED:
            raise Damaged("archive.flaw.encrypted")
        if not name.endswith("/") and "__macosx" not in name.split("/"):
            files.append((name, member))
    return files


def _folder_of(wanted: str, files: list[tuple[str, zipfile.ZipInfo]]) -> dict[str, zipfile.ZipInfo]:
    folders = {name.rpartition("/")[0] for name, _ in files if name.rpartition("/")[2] == wanted}
    if len(folders) != 1:
        raise Damaged("archive.flaw.several" if folders else "archive.flaw.missing", name=wanted)
    found: dict[str, zipfile.ZipInfo] = {}
    for name, member in files:
        folder, _, own_name = name.rpartition("/")
        if folder in folders and found.setdefault(own_name, member) is not member:
            raise Damaged("archive.flaw.several", name=excerpt(own_name, 80))
    return found
