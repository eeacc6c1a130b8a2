"""Reads one section of a pack into a row, and notes each fault on the way."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from fangcun.content.packs.faults import Faults, Flaw, nearest
from fangcun.content.packs.manifest import Section, plain
from fangcun.content.packs.pictures import NO_PICTURE, Picture
from fangcun.content.packs.refs import LONGEST_ID, ROW_ID
from fangcun.content.packs.words import Words, harmless, language_tag
from fangcun.kernel.messages import Argument

R = TypeVar("R")
T = TypeVar("T")
Option = TypeVar("Option", bound=str)

SheetReader = Callable[[str, str], T]
"""Is given a sheet's path and its text. It raises `Faulty` for what is wrong."""

_WHOLE = re.compile(r"[+-]?[0-9]{1,9}")
_ROW_ID = re.compile(ROW_ID)


class Files(Protocol):
    """The files of one pack. Each method raises `Flaw` if the file will not do."""

    def picture(self, path: str) -> Picture: ...

    def sheet(self, path: str, read: SheetReader[T]) -> Callable[[], T] | None: ...


@dataclass(frozen=True, eq=False)
class Kind(Generic[R]):
    """A kind of row. `storage/packs/kinds.py` lists those that a pack may hold."""

    section: str
    read: "Callable[[Fields], R]"
    most: int
    has_id: bool = True
    """Rows without one are numbered."""


@dataclass(frozen=True)
class Origin:
    """What the rows of one pack, or of one of the game's own files, are read with."""

    pack: str
    faults: Faults
    files: Files | None
    """None for the game's own rows."""
    ids: Mapping[str, Collection[str]]
    """The ids of the pack's rows, by their kind's section."""


class Fields:
    """No method raises for a bad value: it notes the fault, and returns a stand-in."""

    def __init__(self, section: Section, origin: Origin) -> None:
        self.id = section.id
        self.own = origin.files is None
        self.ref = self.id if self.own else f"{origin.pack}/{self.id}"
        self.sound = True
        self._section, self._origin = section, origin
        self._asked: set[str] = set()

    def has(self, key: str) -> bool:
        return bool(self._take(key, required=False))

    def keys_under(self, key: str) -> list[str]:
        """The keys written as `key.something`."""
        return [each for each in self._section.values if each.startswith(f"{key}.")]

    def text(self, key: str, limit: int, default: str | None = None) -> str:
        text = harmless(self._take(key, required=default is None))
        if len(text) > limit:
            self.fault(key, "too_long", key=key, count=len(text), most=limit)
        return text[:limit] or default or ""

    def words(self, key: str, limit: int, required: bool = True) -> Words:
        """From `key`, `key.zh`, `key.en` and so on."""
        texts = {"": self.text(key, limit, "")}
        for each in self.keys_under(key):
            tag = language_tag(each.removeprefix(f"{key}."))
            text = self.text(each, limit, "")
            if tag is None:
                self.fault(each, "language", key=each)
            texts[tag or ""] = text
        words = Words({tag: text for tag, text in texts.items() if text})
        if required and not words:
            self.fault(key, "lacks", key=key, section=self._section.kind)
        return words

    def number(self, key: str, least: int, most: int, default: int | None = None) -> int:
        typed = plain(self._take(key, required=default is None))
        if _WHOLE.fullmatch(typed) and least <= int(typed) <= most:
            return int(typed)
        if typed:
            self.fault(key, "number", key=key, value=typed, least=least, most=most)
        return least if default is None else default

    def choice(self, key: str, options: Sequence[Option], default: Option | None = None) -> Option:
        typed = plain(self._take(key, required=default is None))
        if typed and typed not in options:
            self.fault(key, "choice", key=key, value=typed, choices=", ".join(options))
        return next((each for each in options if each == typed), default or options[0])

    def other_row(self, key: str, section: str) -> str | None:
        """The ref of the row of this pack that `key` names, if the key is there."""
        typed = plain(self._take(key, required=False))
        if typed and typed not in self._origin.ids.get(section, ()):
            self.fault(key, "no_row", section=section, value=typed)
        return f"{self._origin.pack}/{typed}" if typed else None

    def picture(self, key: str) -> Picture:
        return self._from_file(key, lambda files, path: files.picture(path)) or NO_PICTURE

    def sheet(self, key: str, read: SheetReader[T]) -> Callable[[], T] | None:
        """A function that gives what the sheet holds, so that the game's start need not read it."""
        return self._from_file(key, lambda files, path: files.sheet(path, read))

    def fault(self, key: str, name: str, /, **args: Argument) -> None:
        """Note the `Flaw` of this name on the line of `key` or, without one, of the section's heading."""
        self._note(key, Flaw(name, **args))

    def finish(self) -> None:
        """Note each key that nothing has asked for."""
        for key in self._section.values:
            if key not in self._asked:
                known = sorted(each for each in self._asked if "." not in each)
                stem, dot, rest = key.partition(".")
                if (meant := nearest(stem, known)) and meant != stem:
                    self.fault(key, "misspelt", value=key, meant=meant + dot + rest)
                else:
                    self.fault(key, "key", key=key, section=self._section.kind, choices=", ".join(known))

    def _take(self, key: str, *, required: bool) -> str:
        self._asked.add(key)
        value = self._section.values.get(key)
        if required and not (value and value.text):
            self.fault(key, "lacks", key=key, section=self._section.kind)
        return value.text if value else ""

    def _from_file(self, key: str, read: Callable[[Files, str], T]) -> T | None:
        files, path = self._origin.files, harmless(self._take(key, required=not self.own))
        try:
            return read(files, path) if files and path else None
        except Flaw as flaw:
            self._note(key, flaw)
            return None

    def _note(self, key: str, flaw: Flaw) -> None:
        self.sound = False
        line = self._section.values.get(key, self._section).line
        self._origin.faults.add(flaw.at(self._section.file, line))


def read_rows(kind: Kind[R], sections: Iterable[Section], origin: Origin) -> dict[str, R]:
    """The rows by their refs. Every row of the game's and of a pack's comes through here."""
    rows: dict[str, R] = {}
    for number, section in enumerate(sections, 1):
        fields = Fields(section if kind.has_id else section._replace(id=str(number)), origin)
        if number > kind.most and not fields.own:
            fields.fault("", "many_rows", section=kind.section, most=kind.most)
            break
        if not kind.has_id and section.id:
            fields.fault("", "needless_id", section=kind.section)
        elif not _ROW_ID.fullmatch(fields.id):
            fields.fault("", "row_id", section=kind.section, most=LONGEST_ID)
        elif fields.ref in rows:
            fields.fault("", "row_twice", section=kind.section, value=fields.id)
        rows[fields.ref] = kind.read(fields)
        fields.finish()
    return rows
