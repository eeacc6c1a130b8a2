"""Reads a commission's conditions, and searches for moves that would meet them."""

from collections.abc import Callable, Sequence
from decimal import Decimal

from fangcun.content.commissions.commissions import KINDS, Kind, MeasureId
from fangcun.game.commissions.measures import duties, layout, recipes
from fangcun.game.commissions.measures.measure import Ask, Measure, Reading
from fangcun.game.commissions.setups import Move, Setup, Trial
from fangcun.game.commissions.state import Commission, Subject
from fangcun.kernel.numbers import ONE, ZERO

MEASURES: dict[MeasureId, Measure] = {
    name: measure for area in (recipes, layout, duties) for name, measure in area.MEASURES.items()
}
MOST_MOVES = 6
"""No condition is posted that takes more moves than this, so that none is a chore."""


def asks(kind: Kind, subject: Subject) -> list[Ask]:
    return [Ask(condition, subject) for condition in kind.conditions]


def asks_of(commission: Commission) -> list[Ask]:
    return asks(KINDS[commission.kind], commission.subject)


def read(setup: Setup, ask: Ask) -> Reading:
    return MEASURES[ask.condition.measure].read(setup, ask)


def all_met(setup: Setup, wanted: Sequence[Ask]) -> bool:
    return not any(read(setup, ask).lack for ask in wanted)


def pace(setup: Setup, kind: Kind, subject: Subject) -> Decimal:
    """The goods or seconds that a commission gains each second."""
    if not all_met(setup, asks(kind, subject)):
        return ZERO
    return setup.flows.made[subject.item] if kind.family == "goods" else ONE


def solve(
    trial: Trial,
    wanted: Sequence[Ask],
    keeping: Sequence[Ask] = (),
    cost: Callable[[Trial], int] | None = None,
) -> Move | None:
    """Changes that meet `wanted` and leave `keeping` met, or None if this greedy search finds none.

    It takes the first move that helps. With a `cost` it takes the most helpful of a layout's, and then the
    cheapest.
    """
    changes: Move = []
    kept = list(keeping)
    for ask in wanted:
        for _ in range(MOST_MOVES):
            if not read(trial, ask).lack:
                break
            move = _next_move(trial, ask, kept, cost if ask.condition.measure in layout.MEASURES else None)
            if move is None:
                return None
            trial, changes = trial.after(move), [*changes, *move]
        if read(trial, ask).lack:
            return None
        kept.append(ask)
    return changes


def _next_move(trial: Trial, ask: Ask, kept: list[Ask], cost: Callable[[Trial], int] | None) -> Move | None:
    lack = read(trial, ask).lack
    tried = ((move, trial.after(move)) for move in MEASURES[ask.condition.measure].moves(trial, ask))
    helpful = ((move, after) for move, after in tried if read(after, ask).lack < lack)
    if cost:
        helpful = (
            each for each in sorted(helpful, key=lambda each: (read(each[1], ask).lack, cost(each[1])))
        )
    return next((move for move, after in helpful if all_met(after, kept)), None)
