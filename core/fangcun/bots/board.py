"""A bot's sketch of the mountains, on which it tries halls and recipes and counts decrees' matches."""

from collections.abc import Iterable, Mapping

from fangcun.content.halls.mountains import PLOTS
from fangcun.sect.decrees.laws import Laws, Plots, site_of
from fangcun.sect.decrees.patterns import patterns_met
from fangcun.sect.decrees.sites import Site, site
from fangcun.sect.sect import Sect


class Board:
    """Only the groups that a change touches are counted again."""

    def __init__(self, sect: Sect, laws: Laws) -> None:
        self._laws = laws
        self._arrays = {hall for hall, state in sect.state.halls.items() if state.array}
        self.recipes = {hall: tuple(state.recipes) for hall, state in sect.state.halls.items()}
        self.sites = {state.plot: site_of(sect, laws, hall.id) for hall, state in sect.built()}
        self._groups_at = {plot: {plots for plots in laws.patterns_on if plot in plots} for plot in PLOTS}
        self._known: dict[tuple[object, ...], tuple[str, ...]] = {}
        self._met: dict[Plots, tuple[str, ...]] = dict.fromkeys(laws.patterns_on, ())
        """The patterns that each group meets as the board stands."""
        self._before: tuple[dict[str, Site], dict[str, int], dict[Plots, tuple[str, ...]]] = {}, {}, {}
        self._most = {name: each.most for name, each in laws.patterns.items()}
        self.counts = dict.fromkeys(laws.patterns, 0)
        self._count(laws.patterns_on)

    def score(self) -> float:
        """How many of the patterns are filled, each counting from 0 to 1."""
        counts = self.counts
        return sum([1 if counts[name] >= most else counts[name] / most for name, most in self._most.items()])

    def hall_at(self, plot: str) -> str | None:
        return self.sites[plot].hall if plot in self.sites else None

    def swap(self, one: str, other: str) -> None:
        sites, counts = self.sites.copy(), self.counts.copy()
        self._before = sites, counts, self._put({one: self.hall_at(other), other: self.hall_at(one)})

    def swap_back(self) -> None:
        """Undo the swap that has just been made, without counting anything again."""
        self.sites, self.counts, met = self._before
        self._met.update(met)

    def set_recipes(self, hall: str, recipes: tuple[str, ...]) -> None:
        if self.recipes[hall] != recipes:
            self.recipes[hall] = recipes
            self._put({plot: hall for plot, each in self.sites.items() if each.hall == hall})

    def _put(self, halls: Mapping[str, str | None]) -> dict[Plots, tuple[str, ...]]:
        for plot, hall in halls.items():
            if hall:
                self.sites[plot] = site(
                    hall, plot, self.recipes[hall], hall in self._arrays, self._laws.loans
                )
            else:
                self.sites.pop(plot, None)
        return self._count(set().union(*[self._groups_at[plot] for plot in halls]))

    def _count(self, groups: Iterable[Plots]) -> dict[Plots, tuple[str, ...]]:
        """Count these groups again. Returns what those that have changed met before."""
        site_on, counts, changed = self.sites.get, self.counts, {}
        for plots in groups:
            key = plots, *map(site_on, plots)
            if (met := self._known.get(key)) is None:
                met = self._known[key] = patterns_met(self._laws, plots, *map(site_on, plots))
            if met != (old := self._met[plots]):
                changed[plots], self._met[plots] = old, met
                for name in old:
                    counts[name] -= 1
                for name in met:
                    counts[name] += 1
        return changed
