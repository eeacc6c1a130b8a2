"""The measures that are met by moving halls."""

from collections.abc import Callable, Iterator

from fangcun.content.commissions.commissions import LayoutMeasure
from fangcun.content.halls.halls import ELEMENTS, HALLS
from fangcun.content.halls.mountains import NEIGHBOURS, PLOTS
from fangcun.content.production.crafts import RECIPES
from fangcun.game.commissions.measures.measure import Ask, Measure, Reading
from fangcun.game.commissions.setups import NEXT_TO, Move, Setup
from fangcun.sect.halls.layout import MoveHall, open_plots

TIER_GAP = 2
"""A neighbour is humble if its best recipe is at least this many tiers lower."""
FINE_TIER = 3

_TOP = max(place.terrace for place in PLOTS.values())


def _moves(setup: Setup, ask: Ask) -> Iterator[Move]:
    """The hall to any plot, and then any hall to the mountain in question."""
    plots, realm = open_plots(setup.sect), PLOTS[ask.subject.plot or setup.plots[ask.hall]].realm
    pairs = [(ask.hall, plot) for plot in plots] if ask.hall else []
    pairs += [(hall, plot) for plot in plots if PLOTS[plot].realm == realm for hall in setup.plots]
    return ([MoveHall(hall, plot)] for hall, plot in pairs if setup.plots[hall] != plot)


def _summit(setup: Setup, ask: Ask) -> Reading:
    return Reading(int(PLOTS[setup.plots[ask.hall]].terrace == _TOP), 1)


def _beside(setup: Setup, ask: Ask) -> Reading:
    return Reading(int(ask.subject.other_hall in setup.neighbours(ask.subject.hall)), 1)


def _apart(setup: Setup, ask: Ask) -> Reading:
    """The steps between two halls of one mountain. Halls on different mountains are far enough apart."""
    reached, steps = {setup.plots[ask.hall]}, 0
    while steps < ask.need and setup.plots[ask.subject.other_hall] not in reached:
        reached, steps = reached.union(*(NEXT_TO[plot] for plot in reached)), steps + 1
    return Reading(steps, ask.need)


def _no_porter(setup: Setup, ask: Ask) -> Reading:
    inputs = RECIPES[ask.recipe].inputs
    near = inputs if setup.array(ask.hall) else setup.goods_near(ask.hall)
    return Reading(sum(item in near for item in inputs), len(inputs))


def _cluster(setup: Setup, ask: Ask) -> Reading:
    group, element = [ask.hall], HALLS[ask.hall].element
    for hall in group:  # The list grows as it is read.
        group += [
            each for each in setup.neighbours(hall) if HALLS[each].element == element and each not in group
        ]
    return Reading(len(group), ask.need)


def _longest_walk(setup: Setup, hall: str, follows: Callable[[str, str], bool], most: int) -> int:
    """How many halls, up to `most`, can be walked through from this one if each `follows` the last."""
    onward = [each for each in setup.neighbours(hall) if follows(hall, each)] if most > 1 else []
    return 1 + max((_longest_walk(setup, each, follows, most - 1) for each in onward), default=0)


def _cycle(setup: Setup, ask: Ask) -> Reading:
    def is_fed(feeder: str, hall: str) -> bool:
        apart = ELEMENTS.index(HALLS[hall].element) - ELEMENTS.index(HALLS[feeder].element)
        return apart % len(ELEMENTS) == 1

    return Reading(_longest_walk(setup, ask.hall, is_fed, int(ask.need)), ask.need)


def _climb(setup: Setup, ask: Ask) -> Reading:
    def is_below(upper: str, hall: str) -> bool:
        is_downhill = PLOTS[setup.plots[hall]].terrace < PLOTS[setup.plots[upper]].terrace
        return is_downhill and setup.tier(hall) < setup.tier(upper)

    return Reading(_longest_walk(setup, ask.hall, is_below, int(ask.need)), ask.need)


def _mixed_terrace(setup: Setup, ask: Ask) -> Reading:
    return Reading(len({HALLS[hall].element for hall in setup.halls_on(ask.terrace)}), len(ask.terrace))


def _fine_terrace(setup: Setup, ask: Ask) -> Reading:
    return Reading(
        sum(setup.tier(hall) >= FINE_TIER for hall in setup.halls_on(ask.terrace)), len(ask.terrace)
    )


def _school_together(setup: Setup, ask: Ask) -> Reading:
    """Those of the hall's school that stand on its terrace, itself included."""
    terrace, school = PLOTS[setup.plots[ask.hall]][:2], HALLS[ask.hall].school
    together = [
        h for h, plot in setup.plots.items() if HALLS[h].school == school and PLOTS[plot][:2] == terrace
    ]
    return Reading(len(together), ask.need)


def _peace(setup: Setup, ask: Ask) -> Reading:
    realm, at = PLOTS[ask.subject.plot].realm, setup.hall_at
    pairs = [(at[a], at[b]) for a, b in NEIGHBOURS if PLOTS[a].realm == realm and a in at and b in at]
    return Reading(sum(HALLS[one].element == HALLS[other].element for one, other in pairs), 0)


def _counting_neighbours(counts: Callable[[Setup, Ask, str], bool]) -> Measure:
    return Measure(
        lambda setup, ask: Reading(sum(counts(setup, ask, h) for h in setup.neighbours(ask.hall)), ask.need),
        _moves,
    )


def _trades(setup: Setup, ask: Ask, hall: str) -> bool:
    ours, theirs = setup.running(ask.hall), setup.running(hall)
    return any(a.output in b.inputs or b.output in a.inputs for a in ours for b in theirs)


MEASURES: dict[LayoutMeasure, Measure] = {
    "summit": Measure(_summit, _moves),
    "beside": Measure(_beside, _moves),
    "apart": Measure(_apart, _moves),
    "no_porter": Measure(_no_porter, _moves),
    "cluster": Measure(_cluster, _moves),
    "cycle": Measure(_cycle, _moves),
    "climb": Measure(_climb, _moves),
    "mixed_terrace": Measure(_mixed_terrace, _moves),
    "fine_terrace": Measure(_fine_terrace, _moves),
    "school_together": Measure(_school_together, _moves),
    "peace": Measure(_peace, _moves),
    "ringed": _counting_neighbours(lambda _, ask, hall: HALLS[hall].element == ask.condition.element),
    "humble": _counting_neighbours(lambda setup, ask, h: setup.tier(h) <= setup.tier(ask.hall) - TIER_GAP),
    "hub": _counting_neighbours(_trades),
}
