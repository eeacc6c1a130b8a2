"""When a goal will be reached, found by playing copies of the sect with their stewards at work.

Each copy draws from a seed of its own, so a forecast tells nothing of the luck that the sect will have.
The work is done in short slices, since all of it can take seconds.
"""

from collections.abc import Iterator
from decimal import Decimal
from statistics import median_low

from fangcun.automation.chain.goal import GoalChain, SetGoal
from fangcun.automation.chain.plan import Planner
from fangcun.automation.chain.replanning import ChainGoal
from fangcun.automation.chain.survey import Survey
from fangcun.fate import pills
from fangcun.game.game import Game
from fangcun.kernel.clock import DAY, GRID, MINUTE

LONGEST_TRIAL = DAY
"""A copy is played no longer than this. What is left then goes by the rates that it has reached."""

_FEWEST_TRIALS, _MOST_TRIALS = 3, 7
_AGREEMENT_PERCENT = 2
"""Trials that end this close together leave luck so little say that no more are played."""
_DOUBT_PERCENT = 10
"""Trials that end further apart than this cannot be summed up by one time."""
_CHANGES_A_SLICE = 40
"""Timers and deeds, which take a fraction of a millisecond each."""
_LONGEST_KEPT = 10 * MINUTE


class GoalForecast:
    """For the goal under way, or for `draft` if it were set now. The goal must be within reach."""

    def __init__(self, game: Game, draft: SetGoal | None = None) -> None:
        self.began = game.now
        self.done = False
        self._commands_applied = game.commands_applied
        self._spans: list[int] = []
        self._slices = self._play_trials(game.fork(), draft)

    @property
    def span(self) -> int | None:
        """Milliseconds from `began` to the goal, by the middle trial so far. None until one has ended."""
        return median_low(self._spans) if self._spans else None

    @property
    def extremes(self) -> tuple[int, int] | None:
        """The shortest and the longest trial so far, if luck sets them far apart."""
        least, most = min(self._spans, default=0), max(self._spans, default=0)
        return (least, most) if most * 100 > least * (100 + _DOUBT_PERCENT) else None

    def work(self) -> None:
        """Do one slice."""
        self.done = not next(self._slices, False)

    def age_limit(self) -> int:
        """How long it stays fresh, as luck falls: less as the end draws near."""
        return max(GRID, min(_LONGEST_KEPT, (self.span or LONGEST_TRIAL) // 2))

    def predates_a_command(self, game: Game) -> bool:
        return game.commands_applied != self._commands_applied

    def _play_trials(self, start: Game, draft: SetGoal | None) -> Iterator[bool]:
        if draft:
            start.apply(draft)
            yield True
        while not self._has_enough_trials():
            trial = start.fork()
            trial.world.chance.seed += 1 + len(self._spans)
            yield True
            yield from self._play(trial)

    def _play(self, trial: Game) -> Iterator[bool]:
        steward, end = trial.office.steward(GoalChain), self.began + LONGEST_TRIAL
        cache = trial.sect.cache
        pause_at = cache.settlings + _CHANGES_A_SLICE
        while steward.goal and trial.now < end:
            trial.advance(trial.world.agenda.soonest(end) - trial.now)
            if cache.settlings >= pause_at:
                pause_at = cache.settlings + _CHANGES_A_SLICE
                yield True
        finish = _finish_at_steady_rates(trial, steward.goal) if steward.goal else trial.now
        self._spans.append(finish - self.began)

    def _has_enough_trials(self) -> bool:
        spans = self._spans
        if len(spans) < _FEWEST_TRIALS:
            return False
        agreed = max(spans) * 100 <= min(spans) * (100 + _AGREEMENT_PERCENT)
        return agreed or len(spans) >= _MOST_TRIALS or min(spans) > LONGEST_TRIAL


def _finish_at_steady_rates(trial: Game, goal: ChainGoal) -> int:
    """Without the pills of the moment, which wear off within hours."""
    trial.fate.state.taken = []
    pills.publish(trial.fate)
    plan = Planner(Survey(trial.sect), goal.item, Decimal(goal.count)).plan(goal.chosen())
    return plan.finish(trial.now)
