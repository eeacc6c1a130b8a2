"""The tables that the handbook shows, and the helpers for writing one."""

from collections.abc import Callable, Iterator

from fangcun.text.translator import Translator
from fangcun.viewkit.view import View


class HandbookRow(View):
    cells: list[str]
    art: str | None = None


class HandbookTable(View):
    head: list[str]
    rows: list[HandbookRow]


Rows = Iterator[HandbookRow]
_NONE = "—"


class Tables(dict[str, Callable[[Translator], HandbookTable]]):
    """Tables by name. An entry of the handbook lists the names of those that it shows."""

    def add(self, *columns: str) -> Callable[[Callable[[Translator], Rows]], None]:
        """A decorator that registers a function which yields rows, as a table with the function's name.

        Each column heading is a message key. A key with no dot is looked up under `handbook.column`.
        """

        def register(rows: Callable[[Translator], Rows]) -> None:
            keys = [column if "." in column else f"handbook.column.{column}" for column in columns]
            self[rows.__name__] = lambda translator: HandbookTable(
                [translator.text(key) for key in keys], list(rows(translator))
            )

        return register


def table_row(*cells: str, art: str | None = None) -> HandbookRow:
    return HandbookRow([cell or _NONE for cell in cells], art)
