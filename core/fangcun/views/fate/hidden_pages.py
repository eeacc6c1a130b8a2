"""When each of fate's pages comes to a sect that is still being guided."""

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
"""The other pages are there from the start."""


def later_pages(game: Game) -> list[str]:
    """Never one on which something waits."""
    if not is_running(game) or game.state.guide.again:
        return []
    ready = ready_pages(game.fate)
    return [page for page, arrived in _ARRIVES.items() if page not in ready and not arrived(game)]
