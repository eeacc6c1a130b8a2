"""Brings the game's own rows through the same reader and checks as a pack's."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeVar

from fangcun.content.packs.faults import Faults, Faulty
from fangcun.content.packs.fields import Kind, Origin, read_rows
from fangcun.content.packs.manifest import Section, Value
from fangcun.text.translator import Translator

R = TypeVar("R")


def own_rows(kind: Kind[R], file: str, rows: Iterable[Mapping[str, Any]]) -> list[R]:
    """Read the rows of a TOML file. Raises `ValueError`, which gives a row's number as its line."""
    sections = (
        Section(kind.section, row.get("id", ""), file, number, dict(_values(row, number)))
        for number, row in enumerate(rows, 1)
    )
    faults = Faults()
    try:
        read = read_rows(kind, sections, Origin("", faults, None, {}))
        faults.refuse_if_any()
    except Faulty as faulty:
        raise ValueError(Translator("en").say(faulty.reason)) from None
    return list(read.values())


def _values(row: Mapping[str, Any], number: int, prefix: str = "") -> Iterator[tuple[str, Value]]:
    for key, value in row.items():
        if isinstance(value, Mapping):
            yield from _values(value, number, f"{prefix}{key}.")
        elif prefix or key != "id":
            yield prefix + key, Value(str(value), number)
