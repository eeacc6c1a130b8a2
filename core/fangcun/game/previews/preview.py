"""What a command would do, found by carrying it out on a copy of the game.

Every gain that a screen shows before an action comes from here, so it cannot differ from the rules.
"""

from collections.abc import Callable, Hashable, Mapping
from decimal import Decimal
from typing import Any, NamedTuple, Protocol, Self, TypeVar
from weakref import WeakKeyDictionary

import msgspec

from fangcun.game.trials.pocket import Pocket
from fangcun.kernel.numbers import ONE, ZERO, in_game_context
from fangcun.kernel.records import Command
from fangcun.sect.halls.layout import feng_shui
from fangcun.sect.sect import Sect


class Playable(Protocol):
    """The game, or a pocket world."""

    sect: Sect

    def fork(self) -> Self: ...

    def apply(self, command: Command) -> object: ...


T = TypeVar("T")
P = TypeVar("P", bound=Playable)


class Price(NamedTuple):
    """What a command costs. The copy is given whatever part of it the sect does not hold yet."""

    qi: Decimal = ZERO
    items: Mapping[str, Decimal] = {}
    insight: Decimal = ZERO


class Change(NamedTuple):
    before: Decimal
    after: Decimal

    @property
    def amount(self) -> Decimal:
        return self.after - self.before

    @property
    def share(self) -> Decimal:
        """The change as a share of the figure before: 0.5 for +50%. Zero if that figure was zero."""
        return self.after / self.before - ONE if self.before else ZERO


class Gain(NamedTuple):
    """How the whole sect changes. Rates are per second."""

    qi: Change
    steady_qi: Change
    """The rate of qi without temporary boosts."""
    cultivation: Change
    insight: Change
    feng_shui: Change
    in_pocket: bool
    """True if the figures are a trial's pocket world's, and not the real sect's."""


@in_game_context
def try_out(game: P, *commands: Command, price: Price | None = None) -> P:
    """A copy of the game after the commands. Raises `Refused` as they would.

    The copy draws the same chance as the game will: never show a player what it drew.
    """
    trial = game.fork()
    if price:
        _top_up(trial.sect, price)
    for command in commands:
        trial.apply(command)
    return trial


@in_game_context
def gain_between(before: Playable, after: Playable) -> Gain:
    qi, steady_qi, cultivation, insight, layout = map(Change, _figures(before.sect), _figures(after.sect))
    return Gain(qi, steady_qi, cultivation, insight, layout, isinstance(before, Pocket))


def preview(game: Playable, *commands: Command, price: Price | None = None) -> Gain:
    """What the commands would gain. It is worked out once, until the sect changes."""
    # Time alone changes what "as many as can be paid for" buys, and whether a purchase empties a stock.
    terms = price and (price.qi, price.insight, game.sect.wait_for(items=price.items) == 0)
    key = preview, msgspec.json.encode(commands), terms
    return memoized(game, key, lambda: gain_of(game, *commands, price=price))


def gain_of(game: Playable, *commands: Command, price: Price | None = None) -> Gain:
    """As `preview`, but worked out each time."""
    trial = try_out(game, *commands, price=price)
    gain = gain_between(game, trial)
    free(trial)
    return gain


def free(copy: Playable) -> None:
    """Give back a copy's memory now. Its parts hold each other, and would wait for a full collection."""
    vars(copy.sect).clear()
    vars(copy).clear()


_MEMOS: WeakKeyDictionary[Playable, tuple[int, dict[Hashable, Any]]] = WeakKeyDictionary()


def memoized(game: Playable, key: Hashable, work_out: Callable[[], T]) -> T:
    """Cache the result of `work_out()` until the next command or timer. Cache figures, not whole games."""
    revision, memo = _MEMOS.get(game, (None, {}))
    if revision != game.sect.cache.revision:
        memo = {}
        _MEMOS[game] = game.sect.cache.revision, memo
    if key not in memo:
        memo[key] = work_out()
    known: T = memo[key]
    return known


def _figures(sect: Sect) -> tuple[Decimal, ...]:
    """The sect's figures, in the order of the fields of `Gain`."""
    state = sect.state
    return state.qi.rate, sect.cache.income, state.cultivation.rate, state.insight.rate, feng_shui(sect)


def _top_up(sect: Sect, price: Price) -> None:
    for stock, needed in ((sect.state.qi, price.qi), (sect.state.insight, price.insight)):
        if stock.at(sect.now) < needed:
            stock.put(sect.now, needed)
    for item, needed in price.items.items():
        if sect.held(item) < needed:
            sect.add_items({item: ZERO})
            sect.state.items[item].put(sect.now, needed)
