"""When a goal will be reached, found by playing a copy of the sect with its stewards at work.

The copy has the luck that the sect will have, so the time holds until the player does something.
The work is done in short slices, since all of it can take seconds.
"""

from collections.abc import Iterator
from decimal import Decimal

from fangcun.automation.goal_chain.goal import GoalChain, SetGoal
from fangcun.automation.goal_chain.plan import Planner
from fangcun.automation.goal_chain.replanning import ChainGoal
from fangcun.automation.goal_chain.survey import Survey
from fangcun.fate import pills
from fangcun.game.game import Game
from fangcun.kernel.clock import DAY, GRID, MINUTE

LONGEST_TRIAL = DAY
"""The copy is played for no longer than this. The rest is estimated from the rates that it has by then."""

_CHANGES_A_SLICE = 40
"""How many timers and steward actions make one slice. Each takes a fraction of a millisecond."""
_LONGEST_KEPT = 10 * MINUTE


class GoalForecast:
    """A forecast for the current goal, or for `draft` if it were set now. The goal must be reachable."""

    def __init__(self, game: Game, draft: SetGoal | None = None) -> None:
        self.began = game.now
        self.span: int | None = None
        """Milliseconds from `began` to the goal. None until the copy has been played."""
        self._commands_applied = game.commands_applied
        self._slices = self._play(game.fork(), draft)

    @property
    def done(self) -> bool:
        return self.span is not None

    def work(self) -> None:
        """Do one slice."""
        next(self._slices, None)

    def age_limit(self) -> int:
        """How many milliseconds the forecast may be reused for.

        The result for a draft, or for a goal that takes days, depends on when it is worked out.
        """
        return max(GRID, min(_LONGEST_KEPT, (self.span or LONGEST_TRIAL) // 2))

    def predates_a_command(self, game: Game) -> bool:
        return game.commands_applied != self._commands_applied

    def _play(self, trial: Game, draft: SetGoal | None) -> Iterator[None]:
        if draft:
            trial.apply(draft)
            yield
        steward, end = trial.automation.steward(GoalChain), self.began + LONGEST_TRIAL
        cache = trial.sect.cache
        pause_at = cache.revision + _CHANGES_A_SLICE
        goal = steward.goal
        while goal and steward.goal is goal and trial.now < end:
            trial.advance(trial.world.agenda.soonest(end) - trial.now)
            if cache.revision >= pause_at:
                pause_at = cache.revision + _CHANGES_A_SLICE
                yield
        finish = _finish_at_steady_rates(trial, goal) if goal and steward.goal is goal else trial.now
        self.span = finish - self.began


def _finish_at_steady_rates(trial: Game, goal: ChainGoal) -> int:
    """Estimate the finish from the copy's rates, leaving out its pills, which wear off within hours."""
    trial.fate.state.taken = []
    pills.publish(trial.fate)
    plan = Planner(Survey(trial.sect), goal.item, Decimal(goal.count)).plan(goal.chosen())
    return plan.finish(trial.now)
