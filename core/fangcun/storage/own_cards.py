"""The player's own Thunderstone cards: a sheet beside the save, so that a large set never slows it."""

import codecs
from collections.abc import Iterable
from pathlib import Path

from fangcun.kernel.messages import Refused
from fangcun.sidegames.thunderstone.rules.cards import Card
from fangcun.sidegames.thunderstone.sheets.decoding import decode
from fangcun.sidegames.thunderstone.sheets.sheet import MOST_STORED_BYTES, read_sheet, sheet_rows
from fangcun.storage.files import make_folder, read_at_most, write_atomically
from fangcun.storage.migrations.card_sheets import encoding_in_format_1
from fangcun.text.spreadsheet import csv_file


def store_cards(path: Path, cards: Iterable[Card]) -> None:
    """As UTF-8 with a BOM, so that the encoding is never in doubt again."""
    make_folder(path.parent)
    write_atomically(path, csv_file(sheet_rows(cards)))


def stored_cards(path: Path) -> tuple[Card, ...]:
    data = read_at_most(path, MOST_STORED_BYTES + 1)
    if len(data) > MOST_STORED_BYTES:
        raise Refused("thunderstone.sheet.too_large")
    encoding = "utf-8" if data.startswith(codecs.BOM_UTF8) else encoding_in_format_1(data)
    return read_sheet(decode(data, encoding), clean_names=False)
