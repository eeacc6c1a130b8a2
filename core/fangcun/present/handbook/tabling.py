"""What a table of the handbook is made with."""

from collections.abc import Callable, Iterator

from fangcun.content.words import Words
from fangcun.present.handbook.views import HandbookRow, HandbookTable

Rows = Iterator[HandbookRow]
_NONE = "—"


class Tables(dict[str, Callable[[Words], HandbookTable]]):
    def add(self, *columns: str) -> Callable[[Callable[[Words], Rows]], None]:
        """Lists a function's rows under its name. A column is a message key, or one of `handbook.column`."""

        def register(rows: Callable[[Words], Rows]) -> None:
            keys = [column if "." in column else f"handbook.column.{column}" for column in columns]
            self[rows.__name__] = lambda words: HandbookTable(
                [words.text(key) for key in keys], list(rows(words))
            )

        return register


def table_row(*cells: str, art: str | None = None) -> HandbookRow:
    return HandbookRow([cell or _NONE for cell in cells], art)
