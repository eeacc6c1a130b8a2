"""Measures the pace of the game: one bot's whole run, day by day."""

from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from fangcun.bots.bot import Bot
from fangcun.bots.simulation import simulate
from fangcun.game.game import Game
from fangcun.kernel.clock import DAY, HOUR
from fangcun.kernel.numbers import in_game_context
from fangcun.kernel.records import tag_of
from fangcun.sect.doctrine.learning import Learned
from fangcun.sect.halls.levels import LevelsBought
from fangcun.sect.halls.nodes import NodesBought

_PURCHASES = [tag_of(kind) for kind in (LevelsBought, NodesBought, Learned)]


class Day(NamedTuple):
    """The state of the sect at the end of one day."""

    qi_per_s: Decimal
    cultivation: Decimal
    echoes: int
    realm: int
    heaven: int
    purchases: int
    """The levels, nodes and techniques bought on that day, by hand or by automation."""


class Run(NamedTuple):
    game: Game
    first_hour_purchases: int
    first_ascension_day: float | None
    days: list[Day]
    cpu_s: float

    def realm_days(self) -> list[float]:
        """The days spent in each realm that the sect has left."""
        entered = [0, *self.game.sect.state.entered]
        return [(later - earlier) / DAY for earlier, later in pairwise(entered)]


def play(bot: Bot, seed: int, days: int, until_realm: int | None = None) -> Run:
    """Play a new game for `days` days, or to the end of the day on which `until_realm` is entered."""
    game = Game.new(seed)
    first_hour = simulate(game, HOUR, bot)
    ascension, cpu_s = None, first_hour.cpu_s
    record: list[Day] = []
    for day in range(1, days + 1):
        before = purchases(game) if record else 0
        outcome = simulate(game, day * DAY - game.now, bot)
        ascension, cpu_s = ascension or outcome.first_ascension_day, cpu_s + outcome.cpu_s
        record.append(_day(game, purchases(game) - before))
        if game.sect.state.realm == until_realm:
            break
    return Run(game, first_hour.purchases_first_hour, ascension, record, cpu_s)


def purchases(game: Game) -> int:
    return sum(game.state.record.tally.get(tag, 0) for tag in _PURCHASES)


def best_grade(game: Game) -> int:
    """The highest grade among the disciples and the roll of honour."""
    state = game.sect.state
    return max([each.grade for each in state.disciples] + [each.grade for each in state.honour_roll])


@in_game_context
def _day(game: Game, bought: int) -> Day:
    sect, state = game.sect, game.sect.state
    return Day(state.qi.rate, sect.cultivation, state.echoes, state.realm, state.heaven, bought)
