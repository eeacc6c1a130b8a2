"""The handbook's chapters, one file each in `chapters/`. Only an open handbook imports this module."""

import msgspec

from fangcun.content.table import Record
from fangcun.kernel.content_files import documents
from fangcun.text.catalog import Text

Term = Text | str
"""A name: either text of its own, or the key of the message that the game's screens use for it."""


class Gloss(Record):
    """A lesser term, explained in a line."""

    term: Term
    zh: str
    en: str


class Entry(Record):
    id: str
    name: Term
    art: str
    text: Text
    """Each line is a paragraph. views/handbook/figures.py fills its placeholders."""
    glossary: list[Gloss] = []
    tables: list[str] = []
    """The names of tables from views/handbook/ to show with it."""
    see: list[str] = []
    screen: str | None = None
    """Where it is in the game, as `tab` or `tab/subject`, if that is not its chapter's first screen."""
    unlock: str | None = None


class Chapter(Record):
    id: str
    name: Term
    art: str
    screens: list[str]
    """The tabs from which the help key leads here."""
    entries: list[Entry] = msgspec.field(name="entry")


def _chapters() -> dict[str, Chapter]:
    chapters: dict[str, Chapter] = {}
    seen: set[str] = set()
    # The number in a file's name places the chapter, whichever package holds the file.
    for file, document in sorted(documents("chapters").items(), key=lambda each: each[0].rpartition("/")[2]):
        try:
            chapter = msgspec.convert(document, Chapter)
        except msgspec.ValidationError as error:
            raise ValueError(f"{file}: {error}") from error
        for entry in chapter.entries:
            if entry.id in seen:
                raise ValueError(f"{file}: the entry {entry.id} is defined twice")
            seen.add(entry.id)
        chapters[chapter.id] = chapter
    return chapters


CHAPTERS = _chapters()
ENTRIES = {entry.id: entry for chapter in CHAPTERS.values() for entry in chapter.entries}
CHAPTER_OF = {entry.id: chapter for chapter in CHAPTERS.values() for entry in chapter.entries}
