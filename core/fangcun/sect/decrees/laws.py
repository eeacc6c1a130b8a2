"""The decrees in force, sorted by what they do, and the groups of plots that their patterns look at."""

import functools
from itertools import combinations

from fangcun.content.decrees.decrees import DECREES, Calling, Pattern, Shape
from fangcun.content.halls.mountains import MOUNTAINS, NEIGHBOURS, PLOTS
from fangcun.sect.decrees.sites import Site, site
from fangcun.sect.sect import Sect

Plots = tuple[str, ...]

_LONG_TERRACE = 3


class Laws:
    """It depends only on which decrees are kept, so one serves every sect that keeps the same."""

    def __init__(self, kept: frozenset[str]) -> None:
        decrees = [each for each in DECREES.values() if each.id in kept]
        self.patterns: dict[str, Pattern] = {each.id: each.pattern for each in decrees if each.pattern}
        self.loans = tuple(each.id for each in decrees if each.loan)
        callings = {each.id: each.calling for each in decrees if each.calling}
        self.at_work: dict[str, Calling] = {name: each for name, each in callings.items() if each.work}
        self.retreats: dict[str, Calling] = {name: each for name, each in callings.items() if not each.work}
        self.neighbours = [*NEIGHBOURS, *(pair for each in decrees for pair in each.bridges)]

    @functools.cached_property
    def groups(self) -> dict[str, list[Plots]]:
        """For each pattern, every group of plots that has its shape."""
        shapes = _shapes(self.neighbours)
        return {
            name: [*DECREES[name].bridges] if pattern.shape == "bridge" else shapes[pattern.shape]
            for name, pattern in self.patterns.items()
        }

    @functools.cached_property
    def patterns_on(self) -> dict[Plots, list[tuple[str, Pattern]]]:
        """For each of those groups, the patterns that look at it."""
        found: dict[Plots, list[tuple[str, Pattern]]] = {}
        for name, groups in self.groups.items():
            for plots in groups:
                found.setdefault(plots, []).append((name, self.patterns[name]))
        return found


@functools.lru_cache(maxsize=16)
def laws_of(kept: tuple[str, ...]) -> Laws:
    return Laws(frozenset(kept))


def in_force(sect: Sect) -> Laws:
    return laws_of(tuple(sect.state.decrees.kept))


def site_of(sect: Sect, laws: Laws, hall: str) -> Site:
    """A built hall as it stands. Its recipes are the player's own, whatever automation runs for a while."""
    state = sect.state.halls[hall]
    return site(hall, state.plot, tuple(state.recipes), state.array is not None, laws.loans)


def _shapes(neighbours: list[tuple[str, str]]) -> dict[Shape, list[Plots]]:
    beside: dict[str, list[str]] = {plot: [] for plot in PLOTS}
    for first, second in neighbours:
        beside[first].append(second)
        beside[second].append(first)
    rows = [tuple(row.plots) for mountain in MOUNTAINS for row in mountain.terraces]
    terraces = [row for row in rows if len(row) >= _LONG_TERRACE]
    return {
        "hall": [(plot,) for plot in PLOTS],
        "pair": [*neighbours],
        "stair": [(a, b) for a, b in neighbours if PLOTS[a].terrace != PLOTS[b].terrace],
        "line": [(a, middle, b) for middle, others in beside.items() for a, b in combinations(others, 2)],
        "ring": [(centre, *others) for centre, others in beside.items()],
        "ends": [(row[0], row[-1]) for row in terraces],
        "terrace": terraces,
        "mountain": [tuple(plot for row in each.terraces for plot in row.plots) for each in MOUNTAINS],
    }
