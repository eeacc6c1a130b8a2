"""Which of fate's pages are still hidden while the guide is running."""

from collections.abc import Callable

from fangcun.fate.furnaces import open_forms
from fangcun.game.achievements.measures import measure
from fangcun.game.game import Game
from fangcun.game.guide.steps import is_running, veiled
from fangcun.views.fate.ready import ready_pages


def _has_broken_through(game: Game) -> bool:
    return measure(game, "event:broke_through") > 0


_ARRIVES: dict[str, Callable[[Game], bool]] = {
    "thunder": _has_broken_through,
    "expeditions": lambda game: _has_broken_through(game) or bool(game.fate.state.trips),
    "pill": lambda game: bool(open_forms(game.fate, "pill")),
    "artifact": lambda game: bool(open_forms(game.fate, "artifact")),
    "crits": lambda game: "production" not in veiled(game),
    "luck": lambda game: "record" not in veiled(game),
}
"""When each of these pages appears. The others are there from the start."""


def later_pages(game: Game) -> list[str]:
    """The pages to hide for now. A page on which something waits is never hidden."""
    if not is_running(game) or game.state.guide.again:
        return []
    ready = ready_pages(game.fate)
    return [page for page, arrived in _ARRIVES.items() if page not in ready and not arrived(game)]
