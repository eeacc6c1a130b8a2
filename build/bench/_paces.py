"""What the benchmarks of pace share: one bot's way through the realms, and the printing of a verdict."""

import statistics
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

import msgspec

from fangcun.bots import pacing
from fangcun.bots.bot import Bot
from fangcun.bots.careless import Careless
from fangcun.bots.simulation import simulate
from fangcun.content.disciples.disciples import GRADES
from fangcun.content.realms.realms import LAST_REALM
from fangcun.game.game import Game
from fangcun.game.state import GameState
from fangcun.kernel.clock import DAY, HOUR, MINUTE

MOST_DAYS_A_REALM = 21


class FirstRealm(NamedTuple):
    days: float
    first_ascension: float
    first_hour: int
    save: bytes
    """The sect as it enters the second realm."""


class LaterRealms(NamedTuple):
    days: list[float]
    """The days in each realm from the second."""
    longest_wait: float
    """The most minutes awake between two visits that held a decision."""
    ancestor_realm: int
    """The realm in which it was first seen to have a disciple of the highest grade, or 0."""


class _Watched(Bot):
    """Plays as another bot, and notes how long it waits for decisions and when it has the highest grade."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._last_visit = self._last_decision = 0
        self.longest_wait = self.ancestor_realm = 0

    def next_visit(self, after: int) -> int | None:
        return self._bot.next_visit(after)

    def visit(self, game: Game) -> int:
        if game.now - self._last_visit > HOUR:  # It has slept.
            self._last_decision = game.now
        before = self._decisions()
        purchases = self._bot.visit(game)
        self._last_visit = game.now
        self.longest_wait = max(self.longest_wait, game.now - self._last_decision)
        if self._decisions() > before:
            self._last_decision = game.now
        if not self.ancestor_realm and pacing.best_grade(game) == len(GRADES) - 1:
            self.ancestor_realm = game.sect.state.realm
        return purchases

    def _decisions(self) -> int:
        return self._bot.decisions if isinstance(self._bot, Careless) else 0


def first_realm(bot: Bot, seed: int) -> FirstRealm:
    game = Game.new(seed)
    outcome = simulate(game, 2 * MOST_DAYS_A_REALM * DAY, bot, until_realm=2)
    return FirstRealm(
        game.now / DAY,
        outcome.first_ascension_day or 0,
        outcome.purchases_first_hour,
        msgspec.json.encode(game.state),
    )


def later_realms(bot: Bot, save: bytes, until: int = LAST_REALM) -> LaterRealms:
    game, watched = Game(msgspec.json.decode(save, type=GameState)), _Watched(bot)
    simulate(game, (until - 1) * MOST_DAYS_A_REALM * DAY, watched, until_realm=until)
    days = [(later - earlier) / DAY for earlier, later in pairwise(game.sect.state.entered)]
    if len(days) < until - 2:
        raise SystemExit(f"{type(bot).__name__} did not reach realm {until}: MISSED")
    return LaterRealms(days, watched.longest_wait / MINUTE, watched.ancestor_realm)


def report(name: str, values: Sequence[float], target: str, met: bool) -> bool:
    figures = f"{statistics.mean(values):7.2f} ({min(values):.2f} to {max(values):.2f})"
    print(f"{name:52}{figures:28}{target:28}{'met' if met else 'MISSED'}", flush=True)
    return met


def report_each(name: str, values: Sequence[float], target: str, holds: Callable[[float], bool]) -> bool:
    """The target must hold on every seed."""
    return report(name, values, target, all(map(holds, values)))


def ratios(days: Sequence[float], others: Sequence[float]) -> list[float]:
    return [one / other for one, other in zip(days, others, strict=True)]
