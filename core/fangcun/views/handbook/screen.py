"""The handbook screen. The book is read from disk when this is first drawn."""

from fangcun.viewkit.view import Params
from fangcun.views.context import ViewContext
from fangcun.views.handbook.view_types import HandbookView


class HandbookParams(Params):
    at: str | None = None
    """An entry's id, or `@tab` or `@tab/subject` for the entry about that place."""
    query: str = ""


def draw(context: ViewContext, params: HandbookParams) -> HandbookView:
    from fangcun.views.handbook.book import open_at

    return open_at(context.translator, params.at or "", params.query)
