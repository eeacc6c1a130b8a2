"""Plays the real game as fast as it will run, with a bot at the controls."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

from fangcun.bots.bot import Bot
from fangcun.bots.careless import Careless
from fangcun.bots.idle import Idle
from fangcun.bots.thoughtful import Thoughtful
from fangcun.bots.timetables import all_day, three_a_day
from fangcun.game.firsts import FirstKind, firsts
from fangcun.game.game import Game
from fangcun.kernel.clock import DAY, HOUR, next_multiple

_CHECK_EVERY = HOUR
"""Milestones are checked only at fixed game times, so that the size of `step` cannot change the result."""


BOTS: dict[str, Callable[[], Bot]] = {
    "none": Bot,
    "idle": Idle,
    "careless": Careless,
    "casual": lambda: Thoughtful(three_a_day),
    "active": lambda: Thoughtful(all_day),
}


@dataclass
class Novelty:
    day: float
    kind: FirstKind
    id: str


@dataclass
class Outcome:
    """Days count from the founding of the sect. Milestones from before the simulation are left out."""

    first_ascension_day: float | None = None
    realm_entry_days: list[float] = field(default_factory=list)
    purchases_first_hour: int = 0
    firsts: list[Novelty] = field(default_factory=list)
    cpu_s: float = 0.0


def simulate(
    game: Game,
    span: int,
    bot: Bot,
    *,
    step: int | None = None,
    until_realm: int | None = None,
    on_progress: Callable[[int], None] = lambda played: None,
) -> Outcome:
    """Play `game` for `span` milliseconds, in pieces of at most `step`, or until it reaches a realm."""
    outcome, start, cpu_start = Outcome(), game.now, time.process_time()
    end = start + span
    met_before = set(firsts(game))
    realm, has_ascended = _milestones(game)
    while game.now < end and (until_realm is None or realm < until_realm):
        visit = bot.next_visit(game.now)
        stop = min(next_multiple(game.now, _CHECK_EVERY), end, visit or end)
        eventful = _play_until(game, stop, step)
        on_progress(stop - start)
        if stop == visit:
            purchases = bot.visit(game)
            if stop <= start + HOUR:
                outcome.purchases_first_hour += purchases
        elif not eventful:
            continue
        reached, ascended = _milestones(game)
        if ascended and not has_ascended:
            outcome.first_ascension_day, has_ascended = stop / DAY, True
        outcome.realm_entry_days += [stop / DAY] * (reached - realm)
        realm = max(realm, reached)
    met = (each for each in firsts(game) if each not in met_before)
    outcome.firsts = [Novelty(each.at / DAY, each.kind, each.id) for each in met]
    outcome.cpu_s = time.process_time() - cpu_start
    return outcome


def _play_until(game: Game, stop: int, step: int | None) -> bool:
    """Advance to `stop`. True if any event happened on the way."""
    eventful = False
    while (left := stop - game.now) > 0:
        eventful |= bool(game.advance(min(left, step or left)))
    return eventful


def _milestones(game: Game) -> tuple[int, bool]:
    return game.sect.state.realm, game.sect.state.echoes > 0
