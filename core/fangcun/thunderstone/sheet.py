"""A set of cards as CSV: read as spreadsheets really save it, and written so that text stays text."""

import csv
import functools
import io
import re
from collections.abc import Iterable, Iterator
from typing import Any

from fangcun.content.sources import FOLDER
from fangcun.kernel.messages import Message, Refused, message
from fangcun.kernel.spreadsheet import csv_text
from fangcun.thunderstone.card_set import MOST_CARDS, BadCard, check_set
from fangcun.thunderstone.cards import Card
from fangcun.thunderstone.cells import COLUMNS, plain, read_cell, write_cell
from fangcun.thunderstone.decoding import decode

MOST_BYTES = 2**20
_DELIMITERS = ",;\t"
_TITLE_ROWS = 50
_BY_LETTERS = {column.replace("_", ""): column for column in COLUMNS}
_REMARKS = ("note", "notes", "comment", "comments", "remark", "remarks", "備註", "备注")

Row = tuple[int, list[str]]
"""Its number as a spreadsheet counts, and its cells."""


@functools.cache
def built_in() -> tuple[Card, ...]:
    return read_sheet((FOLDER / "thunderstone_cards.csv").read_bytes())


def read_sheet(data: bytes) -> tuple[Card, ...]:
    """Raises `Refused` with the row, the column and the cause of the first flaw."""
    if len(data) > MOST_BYTES:
        raise Refused("thunderstone.sheet.too_large")
    header, body = _split(decode(data))
    columns = _columns(header)
    rows = [row for row in body if any(map(plain, row[1]))]
    if len(rows) > MOST_CARDS:
        raise Refused("thunderstone.sheet.too_many", most=MOST_CARDS)
    cards = tuple(_card(row, columns) for row in rows)
    try:
        check_set(cards)
        _check_pictures(cards)
    except BadCard as flaw:
        number = next(row[0] for row, card in zip(rows, cards, strict=True) if card is flaw.card)
        raise _flaw(number, flaw.column, flaw.cause) from None
    return cards


def sheet_rows(cards: Iterable[Card]) -> list[list[str]]:
    return [list(COLUMNS), *([write_cell(column, card) for column in COLUMNS] for card in cards)]


def write_sheet(cards: Iterable[Card]) -> str:
    return csv_text(sheet_rows(cards))


def _flaw(row: int, column: str, cause: Message) -> Refused:
    return Refused("thunderstone.sheet.at", row=row, column=column, cause=cause)


def _rows(text: str, delimiter: str, *, strict: bool) -> Iterator[Row]:
    if strict:  # spaces between a closing quote and the next cell are harmless, but the reader would object
        text = re.sub(rf'(?<=[^"]") +(?={delimiter}|\r|\n|$)', "", text)
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=strict
    )
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            yield number, cells
    except csv.Error:
        if strict:
            raise Refused("thunderstone.sheet.quote", row=number + 1) from None


def _split(text: str) -> tuple[Row, Iterator[Row]]:
    """The header is the first row that names both `id` and `type`, and it shows which delimiter is in use."""
    for delimiter in _DELIMITERS:
        for number, cells in _rows(text, delimiter, strict=False):
            if number > _TITLE_ROWS:
                break
            if {"id", "type"} <= set(map(_letters, cells)):
                return (number, cells), (
                    row for row in _rows(text, delimiter, strict=True) if row[0] > number
                )
    raise Refused("thunderstone.sheet.no_header")


def _letters(cell: str) -> str:
    return re.sub(r"[\W_]", "", plain(cell))


def _columns(header: Row) -> dict[int, str | None]:
    """By position. None is a column of remarks, which is skipped."""
    number, cells = header
    columns: dict[int, str | None] = {}
    for index, cell in enumerate(cells):
        name = _letters(cell)
        if name in _REMARKS:
            columns[index] = None
        elif name in _BY_LETTERS:
            if _BY_LETTERS[name] in columns.values():
                raise _flaw(
                    number, _letter(index), message("thunderstone.flaw.twice", value=_BY_LETTERS[name])
                )
            columns[index] = _BY_LETTERS[name]
        elif name:
            cause = message("thunderstone.flaw.one_of", value=plain(cell)[:30], choices=", ".join(COLUMNS))
            raise _flaw(number, _letter(index), cause)
    return columns


def _letter(index: int) -> str:
    """The name that a spreadsheet gives a column."""
    return (_letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def _card(row: Row, columns: dict[int, str | None]) -> Card:
    number, cells = row
    fields: dict[str, Any] = {}
    for index, cell in enumerate(cells):
        if index not in columns and plain(cell):
            raise _flaw(number, _letter(index), Message("thunderstone.flaw.no_heading"))
    for index, column in columns.items():
        if column:
            try:
                fields |= read_cell(column, cells[index] if index < len(cells) else "")
            except Refused as flaw:
                raise _flaw(number, column, flaw.reason) from None
    return Card(**fields)


def _check_pictures(cards: Iterable[Card]) -> None:
    for card in cards:
        if card.picture and all(card.picture != known.id for known in built_in()):
            raise BadCard(card, "picture", "thunderstone.flaw.picture", value=card.picture)
