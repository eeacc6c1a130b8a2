import csv
import io

import msgspec
import pytest

from fangcun import Refused
from fangcun.sidegames.thunderstone.rules.card_set import families
from fangcun.sidegames.thunderstone.rules.cards import is_village
from fangcun.sidegames.thunderstone.sheets.cells import COLUMNS
from fangcun.sidegames.thunderstone.sheets.importing import import_sheet
from fangcun.sidegames.thunderstone.sheets.sheet import built_in, write_sheet
from fangcun.text.catalog import simplify
from fangcun.text.translator import Translator

CLEAN = write_sheet(built_in())
ACCENTS = "a" + "\u0301" * 60_000 + "\u0316" * 60_000
"""Normalising it would take minutes."""
ROWS = list(csv.reader(io.StringIO(CLEAN)))
NO_BOSSES = [row for row in ROWS if row[1] != "boss"]


def written(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def read_sheet(data):
    reading = import_sheet(data)
    if reading.refusal:
        raise reading.refusal
    return reading.cards


def complaint(data):
    with pytest.raises(Refused) as caught:
        read_sheet(data)
    return Translator("en").say(caught.value.reason)


def test_the_built_in_set_is_full_and_in_both_languages():
    cards = built_in()
    assert (len(families(cards, "hero")), len(families(cards, "monster"))) == (12, 12)
    assert (sum(map(is_village, cards)), sum(card.type == "boss" for card in cards)) == (32, 12)
    assert all(card.name_zh and card.name_en and card.text_zh and card.text_en for card in cards)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp950", "gbk"]
)
@pytest.mark.parametrize(("delimiter", "line_end"), [(",", "\r\n"), (";", "\n"), ("\t", "\r")])
def test_a_sheet_reads_the_same_however_it_was_saved(encoding, delimiter, line_end):
    assert (
        read_sheet(written(ROWS, delimiter=delimiter, lineterminator=line_end).encode(encoding)) == built_in()
    )


def test_a_column_of_remarks_is_skipped():
    rows = [[*ROWS[0], "Remarks"], *([*row, "too strong?"] for row in ROWS[1:])]
    assert read_sheet(written(rows).encode()) == built_in()


def test_simplified_chinese_in_gbk_is_not_taken_for_big5():
    text = written([list(map(simplify, row)) for row in ROWS])
    assert read_sheet(text.encode("gbk")) == read_sheet(text.encode()) != built_in()


def test_titles_spaces_empty_rows_and_the_order_and_case_of_headings_change_nothing():
    header = [name.upper().replace("_", " ") for name in ROWS[0]]
    rows = [["My cards; second try"], [], header, [""] * 5, *ROWS[1:9], [], *ROWS[9:], [" "]]
    assert (
        read_sheet(written([["", *(f" {c}\u00a0" for c in row[::-1])] for row in rows]).encode())
        == built_in()
    )


@pytest.mark.parametrize(
    ("card", "column", "value", "cause"),
    [
        ("dagger", "cost", "three", "not a whole number"),
        ("dagger", "cost", "1,000", "not a whole number"),
        ("dagger", "cost", "-1", "not a whole number"),
        ("dagger", "copies", "", "needs a value"),
        ("dagger", "type", "sword", "not one of"),
        ("dagger", "effects", "drow 1", '"drow" is not one of'),
        ("dagger", "effects", "draw", "needs a number"),
        ("dagger", "effects", "gloom", "cannot have gloom"),
        ("dagger", "name_en", "x" * 41, "longer than 40"),
        ("dagger", "name_en", "\u3164\u2060", "only invisible characters"),
        *(
            ("dagger", column, ACCENTS, "longer than")
            for column in ("id", "type", "name_en", "text_en", "effects")
        ),
        ("dagger", "picture", "../x", "not the id of a built-in card"),
        ("torch", "id", "dagger", "appears twice"),
        ("gatewarden_3", "level", "2", "one row for each"),
        ("dust_moth", "health", "", "needs a value"),
        ("dust_moth", "copies", "19", "27 copies"),
    ],
    ids=lambda value: value[:20],
)
def test_a_flaw_is_named_by_row_column_and_cause(card, column, value, cause):
    rows = [["A title"], *map(list, ROWS)]
    number = [row[0] for row in rows].index(card)
    rows[number][COLUMNS.index(column)] = value
    said = complaint(written(rows).encode())
    assert said.startswith(f"Row {number + 1}, column {column}: ")
    assert cause in said


def spoiled(*changes):
    rows = list(map(list, ROWS))
    for number, column, value in changes:
        rows[number - 1][COLUMNS.index(column)] = value
    return complaint(written(rows).encode()).splitlines()


def test_flaws_of_cells_and_of_cards_are_listed_together_from_the_top():
    lines = spoiled((9, "cost", "x"), (9, "gold", "y"), (3, "effects", "gloom"), (4, "picture", "nobody"))
    assert [line.split(":")[0] for line in lines] == [
        "Row 3, column effects",
        "Row 4, column picture",
        "Row 9, column cost",
        "Row 9, column gold",
    ]


def without(*columns):
    places = [place for place, column in enumerate(COLUMNS) if column not in columns]
    return written([[row[place] for place in places] for row in ROWS]).encode()


@pytest.mark.parametrize("column", ["id", "type", "copies", "family", "level", "health"])
def test_a_missing_column_is_named_once(column):
    (line,) = complaint(without(column)).splitlines()
    assert line.startswith(f"The sheet has no column {column}.")


def test_one_column_of_names_is_enough_and_none_is_told_once():
    assert [card.name_zh for card in read_sheet(without("name_en"))] == [card.name_zh for card in built_in()]
    assert complaint(without("name_en", "name_zh")) == (
        "The sheet has no column name_en. The first card to need it is in row 2."
    )


def test_flaws_past_the_first_eight_are_counted():
    lines = spoiled(*((number, "cost", "x") for number in range(2, 22)))
    assert (len(lines), lines[-2][:6], lines[-1]) == (9, "Row 9,", "There are 12 more.")


def test_every_bad_heading_and_everything_that_the_set_lacks_is_listed():
    assert len(complaint(b"id,type,atack,glod").splitlines()) == 2
    lacking = [row for row in NO_BOSSES if row[0] != "torch"]
    torch, bosses = complaint(written(lacking).encode()).splitlines()
    assert "no torch" in torch
    assert "Too few bosses" in bosses


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "header"),
        (b"PK\x03\x04", "workbook"),
        (b'id,type\n"x,item\ny,item', "Row 2: a quotation mark"),
        (b"id,type,atack", 'Row 1, column C: "atack"'),
        (b"id,type\nx,item,3", "Row 2, column C: this cell has no heading"),
        (b"id,type\n" + b"x,item\n" * 2001, "at most 2000"),
        (b" " * (2**20 + 1), "larger than 1 MB"),
        (written(NO_BOSSES).encode(), "Too few bosses"),
    ],
    ids=range(8),
)
def test_a_file_that_is_no_set_is_refused_with_the_cause(data, cause):
    assert cause in complaint(data)


@pytest.mark.parametrize("text", ["=1+1", "+2 attack", "-", "@home", "'=x", "1/2", "007"])
def test_text_that_a_spreadsheet_would_work_out_is_exported_as_text_and_read_back(text):
    cards = (msgspec.structs.replace(built_in()[0], name_en=text), *built_in()[1:])
    sheet = write_sheet(cards)
    assert next(csv.DictReader(io.StringIO(sheet)))["name_en"] == f"'{text}"
    assert read_sheet(sheet.encode()) == cards
