"""What a table of the handbook is made with."""

from collections.abc import Callable, Iterator

from fangcun.text.translator import Translator
from fangcun.views.handbook.views import HandbookRow, HandbookTable

Rows = Iterator[HandbookRow]
_NONE = "—"


class Tables(dict[str, Callable[[Translator], HandbookTable]]):
    def add(self, *columns: str) -> Callable[[Callable[[Translator], Rows]], None]:
        """Lists a function's rows under its name. A column is a message key, or one of `handbook.column`."""

        def register(rows: Callable[[Translator], Rows]) -> None:
            keys = [column if "." in column else f"handbook.column.{column}" for column in columns]
            self[rows.__name__] = lambda translator: HandbookTable(
                [translator.text(key) for key in keys], list(rows(translator))
            )

        return register


def table_row(*cells: str, art: str | None = None) -> HandbookRow:
    return HandbookRow([cell or _NONE for cell in cells], art)
