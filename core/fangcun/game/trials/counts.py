"""What a law can count at a hall of a pocket world. Each count has its wording under `trial_count`."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

from fangcun.content.decrees.decrees import Decree
from fangcun.content.halls.halls import ELEMENTS, HALLS, Element
from fangcun.content.halls.mountains import NEIGHBOURS, PLOTS
from fangcun.content.production.crafts import Recipe
from fangcun.content.trials.trials import Count
from fangcun.sect.decrees.laws import laws_of
from fangcun.sect.decrees.patterns import standing_on
from fangcun.sect.decrees.sites import meets, site
from fangcun.sect.halls.layout import running
from fangcun.sect.sect import Sect

_NEXT_TO = {
    plot: [other for pair in NEIGHBOURS if plot in pair for other in pair if other != plot] for plot in PLOTS
}
_FEEDS, _OVERCOMES = 1, 2
"""How far round the ring of elements the one that an element feeds, or overcomes, lies from it."""


def halls_meeting(decree: Decree, plots: Mapping[str, str], recipes: Mapping[str, Sequence[str]]) -> set[str]:
    """The halls that are in a match of the decree's pattern, by the same tests as in the sect."""
    laws = laws_of((decree.id,))
    sites = {plot: site(hall, plot, tuple(recipes[hall]), False, ()) for hall, plot in plots.items()}
    pattern = laws.patterns[decree.id]
    groups = (standing_on(each, sites, pattern) for each in laws.groups[decree.id] if each[0] in sites)
    return {each.hall for group in groups if group and meets(pattern.when, group) for each in group}


class Survey:
    """A pocket world as it stands. Discard it once the world changes."""

    def __init__(self, sect: Sect, decree: Decree | None) -> None:
        self.sect, self._decree = sect, decree
        self.plots = {hall: state.plot for hall, state in sect.state.halls.items()}
        self.recipes = {hall: running(state) for hall, state in sect.state.halls.items()}

    @cached_property
    def neighbours(self) -> dict[str, list[str]]:
        at = {plot: hall for hall, plot in self.plots.items()}
        return {
            hall: [at[each] for each in _NEXT_TO[plot] if each in at] for hall, plot in self.plots.items()
        }

    @cached_property
    def decreed(self) -> set[str]:
        chosen = {hall: state.recipes for hall, state in self.sect.state.halls.items()}
        return halls_meeting(self._decree, self.plots, chosen) if self._decree else set()

    def tier(self, hall: str) -> int:
        return max(recipe.tier for recipe in self.recipes[hall])

    def terrace(self, hall: str) -> int:
        return PLOTS[self.plots[hall]].terrace

    def uses(self, hall: str) -> set[str]:
        return {item for recipe in self.recipes[hall] for item in recipe.inputs}

    def makes(self, hall: str) -> set[str]:
        return {recipe.output for recipe in self.recipes[hall]}

    def others(self, hall: str) -> list[str]:
        return [other for other in self.plots if other != hall]

    def suppliers(self, hall: str) -> list[str]:
        uses = self.uses(hall)
        return [other for other in self.others(hall) if uses & self.makes(other)]

    def working(self, hall: str) -> list[Recipe]:
        return [run.recipe for run in self.sect.flows.runs.get(hall, ()) if run.rate]


def _apart(element: Element, hall: str) -> int:
    """How far round the ring of elements the hall's lies from `element`."""
    return (ELEMENTS.index(HALLS[hall].element) - ELEMENTS.index(element)) % len(ELEMENTS)


def _rivals(survey: Survey, hall: str) -> int:
    ours = HALLS[hall].element
    return sum(
        _OVERCOMES in (_apart(ours, other), _apart(HALLS[other].element, hall))
        for other in survey.neighbours[hall]
    )


def _mother_and_child(survey: Survey, hall: str) -> int:
    near = survey.neighbours[hall]
    is_fed = any(_apart(HALLS[other].element, hall) == _FEEDS for other in near)
    return is_fed and any(_apart(HALLS[hall].element, other) == _FEEDS for other in near)


def _peers(survey: Survey, hall: str) -> int:
    ours = survey.terrace(hall), survey.tier(hall)
    return sum((survey.terrace(other), survey.tier(other)) == ours for other in survey.others(hall))


def _steps_to_supplier(survey: Survey, hall: str) -> int:
    """The plots that lie between it and its nearest supplier."""
    sought = {survey.plots[other] for other in survey.suppliers(hall)}
    reached, between = set(_NEXT_TO[survey.plots[hall]]), 0
    while sought and not sought & reached:
        reached, between = {*reached, *(each for plot in reached for each in _NEXT_TO[plot])}, between + 1
    return between


def _onlookers(survey: Survey, hall: str) -> int:
    workers = survey.sect.workers
    return 0 if workers(hall) else sum(bool(workers(other)) for other in survey.neighbours[hall])


def _dreaming_neighbours(survey: Survey, hall: str) -> int:
    asleep = {each.element for each in survey.sect.state.disciples if each.duty == "seclusion"}
    if HALLS[hall].element in asleep:
        return 0
    return sum(HALLS[other].element in asleep for other in survey.neighbours[hall])


def _customers_next_door(survey: Survey, hall: str) -> int:
    if survey.uses(hall):
        return 0
    return sum(hall in survey.suppliers(other) for other in survey.neighbours[hall])


def _fellow_fasters(survey: Survey, hall: str) -> int:
    return 0 if survey.working(hall) else sum(not survey.working(other) for other in survey.neighbours[hall])


def _crafting(survey: Survey, hall: str) -> int:
    return any(recipe.inputs for recipe in survey.working(hall))


def _ingredients_next_door(survey: Survey, hall: str) -> int:
    """Those of its best served recipe at work, so that a second recipe does not double the count."""
    near = {item for other in survey.neighbours[hall] for item in survey.makes(other)}
    return max((len(near & recipe.inputs.keys()) for recipe in survey.working(hall)), default=0)


def _unwatched(survey: Survey, hall: str) -> int:
    workers = survey.sect.workers
    return len(workers(hall)) == 1 and not any(map(workers, survey.neighbours[hall]))


def _scholars(survey: Survey, hall: str) -> int:
    disciples = survey.sect.state.disciples
    return sum(each.duty == "study" and each.element == HALLS[hall].element for each in disciples)


COUNTS: dict[Count, Callable[[Survey, str], int]] = {
    "neighbour": lambda survey, hall: len(survey.neighbours[hall]),
    "only_neighbour": lambda survey, hall: len(survey.neighbours[hall]) == 1,
    "rival": _rivals,
    "mother_and_child": _mother_and_child,
    "next_tier": lambda survey, hall: sum(
        abs(survey.tier(other) - survey.tier(hall)) == 1 for other in survey.neighbours[hall]
    ),
    "peer": _peers,
    "customer_next_door": _customers_next_door,
    "supplier_above": lambda survey, hall: sum(
        survey.terrace(other) > survey.terrace(hall) for other in survey.suppliers(hall)
    ),
    "step_to_supplier": _steps_to_supplier,
    "tier": Survey.tier,
    "second_recipe": lambda survey, hall: len(survey.recipes[hall]) - 1,
    "unstaffed": lambda survey, hall: not survey.sect.workers(hall),
    "worker_at_the_foot": lambda survey, hall: 0 if survey.terrace(hall) else len(survey.sect.workers(hall)),
    "onlooker": _onlookers,
    "master": lambda survey, hall: any(
        _apart(each.element, hall) == _OVERCOMES for each in survey.sect.workers(hall)
    ),
    "dreaming_neighbour": _dreaming_neighbours,
    "scholar": _scholars,
    "unwatched": _unwatched,
    "decree": lambda survey, hall: hall in survey.decreed,
    "fellow_faster": _fellow_fasters,
    "crafting": _crafting,
    "ingredient_next_door": _ingredients_next_door,
}
