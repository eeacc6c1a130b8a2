"""The game's texts as a translator sees them: the sheet to fill in, and what in it no longer fits."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from fangcun.content.packs.faults import Faulty, Flaw
from fangcun.content.packs.limits import FILE_BYTES
from fangcun.content.packs.pack import Pack
from fangcun.content.packs.translations import TRANSLATION, TextRow, text_rows
from fangcun.kernel.content_files import documents, kinds
from fangcun.kernel.messages import Message, excerpt, message
from fangcun.sidegames.thunderstone.sheets.sheet import built_in
from fangcun.storage.files import read_if_present, write_atomically
from fangcun.storage.packs.files import decoded
from fangcun.text.catalog import texts
from fangcun.text.spreadsheet import csv_file, guarded
from fangcun.text.translation import spaced


class Written(NamedTuple):
    texts: int
    translated: int


def write_texts(path: Path) -> Written:
    """Write every text of the game. If the sheet exists, each translation in it is kept."""
    earlier = {_key(row): row for row in _earlier_rows(path) if row.translation.strip()}
    by_english = {english: row for (english, _), row in earlier.items()}
    rows: dict[tuple[str, str], TextRow] = {}
    for row in game_texts():
        done = earlier.get(_key(row)) or by_english.get(spaced(row.english))
        rows.setdefault(_key(row), row._replace(translation=done.translation if done else ""))
    kept = {(english, row.translation) for (english, _), row in rows.items()}
    outdated = [
        row._replace(where="outdated")
        for (english, _), row in earlier.items()
        if (english, row.translation) not in kept
    ]
    write_atomically(
        path, csv_file([TextRow._fields, *(map(guarded, row) for row in (*rows.values(), *outdated))])
    )
    return Written(len(rows), sum(bool(row.translation) for row in rows.values()))


def unknown_texts(pack: Pack) -> Iterator[Message]:
    """These are no fault, since a pack must outlast the rewording of a text."""
    languages = pack.rows.get(TRANSLATION, {}).values()
    known = {spaced(row.english) for row in game_texts()} if languages else set()
    for each in languages:
        if unknown := [english for english in each.load().texts if english not in known]:
            sample = excerpt(unknown[0], 60)
            yield message("packs.unknown_texts", language=each.name, count=len(unknown), sample=sample)


def game_texts() -> Iterator[TextRow]:
    """The catalog, without the command line's part, and then the texts that are kept out of it."""
    for key, text in texts().items():
        if "cli" not in key.split("."):
            yield TextRow(text.en, "", text.zh, key)
    for folder in sorted({*kinds()} - {"messages", "tables"}):
        for name, document in documents(folder).items():
            yield from _texts_in(document, f"{folder}/{Path(name).stem}")
    for card in built_in():
        for en, zh in ((card.name_en, card.name_zh), (card.text_en, card.text_zh)):
            if en:
                yield TextRow(en, "", zh, f"cards/{card.id}")


def _texts_in(node: Any, where: str) -> Iterator[TextRow]:
    if isinstance(node, dict) and "en" in node:
        yield TextRow(node["en"], "", node["zh"], where)
    if isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from _texts_in(child, where)


def _earlier_rows(path: Path) -> list[TextRow]:
    data = read_if_present(path, FILE_BYTES + 1)
    if not data:
        return []
    if len(data) > FILE_BYTES:
        raise Faulty([Flaw("huge_file", path=path.name, count=FILE_BYTES // 1024).at(path.name)])
    return [row for _, row in text_rows(path.name, decoded(data, path.name)[0])]


def _key(row: TextRow) -> tuple[str, str]:
    return spaced(row.english), spaced(row.chinese)
