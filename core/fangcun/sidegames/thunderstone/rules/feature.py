"""Thunderstone as a feature of the game: its commands, and the event that ends a delve."""

from dataclasses import dataclass
from typing import get_args

from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused, message
from fangcun.kernel.records import Command, Event
from fangcun.kernel.world import World
from fangcun.sidegames.thunderstone.content.difficulties import DIFFICULTIES
from fangcun.sidegames.thunderstone.rules import records
from fangcun.sidegames.thunderstone.rules.card_set import check_set
from fangcun.sidegames.thunderstone.rules.cards import Card
from fangcun.sidegames.thunderstone.rules.checks import check_delve
from fangcun.sidegames.thunderstone.rules.dealing import deal
from fangcun.sidegames.thunderstone.rules.moves import Move, make
from fangcun.sidegames.thunderstone.rules.state import Difficulty, Outcome, Seed, ThunderstoneState
from fangcun.sidegames.thunderstone.rules.table import Table
from fangcun.sidegames.thunderstone.sheets.sheet import built_in

_SEEDS_DEALT = 10**6
"""A random seed is below this, so that it is short enough to read out to a friend."""


@dataclass(frozen=True)
class ThunderstoneContext:
    """The game's saved state, and the world that it reports events to."""

    world: World
    state: ThunderstoneState

    def table(self) -> Table:
        if self.state.delve is None:
            raise Refused("thunderstone.refused.no_game")
        return Table(self.state.delve)


class DelveBegin(Command, tag="delve_begin"):
    difficulty: Difficulty = "normal"
    seed: Seed | None = None
    cards: list[Card] | None = None
    """A player's own set. It may be large, so only the cards that are dealt from it enter the save."""


class DelveLeave(Command, tag="delve_leave"):
    """Clears the table. A game in progress is recorded as abandoned."""


class DelveChooseSet(Command, tag="delve_choose_set"):
    """Choose which cards the lobby offers for the next games: the player's own, or the built-in ones."""

    own: bool


class DelveEnded(Event, tag="delve_ended"):
    outcome: Outcome
    score: int

    def headline(self) -> Message | None:
        return message("thunderstone.event.won", score=self.score) if self.outcome == "won" else None


feature = Feature[ThunderstoneContext]()


@feature.command(DelveBegin)
def _begin(host: ThunderstoneContext, command: DelveBegin) -> None:
    if host.state.delve and not host.state.delve.outcome:
        raise Refused("thunderstone.refused.in_progress")
    if command.cards is not None:
        check_set(command.cards)
    seed = DIFFICULTIES[command.difficulty].seed if command.seed is None else command.seed
    if seed is None:
        seed = host.world.chance.below("thunderstone", _SEEDS_DEALT)
    host.state.delve = deal(
        command.cards or built_in(), seed, command.difficulty, own_set=bool(command.cards)
    )


@feature.command(DelveLeave)
def _leave(host: ThunderstoneContext, _: DelveLeave) -> None:
    table = host.table()
    if not table.delve.outcome:
        _finish(host, table, "abandoned")
    host.state.delve = None


@feature.command(DelveChooseSet)
def _choose_set(host: ThunderstoneContext, command: DelveChooseSet) -> None:
    host.state.prefers_own_set = command.own


def _move(host: ThunderstoneContext, move: Move) -> None:
    table = host.table()
    make(table, move)
    if table.delve.outcome:
        _finish(host, table, table.delve.outcome)


for _kind in get_args(Move):
    feature.command(_kind)(_move)


def _finish(host: ThunderstoneContext, table: Table, outcome: Outcome) -> None:
    result = records.result_of(table, outcome)
    records.enter(host.state.records, table, result)
    host.world.report(DelveEnded(outcome, result.score))


@feature.check
def _check(host: ThunderstoneContext) -> None:
    if host.state.delve:
        check_delve(host.state.delve)
