"""What a learning queue would learn, in what order and when, if nothing else spent or brought insight."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from fangcun.content.doctrine.doctrine import TECHNIQUES, Technique
from fangcun.game.game import Game
from fangcun.game.previews.preview import memoized
from fangcun.kernel.clock import on_grid
from fangcun.sect.doctrine.learning import grant
from fangcun.sect.doctrine.techniques import step_towards

_LEAVE_INSIGHT_ALONE = frozenset({"qi", "cultivation"})
"""Stats that do not affect insight. Half of all techniques change one, and need no recomputing of rates."""


class PlannedLesson(NamedTuple):
    technique: Technique
    goal: str
    """The queued technique for whose sake it is learned, which may be itself."""
    due: int | None
    """The game time at which it is learned, or None if that never comes."""


def lesson_plan(game: Game, queue: Sequence[str]) -> list[PlannedLesson]:
    """Each technique is granted to a copy of the game, so one that speeds insight brings the rest nearer."""
    if not any(step_towards(game.sect, TECHNIQUES[goal]) for goal in queue):
        return []
    return memoized(game, (lesson_plan, *queue), lambda: _plan(game, queue))


def _plan(game: Game, queue: Sequence[str]) -> list[PlannedLesson]:
    trial, insight = game.fork(), replace(game.sect.state.insight)
    plan: list[PlannedLesson] = []
    due: int | None = game.now
    for goal in queue:
        while technique := step_towards(trial.sect, TECHNIQUES[goal]):
            grant(trial.sect, technique)
            if technique.line.stat not in _LEAVE_INSIGHT_ALONE:
                trial.perform()
            if due is not None and (wait := insight.wait_for(due, technique.price)) is not None:
                due = on_grid(max(game.now + 1, due + wait))
                insight.add(due, -technique.price)
                insight.set_rate(due, trial.sect.state.insight.rate)
            else:
                due = None
            plan.append(PlannedLesson(technique, goal, due))
    return plan
