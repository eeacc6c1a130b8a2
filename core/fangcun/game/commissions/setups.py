"""How the sect is arranged, and how it would be after some moves. Measures read both alike."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from functools import cached_property
from typing import get_args

from fangcun.content.halls.mountains import NEIGHBOURS, PLOTS
from fangcun.content.production.crafts import RECIPES, Recipe
from fangcun.kernel.clock import HOUR, SECOND
from fangcun.kernel.numbers import ZERO
from fangcun.sect.disciples.duties import Assign
from fangcun.sect.flows.records import Flows, Job, Rating
from fangcun.sect.flows.solver import Solver
from fangcun.sect.halls.layout import MoveHall
from fangcun.sect.production import job_rates
from fangcun.sect.production.recipes import SetArray, SetRecipes, suppliers_first
from fangcun.sect.sect import Sect
from fangcun.sect.state import Disciple, Priority

Change = MoveHall | SetRecipes | SetArray | Assign
Move = Sequence[Change]

NEXT_TO = {plot: [b if a == plot else a for a, b in NEIGHBOURS if plot in (a, b)] for plot in PLOTS}

_PRIORITIES = get_args(Priority)
_LASTS_SECONDS = 4 * HOUR // SECOND
"""A trial counts only on a stock that would last this long, which is longer than any commission."""


class Setup:
    """The sect as it stands. Discard it once the sect changes."""

    def __init__(self, sect: Sect) -> None:
        self.sect = sect

    @cached_property
    def plots(self) -> dict[str, str]:
        return {hall.id: state.plot for hall, state in self.sect.built()}

    @cached_property
    def hall_at(self) -> dict[str, str]:
        return {plot: hall for hall, plot in self.plots.items()}

    @cached_property
    def posts(self) -> dict[int, str]:
        """Each disciple's hall, or else their duty."""
        return {each.id: each.hall or each.duty for each in self.sect.state.disciples}

    @property
    def flows(self) -> Flows:
        return self.sect.flows

    def slots(self, hall: str) -> list[str]:
        state = self.sect.state.halls[hall]
        return sorted(state.orders) or state.recipes

    def array(self, hall: str) -> Priority | None:
        return self.sect.state.halls[hall].array

    def running(self, hall: str) -> list[Recipe]:
        return [RECIPES[each] for each in dict.fromkeys(self.slots(hall))]

    def tier(self, hall: str) -> int:
        return max(recipe.tier for recipe in self.running(hall))

    def halls_on(self, plots: Iterable[str]) -> list[str]:
        return [self.hall_at[plot] for plot in plots if plot in self.hall_at]

    def neighbours(self, hall: str) -> list[str]:
        return self.halls_on(NEXT_TO[self.plots[hall]])

    def goods_near(self, hall: str) -> set[str]:
        return {RECIPES[each].output for near in (hall, *self.neighbours(hall)) for each in self.slots(near)}

    def serving(self, post: str) -> list[Disciple]:
        return [self.sect.roster[number] for number, at in self.posts.items() if at == post]


class Trial(Setup):
    """The sect as it would settle after some moves, with no orders from the goal chain."""

    def __init__(self, sect: Sect) -> None:
        super().__init__(sect)
        self._slots: dict[str, list[str]] = {}
        self._arrays: dict[str, Priority | None] = {}
        self._ratings: dict[tuple[str, Decimal, str | None], Rating] = {}

    def slots(self, hall: str) -> list[str]:
        return self._slots.get(hall) or self.sect.state.halls[hall].recipes

    def array(self, hall: str) -> Priority | None:
        return self._arrays.get(hall, self.sect.state.halls[hall].array)

    def after(self, move: Move) -> "Trial":
        twin = Trial(self.sect)
        twin.plots, twin.hall_at, twin.posts = self.plots, self.hall_at, self.posts
        twin._slots, twin._arrays, twin._ratings = self._slots, self._arrays, self._ratings
        for change in move:
            twin._make(change)
        return twin

    def _make(self, change: Change) -> None:
        """Twins share their tables, so each is replaced and never edited."""
        match change:
            case SetRecipes():
                self._slots = self._slots | {change.hall: change.recipes}
            case SetArray():
                self._arrays = self._arrays | {change.hall: change.priority}
            case Assign():
                self.posts = self.posts | {change.disciple: change.hall or change.duty}
            case MoveHall():
                left, ousted = self.plots[change.hall], self.hall_at.get(change.plot)
                self.plots = self.plots | {change.hall: change.plot}
                self.hall_at = self.hall_at | {change.plot: change.hall}
                if ousted:
                    self.plots[ousted], self.hall_at[left] = left, ousted
                else:
                    del self.hall_at[left]

    @cached_property
    def flows(self) -> Flows:
        sect, solver = self.sect, Solver()
        halls = sorted(self.plots, key=lambda hall: _PRIORITIES.index(self.array(hall) or "normal"))
        ratings = [self._rating(job) for job in suppliers_first([j for h in halls for j in self._jobs(h)])]
        marks = dict(sect.state.marks)
        while True:
            flows = solver.solve(ratings, marks)
            running_out = [
                item
                for item, used in flows.used.items()
                if item not in marks
                and (lack := used - flows.made.get(item, ZERO)) > 0
                and lack * _LASTS_SECONDS > sect.held(item) - sect.cache.floors.get(item, ZERO)
            ]
            if not running_out:
                return flows
            marks |= dict.fromkeys(running_out, "dry")

    def _jobs(self, hall: str) -> list[Job]:
        slots, near = self.slots(hall), None if self.array(hall) else self.goods_near(hall)
        return [
            Job(
                recipe,
                Decimal(slots.count(recipe.id)) / len(slots),
                next((item for item in recipe.inputs if near is not None and item not in near), None),
            )
            for recipe in self.running(hall)
        ]

    def _rating(self, job: Job) -> Rating:
        key = (job.recipe.id, job.share, job.carried)
        if key not in self._ratings:
            self._ratings[key] = job_rates.rate(self.sect, job)
        return self._ratings[key]
