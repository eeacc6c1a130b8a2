"""Thunderstone as a feature of the game: its commands, and the event that ends a delve."""

from dataclasses import dataclass
from typing import Literal, get_args

from fangcun.content.packs.refs import Ref
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused, message
from fangcun.kernel.records import Command, Event
from fangcun.kernel.world import World
from fangcun.sidegames.thunderstone.content.difficulties import DIFFICULTIES
from fangcun.sidegames.thunderstone.content.storybook import CHAPTERS
from fangcun.sidegames.thunderstone.rules import records
from fangcun.sidegames.thunderstone.rules.card_set import check_set
from fangcun.sidegames.thunderstone.rules.cards import Card
from fangcun.sidegames.thunderstone.rules.checks import check_delve, check_records
from fangcun.sidegames.thunderstone.rules.dealing import deal, deal_chapter
from fangcun.sidegames.thunderstone.rules.moves import Move, make
from fangcun.sidegames.thunderstone.rules.state import Difficulty, Outcome, Reader, Seed, ThunderstoneState
from fangcun.sidegames.thunderstone.rules.storybook import free_cards, is_open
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
    reader: Reader | None = None
    """The guided game has none, so that it goes as the elder expects."""
    pack_set: Ref | None = None
    """Where `cards` came from, if that was a pack."""


class DelveBeginChapter(Command, tag="delve_begin_chapter"):
    chapter: str
    difficulty: Literal["easy", "normal", "hard"] = "normal"
    seed: Seed | None = None
    reader: Reader | None = None


class DelveBeginDaily(Command, tag="delve_begin_daily"):
    """The seed of the day is one deal for every player: from all the cards, on Normal, and with no perk."""

    seed: Seed


class DelveLeave(Command, tag="delve_leave"):
    """Clears the table. A game in progress is recorded as abandoned."""


class DelveChooseSet(Command, tag="delve_choose_set"):
    """Choose the cards for the next games: the player's own, a pack's, or the built-in ones."""

    own: bool
    pack_set: Ref | None = None


class DelveEnded(Event, tag="delve_ended"):
    outcome: Outcome
    score: int

    def headline(self) -> Message | None:
        return message("thunderstone.event.won", score=self.score) if self.outcome == "won" else None


feature = Feature[ThunderstoneContext]()


@feature.command(DelveBegin)
def _begin(host: ThunderstoneContext, command: DelveBegin) -> None:
    _require_free_table(host)
    if command.cards is not None:
        check_set(command.cards)
    seed = DIFFICULTIES[command.difficulty].seed if command.seed is None else command.seed
    guided = command.difficulty == "guided"
    host.state.delve = deal(
        command.cards or free_cards(() if guided else host.state.records.chapters),
        _or_random(host, seed),
        command.difficulty,
        own_set=bool(command.cards),
        reader=None if guided else command.reader,
    )
    host.state.delve.pack_set = command.pack_set if command.cards else None


@feature.command(DelveBeginChapter)
def _begin_chapter(host: ThunderstoneContext, command: DelveBeginChapter) -> None:
    _require_free_table(host)
    if command.chapter not in CHAPTERS:
        raise Refused("thunderstone.refused.no_chapter")
    if not is_open(command.chapter, host.state.records.chapters):
        raise Refused("thunderstone.refused.chapter_shut")
    seed = _or_random(host, command.seed)
    host.state.delve = deal_chapter(CHAPTERS[command.chapter], seed, command.difficulty, command.reader)


@feature.command(DelveBeginDaily)
def _begin_daily(host: ThunderstoneContext, command: DelveBeginDaily) -> None:
    _require_free_table(host)
    host.state.delve = deal(built_in(), command.seed, "normal")
    host.state.delve.daily = True


def _require_free_table(host: ThunderstoneContext) -> None:
    if host.state.delve and not host.state.delve.outcome:
        raise Refused("thunderstone.refused.in_progress")


def _or_random(host: ThunderstoneContext, seed: int | None) -> int:
    return host.world.chance.below("thunderstone", _SEEDS_DEALT) if seed is None else seed


@feature.command(DelveLeave)
def _leave(host: ThunderstoneContext, _: DelveLeave) -> None:
    table = host.table()
    if not table.delve.outcome:
        _finish(host, table, "abandoned")
    host.state.delve = None


@feature.command(DelveChooseSet)
def _choose_set(host: ThunderstoneContext, command: DelveChooseSet) -> None:
    host.state.prefers_own_set, host.state.pack_set = command.own, command.pack_set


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
    check_records(host.state.records)
    if host.state.delve:
        check_delve(host.state.delve)
