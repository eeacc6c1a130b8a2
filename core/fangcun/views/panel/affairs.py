"""The pages of the Affairs tab: which have opened, and on which a decision waits."""

from collections.abc import Callable

from fangcun.game.game import Game
from fangcun.game.stars import light as stars
from fangcun.game.trials.running import waiting_trials
from fangcun.game.village.prayers import can_answer
from fangcun.viewkit.view import View
from fangcun.views.beasts import screen as beasts
from fangcun.views.commissions import screen as commissions

PAGES: dict[str, Callable[[Game], bool]] = {
    "visitors": lambda game: bool(game.state.visitors.waiting),
    "commissions": commissions.has_news,
    "beasts": beasts.decision_waits,
    "village": can_answer,
    "stars": stars.decision_waits,
    "trials": lambda game: bool(waiting_trials(game)),
}
"""For each page, a test of whether a decision waits there. A page has the id of the opening that shows it."""


class AffairView(View):
    id: str
    waits: bool


def open_affairs(game: Game) -> list[AffairView]:
    return [AffairView(page, waits(game)) for page, waits in PAGES.items() if game.sect.has(page)]
