"""CSV as spreadsheets read it, where a cell that looks like a formula, a number or a date becomes one."""

import csv
import io
import re
from collections.abc import Iterable

_NOT_TEXT = re.compile(r"'*\s*(?:[=+\-@＝＋－＠].*|[0-9][0-9 .,/:%eE+-]*|(?i:true|false))", re.DOTALL)


def guarded(text: str) -> str:
    """Put an apostrophe before the text if a spreadsheet would take it for anything but text."""
    return f"'{text}" if _NOT_TEXT.fullmatch(text) else text


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _NOT_TEXT.fullmatch(cell) else cell


def csv_text(rows: Iterable[Iterable[str]], line_end: str = "\n") -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator=line_end).writerows(rows)
    return text.getvalue()


def csv_file(rows: Iterable[Iterable[str]]) -> bytes:
    """The rows as UTF-8 with a BOM. Without the BOM, Excel would read them in the system's code page."""
    return csv_text(rows, "\r\n").encode("utf-8-sig")
