"""Turns the rows of the content files into typed, validated tables."""

from typing import Any, TypeVar

import msgspec

from fangcun.kernel.content_files import sections
from fangcun.text.catalog import Text


class Record(msgspec.Struct, forbid_unknown_fields=True, kw_only=True):
    """Content. Nothing changes one after it is loaded."""


class Row(Record, kw_only=True):
    id: str
    name: Text


R = TypeVar("R", bound=Row)
C = TypeVar("C", bound=Record)


def table(name: str, kind: type[R]) -> dict[str, R]:
    """Every `[[name]]` row of every table file by id, in the order of the files' names and their rows."""
    rows: dict[str, R] = {}
    for file, section in sections(name):
        for raw in section:
            row = _convert(raw, kind, f"{file}: {name} {raw.get('id')}")
            if rows.setdefault(row.id, row) is not row:
                raise ValueError(f"{file}: {name} {row.id} is defined twice")
    return rows


def constants(name: str, kind: type[C]) -> C:
    """The one `[name]` section among the table files."""
    ((file, raw),) = sections(name)
    return _convert(raw, kind, f"{file}: {name}")


def _convert(raw: Any, kind: type[C], where: str) -> C:
    try:
        return msgspec.convert(raw, kind)
    except msgspec.ValidationError as error:
        raise ValueError(f"{where}: {error}") from error
