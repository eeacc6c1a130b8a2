"""A set of cards as CSV: read as spreadsheets really save it, and written so that text stays text."""

import csv
import functools
import io
import re
from collections.abc import Collection, Iterable, Iterator
from typing import Any

from fangcun.kernel.messages import Message, Refused, message
from fangcun.sidegames.thunderstone.content.difficulties import BUILT_IN_CARDS
from fangcun.sidegames.thunderstone.rules.card_set import (
    MOST_CARDS,
    BadCard,
    flaws_of_cards,
    flaws_of_the_whole,
)
from fangcun.sidegames.thunderstone.rules.cards import Card
from fangcun.sidegames.thunderstone.sheets.cells import COLUMNS, is_blank, plain, read_cell, write_cell
from fangcun.text.spreadsheet import csv_text

MOST_BYTES = 2**20
MOST_STORED_BYTES = 4 * MOST_BYTES
"""A set is stored as UTF-8, which takes up to three bytes for one, and with every column."""
MOST_FLAWS = 8
_DELIMITERS = ",;\t"
_TITLE_ROWS = 50
_LIKE_A_HEADER = 4
"""A row with this many known headings was meant as the header, even without `id` or `type`."""
_BY_LETTERS = {column.replace("_", ""): column for column in COLUMNS}
_REMARKS = ("note", "notes", "comment", "comments", "remark", "remarks", "備註", "备注")

Row = tuple[int, list[str]]
"""A row's number, as a spreadsheet counts, and its cells."""
Flaw = tuple[int, Message]
"""A flaw's row number (0 if it belongs to no row) and the message that describes it."""


@functools.cache
def built_in() -> tuple[Card, ...]:
    return read_sheet(BUILT_IN_CARDS.read_text("utf-8"))


def read_sheet(text: str, *, clean_names: bool = True, most_flaws: int = MOST_FLAWS) -> tuple[Card, ...]:
    """Raises `Refused` with the row, the column and the cause of each of the first flaws.

    A set that is already stored is read without `clean_names`, since version 0.1 accepted invisible names.
    """
    header, body = _split(text)
    columns = _columns(header)
    rows = [row for row in body if not all(map(is_blank, row[1]))]
    if len(rows) > MOST_CARDS:
        raise Refused("thunderstone.sheet.too_many", most=MOST_CARDS)
    flaws: list[Flaw] = []
    read = [(row[0], card) for row in rows if (card := _card(row, columns, flaws, clean_names))]
    cards, numbers = tuple(card for _, card in read), {id(card): number for number, card in read}
    flaws += _placed([*flaws_of_cards(cards), *_unknown_pictures(cards)], numbers, columns.values())
    # A card that could not be read would only be reported again, as missing from the whole.
    _refuse(flaws or _placed(flaws_of_the_whole(cards), numbers, columns.values()), most_flaws)
    return cards


def sheet_rows(cards: Iterable[Card]) -> list[list[str]]:
    return [list(COLUMNS), *([write_cell(column, card) for column in COLUMNS] for card in cards)]


def write_sheet(cards: Iterable[Card]) -> str:
    return csv_text(sheet_rows(cards))


def _flaw(row: int, column: str, cause: Message) -> Flaw:
    return row, message("thunderstone.sheet.at", row=row, column=column, cause=cause)


def _placed(flaws: Iterable[Refused], rows: dict[int, int], headings: Collection[str | None]) -> list[Flaw]:
    """Give each flaw its row number. `rows` is keyed by `id(card)`, since two rows may be equal.

    The flaws that come of a column being left out are told as one.
    """
    placed: list[Flaw] = []
    missing: dict[str, int] = {}
    for flaw in flaws:
        if not isinstance(flaw, BadCard):
            placed.append((0, flaw.reason))
        elif flaw.column in headings or (flaw.column == "name_en" and "name_zh" in headings):
            column = flaw.column if flaw.column in headings else "name_zh"
            placed.append(_flaw(rows[id(flaw.card)], column, flaw.cause))
        else:
            missing.setdefault(flaw.column, rows[id(flaw.card)])
    told = [message("thunderstone.sheet.no_column", column=name, row=row) for name, row in missing.items()]
    return [*((0, line) for line in told), *placed]


def _refuse(flaws: list[Flaw], most: int = MOST_FLAWS) -> None:
    """If there are flaws, raise `Refused` with a line for each, from the top of the sheet down."""
    lines = [line for _, line in sorted(flaws, key=lambda flaw: flaw[0])]
    if len(lines) > most:
        lines[most:] = [message("thunderstone.sheet.more", count=len(lines) - most)]
    if lines:
        told = functools.reduce(lambda a, b: message("thunderstone.sheet.lines", first=a, second=b), lines)
        raise Refused(told.key, **told.args)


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
    refusal = Refused("thunderstone.sheet.no_header")
    for delimiter in _DELIMITERS:
        for number, cells in _rows(text, delimiter, strict=False):
            if number > _TITLE_ROWS:
                break
            named = set(map(_letters, cells))
            lacking = {"id", "type"} - named
            if len(lacking) == 1 and len(named & _BY_LETTERS.keys()) >= _LIKE_A_HEADER:
                refusal = Refused("thunderstone.sheet.no_column", column=min(lacking), row=number + 1)
            if not lacking:
                return (number, cells), (
                    row for row in _rows(text, delimiter, strict=True) if row[0] > number
                )
    raise refusal


def _letters(cell: str) -> str:
    return re.sub(r"[\W_]", "", plain(cell))


def _columns(header: Row) -> dict[int, str | None]:
    """The name of each column by its index. None marks a column of remarks, which is skipped."""
    number, cells = header
    columns: dict[int, str | None] = {}
    flaws = []
    for index, cell in enumerate(cells):
        name = _letters(cell)
        if name in _REMARKS:
            columns[index] = None
        elif name in _BY_LETTERS:
            if _BY_LETTERS[name] in columns.values():
                cause = message("thunderstone.flaw.twice", value=_BY_LETTERS[name])
                flaws.append(_flaw(number, _letter(index), cause))
            columns[index] = _BY_LETTERS[name]
        elif name:
            cause = message("thunderstone.flaw.one_of", value=plain(cell)[:30], choices=", ".join(COLUMNS))
            flaws.append(_flaw(number, _letter(index), cause))
    _refuse(flaws)
    return columns


def _letter(index: int) -> str:
    """The name that a spreadsheet gives a column."""
    return (_letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def _card(row: Row, columns: dict[int, str | None], flaws: list[Flaw], clean_names: bool) -> Card | None:
    """The card in a row. If the row is faulty, add to `flaws` and return None."""
    number, cells = row
    for index, cell in enumerate(cells):
        if index not in columns and not is_blank(cell):
            # Its cells have probably slipped, so what else is wrong with them says nothing.
            flaws.append(_flaw(number, _letter(index), Message("thunderstone.flaw.no_heading")))
            return None
    fields: dict[str, Any] = {}
    before = len(flaws)
    for index, column in columns.items():
        if column:
            try:
                fields |= read_cell(column, cells[index] if index < len(cells) else "", clean_names)
            except Refused as flaw:
                flaws.append(_flaw(number, column, flaw.reason))
    return Card(**fields) if len(flaws) == before else None


def _unknown_pictures(cards: Iterable[Card]) -> Iterator[BadCard]:
    for card in cards:
        if card.picture and all(card.picture != known.id for known in built_in()):
            yield BadCard(card, "picture", "thunderstone.flaw.picture", value=card.picture)
