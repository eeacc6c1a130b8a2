"""The handbook screen. The book is read from disk when this is first drawn."""

from fangcun.present.handbook.views import HandbookView
from fangcun.present.screen import Params, Scene


class HandbookParams(Params):
    at: str | None = None
    """An entry's id, or `@tab` or `@tab/subject` for the entry about that place."""
    query: str = ""


def draw(scene: Scene, params: HandbookParams) -> HandbookView:
    from fangcun.present.handbook.book import open_at

    return open_at(scene.words, params.at or "", params.query)
