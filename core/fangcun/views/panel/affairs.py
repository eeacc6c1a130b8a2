"""The pages of the Affairs tab: which have opened, and on which a decision waits."""

from collections.abc import Callable

from fangcun.game.game import Game
from fangcun.viewkit.view import View

PAGES: dict[str, Callable[[Game], bool]] = {}
"""For each page, a test of whether a decision waits there. A page has the id of the opening that shows it."""


class AffairView(View):
    id: str
    waits: bool


def open_affairs(game: Game) -> list[AffairView]:
    return [AffairView(page, waits(game)) for page, waits in PAGES.items() if game.sect.has(page)]
