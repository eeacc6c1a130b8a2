"""Commissions: a thoughtful player arranges the sect for each, and puts it back afterwards."""

import functools
from collections.abc import Callable

from fangcun.automation.goal_chain.goal import GoalChain
from fangcun.automation.stewards.assigning import AutoAssign, SetPinned
from fangcun.bots.bot import attempt
from fangcun.content.commissions.commissions import KINDS
from fangcun.content.halls.mountains import NEIGHBOURS, PLOTS
from fangcun.game.commissions.board import HandInCommission, SwapCommission, finished_places
from fangcun.game.commissions.chaining import ChainCommission, can_chain, is_chained
from fangcun.game.commissions.conditions import all_met, asks_of, solve
from fangcun.game.commissions.measures.measure import Ask
from fangcun.game.commissions.setups import Change, Move, Trial
from fangcun.game.commissions.state import PLACES, Commission
from fangcun.game.game import Game
from fangcun.kernel.clock import HOUR
from fangcun.kernel.records import Command
from fangcun.sect.disciples.duties import Assign
from fangcun.sect.halls.layout import MoveHall, link_kinds, worth
from fangcun.sect.production.recipes import SetArray, SetRecipes
from fangcun.sect.sect import Sect

_RETRY = HOUR
_PATIENCE = 3
"""It swaps a commission that it has set about this many times, and that has stalled again."""


def hand_in(game: Game) -> int:
    """All that a careless player does. Returns how many were handed in."""
    return sum(attempt(game, HandInCommission(place)) for place in finished_places(game))


class Contractor:
    def __init__(self) -> None:
        self._undo: list[list[Command]] = [[] for _ in range(PLACES)]
        self._tries: list[list[int]] = [[] for _ in range(PLACES)]

    def hand_in(self, game: Game) -> None:
        for place in finished_places(game):
            game.apply(HandInCommission(place))
            self._put_back(game, place)

    def put_everything_back(self, game: Game) -> None:
        """So that the sect is planned afresh from its own arrangement. Progress is kept meanwhile."""
        for place in reversed(range(PLACES)):
            tries = self._tries[place][:-1]
            self._put_back(game, place)
            self._tries[place] = tries

    def set_about(self, game: Game) -> int:
        """Start on each commission that is not moving. Returns how many it decided about."""
        decisions = 0
        for place, commission in enumerate(game.state.commissions.board):
            tries = self._tries[place]
            if commission is None or commission.done or commission.progress.rate:
                continue
            if tries and game.now < tries[-1] + _RETRY:
                continue
            if len(tries) >= _PATIENCE:
                game.apply(SwapCommission(place))
                self._put_back(game, place)
                decisions += 1
            else:
                tries.append(game.now)
                decisions += self._arrange(game, place, commission)
        return decisions

    def _arrange(self, game: Game, place: int, commission: Commission) -> bool:
        trial, wanted = Trial(game.sect), asks_of(commission)
        goal = game.automation.steward(GoalChain).goal
        is_free = goal is None or goal.leap is not None or is_chained(game, commission)
        chains = is_free and can_chain(game, commission) and _chain_is_enough(commission)
        if chains:
            wanted = wanted[1:]
        keeping = _under_way(game, trial)
        changes = solve(trial, wanted, keeping, _feng_shui_lost(game.sect))
        if changes is None and (changes := solve(trial, wanted, keeping)) is None:
            return False
        self._make(game, place, changes)
        return (chains and attempt(game, ChainCommission(place))) or bool(changes)

    def _make(self, game: Game, place: int, changes: Move) -> None:
        undo, pinned = self._undo[place], game.automation.steward(AutoAssign).pinned
        for change in changes:
            back = _reverse(game.sect, change)
            if attempt(game, change):
                undo.append(back)
                if (
                    isinstance(change, Assign)
                    and game.sect.has("auto_assign")
                    and change.disciple not in pinned
                ):
                    game.apply(SetPinned(change.disciple, True))
                    undo.append(SetPinned(change.disciple, False))

    def _put_back(self, game: Game, place: int) -> None:
        for command in reversed(self._undo[place]):
            attempt(game, command)
        self._undo[place], self._tries[place] = [], []


def _chain_is_enough(commission: Commission) -> bool:
    """The goal chain draws on the stores, so it is no use where that is forbidden."""
    return all(each.measure != "balanced" for each in KINDS[commission.kind].conditions)


def _under_way(game: Game, trial: Trial) -> list[Ask]:
    moving = [each for each in game.state.commissions.board if each and each.progress.rate]
    return [ask for each in moving for ask in asks_of(each) if all_met(trial, [ask])]


def _reverse(sect: Sect, change: Change) -> Change:
    if isinstance(change, Assign):
        disciple = sect.roster[change.disciple]
        return Assign(disciple.id, disciple.hall, "study" if disciple.duty == "expedition" else disciple.duty)
    hall = sect.state.halls[change.hall]
    if isinstance(change, MoveHall):
        return MoveHall(change.hall, hall.plot)
    if isinstance(change, SetArray):
        return SetArray(change.hall, hall.array)
    return SetRecipes(change.hall, list(hall.recipes))


def _feng_shui_lost(sect: Sect) -> Callable[[Trial], int]:
    @functools.cache
    def value(first: str | None, second: str | None, by_stair: bool) -> int:
        return int(100 * worth(link_kinds(sect, first, second, by_stair))) if first and second else 0

    pairs = [(a, b, PLOTS[a].terrace != PLOTS[b].terrace) for a, b in NEIGHBOURS]
    return lambda trial: (
        -sum(value(trial.hall_at.get(a), trial.hall_at.get(b), stair) for a, b, stair in pairs)
    )
