"""A pack's translation of the game: a sheet with a row for each text."""

import csv
import io
import itertools
import re
import zlib
from collections.abc import Callable, Iterator
from typing import NamedTuple

from fangcun.content.packs.faults import Faults, Faulty, Flaw
from fangcun.content.packs.fields import Fields, Kind
from fangcun.content.packs.manifest import plain
from fangcun.content.packs.words import harmless, language_tag
from fangcun.text.spreadsheet import unguarded
from fangcun.text.translation import Translation, spaced, unmatched_blanks

MOST_ROWS = 20_000
LONGEST_TEXT = 4000

_DELIMITERS = ",;\t"
_TITLE_ROWS = 50
_MARKUP = re.compile(r"<[a-zA-Z/!?]")


class TextRow(NamedTuple):
    """Its fields are the sheet's headings."""

    english: str
    translation: str
    chinese: str = ""
    where: str = ""


class PackLanguage(NamedTuple):
    tag: str
    name: str
    """In the language itself."""
    load: Callable[[], Translation] | None


def _read(fields: Fields) -> PackLanguage:
    tag = language_tag(fields.id)
    if fields.id and tag is None:
        fields.fault("", "language", key=fields.id)
    sheet = fields.sheet("sheet", lambda path, text: read_translation(tag or "", path, text))
    return PackLanguage(tag or "", fields.words("name", 30).first, sheet)


TRANSLATION = Kind("translation", _read, most=5)


def read_translation(tag: str, path: str, text: str) -> Translation:
    """Raises `Faulty`. A row whose English the game no longer has does no harm, and is never shown."""
    faults, texts = Faults(), dict[str, dict[str, str]]()
    for number, row in text_rows(path, text):
        try:
            if translated := _checked(row):
                texts.setdefault(spaced(row.english), {})[spaced(row.chinese)] = translated
        except Flaw as flaw:
            faults.add(flaw.at(path, number))
    faults.refuse_if_any()
    return Translation(tag, texts, zlib.crc32(text.encode()))


def text_rows(path: str, text: str) -> Iterator[tuple[int, TextRow]]:
    """Each row under the headings, with its number as a spreadsheet counts. Raises `Faulty`."""
    for delimiter in _DELIMITERS:
        rows = _cells(path, text, delimiter)
        for _, cells in itertools.islice(rows, _TITLE_ROWS):
            headings = [plain(cell) for cell in cells[:_TITLE_ROWS]]
            if {"english", "translation"} <= {*headings}:
                return _under(path, headings, rows)
    raise Faulty([Flaw("no_headings").at(path, 1)])


def _cells(path: str, text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    number = 0
    try:
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
        for number, cells in enumerate(reader, 1):
            if number > MOST_ROWS:
                raise Faulty([Flaw("many_texts", count=MOST_ROWS).at(path, number)])
            yield number, cells
    except csv.Error:
        raise Faulty([Flaw("open_quote").at(path, number + 1)]) from None


def _under(
    path: str, headings: list[str], rows: Iterator[tuple[int, list[str]]]
) -> Iterator[tuple[int, TextRow]]:
    places = [headings.index(name) if name in headings else None for name in TextRow._fields]
    for number, cells in rows:
        if any(cell.strip() for cell in cells[len(headings) :]):
            raise Faulty([Flaw("slipped").at(path, number)])
        picked = (cells[place] if place is not None and place < len(cells) else "" for place in places)
        yield number, TextRow(*map(unguarded, picked))


def _checked(row: TextRow) -> str:
    most = min(LONGEST_TEXT, 100 + 4 * len(row.english))
    if len(row.translation) > most:
        raise Flaw("too_long", key="translation", count=len(row.translation), most=most)
    lines = filter(None, (harmless(line).strip() for line in row.translation.splitlines()))
    text = ("\n" if "\n" in row.english else " ").join(lines)
    if not text:
        return ""
    if not row.english.strip():
        raise Flaw("no_english")
    # The tray and the system's dialogs would draw it.
    if _MARKUP.search(text):
        raise Flaw("markup")
    made_up, left_out = unmatched_blanks(row.english, text)
    if made_up:
        raise Flaw("made_up_blank", value=made_up[0])
    if left_out:
        raise Flaw("lost_blank", value=left_out[0])
    return text
