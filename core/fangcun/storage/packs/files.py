"""Reads and checks the pictures and sheets that a pack's rows name, within the limits of the whole pack."""

import codecs
import functools
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from fangcun.content.packs import limits
from fangcun.content.packs.faults import Faults, Faulty, Flaw
from fangcun.content.packs.fields import SheetReader
from fangcun.content.packs.pictures import Picture, picture_key
from fangcun.kernel.messages import Message, Refused, excerpt, message
from fangcun.sidegames.thunderstone.sheets.decoding import decode, detect
from fangcun.storage.packs import png
from fangcun.storage.packs.sources import Member, Source, opened

T = TypeVar("T")


class PackFiles:
    """Reads every file whole, and keeps a clean copy of each."""

    def __init__(self, source: Source, faults: Faults) -> None:
        self.pack = ""
        """The pack's id, once it is known."""
        self.pictures: dict[str, Picture] = {}
        self.clean: dict[str, bytes] = {}
        """By path: pictures rebuilt from their pixels, and text as UTF-8."""
        self.notes: list[Message] = []
        """What the author should look at, though it may well be right."""
        self._source, self._faults = source, faults
        self._bytes = self._pixels = 0
        self._flawed: dict[str, Flaw] = {}

    def picture(self, path: str) -> Picture:
        name, member = self._source.find(path)
        if name in self._flawed:
            raise self._flawed[name]
        if name not in self.pictures:
            try:
                self._count(member.size, path, limits.FILE_BYTES)
                header = png.header_of(member.read(png.HEADER_BYTES), path)
                self._pixels += header.width * header.height
                if self._pixels > limits.MOST_PIXELS_IN_ALL:
                    raise Flaw("many_pixels", count=limits.MOST_PIXELS_IN_ALL)
                self._keep_picture(name, member, path)
            except Flaw as flaw:
                self._flawed[name] = flaw
                raise
            self.pictures[name] = Picture(picture_key(self.pack, name, member.checksum), *header[:2])
        return self.pictures[name]

    def sheet(self, path: str, read: SheetReader[T]) -> Callable[[], T] | None:
        try:
            held = read(path, self.text(path, limits.FILE_BYTES))
        except Faulty as faulty:
            for fault in faulty.faults:
                self._faults.add(fault)
            return None
        return lambda: held

    def text(self, path: str, most_bytes: int) -> str:
        name, member = self._source.find(path)
        self._count(member.size, path, most_bytes)
        text = self._decoded(member.read(member.size + 1), path)
        # With a BOM, so that a spreadsheet opens it rightly and the game never guesses again.
        self.clean[name] = text.encode("utf-8-sig")
        # The copy must keep to the limits too, and UTF-8 can be the longer.
        self._bytes -= member.size
        self._count(len(self.clean[name]), path, most_bytes)
        return text

    def _keep_picture(self, name: str, member: Member, path: str) -> None:
        self.clean[name] = png.rebuilt(member.read(member.size + 1), path)

    def _count(self, size: int, path: str, most_bytes: int) -> None:
        if size > most_bytes:
            raise Flaw("huge_file", path=path, count=most_bytes // 1024)
        self._bytes += size
        if self._bytes > limits.USED_MEGABYTES * limits.MEGABYTE:
            raise Flaw("huge_pack", megabytes=limits.USED_MEGABYTES)

    def _decoded(self, data: bytes, path: str) -> str:
        text, guess = decoded(data, path)
        if guess:
            sample = next((line for line in text.splitlines() if not line.isascii()), "")
            self.notes.append(
                message("packs.guessed", file=excerpt(path, 80), encoding=guess, sample=excerpt(sample, 60))
            )
        return text


def decoded(data: bytes, path: str) -> tuple[str, str | None]:
    """The text, and its encoding if that had to be guessed. Raises `Faulty`."""
    try:
        encoding, guess = ("utf-8", None) if data.startswith(codecs.BOM_UTF8) else detect(data)
        return decode(data, encoding), None if guess == "utf-8" else guess
    except Refused as refusal:
        row = refusal.reason.args.get("row")
        raise Faulty([Flaw("not_text").at(path, row if isinstance(row, int) else 0)]) from None


class InstalledFiles(PackFiles):
    """For the game's start. It reads only pictures' headers, and leaves sheets until they are wanted."""

    def __init__(self, source: Source, faults: Faults, place: Path) -> None:
        super().__init__(source, faults)
        self._place = place

    def sheet(self, path: str, read: SheetReader[T]) -> Callable[[], T]:
        self._source.find(path)
        return functools.partial(_read_later, self._place, path, read)

    def _keep_picture(self, name: str, member: Member, path: str) -> None:
        pass


def _read_later(place: Path, path: str, read: SheetReader[T]) -> T:
    """Raises `Refused`, since the installed copy may have been changed or removed by now."""
    with opened(place) as source:
        try:
            return read(path, PackFiles(source, Faults()).text(path, limits.FILE_BYTES))
        except Flaw as flaw:
            raise Faulty([flaw.at(place.name)]) from None
