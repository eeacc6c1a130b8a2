"""What is waiting for the player and no steward will do. The pet's badge and the away card show it."""

from bisect import bisect_right
from collections.abc import Callable
from typing import NamedTuple

from fangcun.automation.rules.book import RuleBook
from fangcun.automation.stewards.breakthroughs import AutoBreakthrough
from fangcun.content.stars.stars import STAR_RULES
from fangcun.fate.expeditions import waiting_tales
from fangcun.game.commissions.board import finished_places
from fangcun.game.game import Game
from fangcun.game.guide.steps import veiled
from fangcun.game.stars import light as stars
from fangcun.game.trials.running import waiting_trials
from fangcun.game.village.prayers import can_answer
from fangcun.kernel.messages import Message, message
from fangcun.sect.disciples.roster import can_recruit, free_seats
from fangcun.sect.disciples.training import LAST_STAGE, ready_disciples
from fangcun.views.beasts.screen import decision_waits
from fangcun.views.fate.ready import ten_draws
from fangcun.views.pet.market import market


class Readiness(NamedTuple):
    """One kind of thing that can be waiting for the player."""

    id: str
    """Its text is the message `pet.ready.<id>`, which takes `count`."""
    screen: str
    count: Callable[[Game], int]
    """A test may stand for a count: true is one."""
    grand: bool = False
    """True if it turns the badge gold."""
    alternatives: bool = False
    """True if buying one may put the others out of reach. The badge then shows no number."""


class Waiting(NamedTuple):
    kind: Readiness
    number: int

    def text(self) -> Message:
        return message(f"pet.ready.{self.kind.id}", count=self.number)


def _is_on(game: Game, steward: str) -> bool:
    return game.automation.stewards[steward].on


def _has_rule(game: Game, *verbs: str) -> bool:
    book = game.automation.steward(RuleBook)
    return book.on and any(rule.on and rule.action.verb in verbs for rule in book.rules())


def _ascensions(game: Game) -> int:
    """How many disciples could ascend. Favourites do not count, since the player keeps them on purpose."""
    if _is_on(game, "auto_ascend"):
        return 0
    perfected = (each for each in game.sect.state.disciples if each.stage == LAST_STAGE)
    return sum(each.duty != "expedition" and not each.favourite for each in perfected)


def _breakthroughs(game: Game) -> int:
    if _has_rule(game, "break_through"):
        return 0
    steward = game.automation.steward(AutoBreakthrough)
    return sum(not steward.accepts(game.sect, each) for each in ready_disciples(game.sect))


def _echoes(game: Game) -> int:
    """Zero until their line is full and no more can come, since the player may keep one for a better star."""
    count = len(game.state.stars.waiting)
    return count if count == STAR_RULES.waiting and stars.decision_waits(game) else 0


def _seats(game: Game) -> int:
    if _is_on(game, "auto_recruit") or _has_rule(game, "recruit"):
        return 0
    return free_seats(game.sect) if can_recruit(game.sect) else 0


def _techniques(game: Game) -> int:
    """How many techniques are affordable.

    Zero while the learning queue or a steward will spend the insight.
    """
    sect = game.sect
    if sect.state.lessons or _is_on(game, "auto_learn") or _has_rule(game, "learn"):
        return 0
    return bisect_right(market(sect).technique_prices, sect.insight)


def _purchases(game: Game) -> int:
    if _has_rule(game, "buy_best", "buy_cheapest"):
        return 0
    return market(game.sect).waits(game.sect).count(0)


READY = (
    Readiness("ceremony", "realm", lambda game: int(game.sect.state.gate_open), grand=True),
    Readiness("decree", "decrees", lambda game: int(bool(game.sect.state.decrees.offered)), grand=True),
    Readiness("chapter", "tale", lambda game: int(game.sect.state.heavens.chapter_waits)),
    Readiness("ascension", "disciples", _ascensions, grand=True),
    Readiness("commission", "commissions", lambda game: len(finished_places(game)), grand=True),
    Readiness("breakthrough", "disciples", _breakthroughs),
    Readiness("beast", "beasts", decision_waits),
    Readiness("prayer", "village", can_answer),
    Readiness("echo", "stars", _echoes),
    Readiness("trial", "trials", lambda game: len(waiting_trials(game))),
    Readiness("spin", "fate", lambda game: game.fate.state.spins),
    Readiness("ten_draw", "fate", lambda game: ten_draws(game.fate)),
    Readiness("tale", "fate", lambda game: len(waiting_tales(game.fate))),
    Readiness("chest", "fate", lambda game: sum(game.fate.purse.chests)),
    Readiness("seat", "disciples", _seats),
    Readiness("technique", "doctrine", _techniques, alternatives=True),
    Readiness("purchase", "halls", _purchases, alternatives=True),
)
"""The most pressing first. Each is counted for every view of the pet, so it must be quick."""


def waiting(game: Game) -> list[Waiting]:
    """What is waiting, most pressing first. Screens that the guide has not introduced are left out."""
    unmet = veiled(game)
    kinds = (kind for kind in READY if kind.screen not in unmet)
    return [Waiting(kind, int(number)) for kind in kinds if (number := kind.count(game))]
