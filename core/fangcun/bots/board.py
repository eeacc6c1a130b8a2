"""A bot's sketch of the mountains, on which it tries halls and recipes and counts decrees' matches."""

from collections.abc import Mapping

from fangcun.content.halls.mountains import PLOTS
from fangcun.sect.decrees.laws import Laws, Plots, site_of
from fangcun.sect.decrees.patterns import standing_on
from fangcun.sect.decrees.sites import Site, meets, site
from fangcun.sect.sect import Sect


class Board:
    """Only the groups that a change touches are counted again."""

    def __init__(self, sect: Sect, laws: Laws) -> None:
        self._laws = laws
        self._arrays = {hall for hall, state in sect.state.halls.items() if state.array}
        self.recipes = {hall: tuple(state.recipes) for hall, state in sect.state.halls.items()}
        self.sites = {state.plot: site_of(sect, laws, hall.id) for hall, state in sect.built()}
        self._patterns: dict[Plots, list[str]] = {}
        for name, groups in laws.groups.items():
            for plots in groups:
                self._patterns.setdefault(plots, []).append(name)
        self._groups_at = {plot: [plots for plots in self._patterns if plot in plots] for plot in PLOTS}
        self._known: dict[tuple[Plots, tuple[Site | None, ...]], list[str]] = {}
        self.counts = dict.fromkeys(laws.patterns, 0)
        self._count(list(self._patterns), 1)

    def score(self) -> float:
        """How many of the patterns are filled, each counting from 0 to 1."""
        return sum(min(1, self.counts[name] / each.most) for name, each in self._laws.patterns.items())

    def hall_at(self, plot: str) -> str | None:
        return self.sites[plot].hall if plot in self.sites else None

    def swap(self, one: str, other: str) -> None:
        self._put({one: self.hall_at(other), other: self.hall_at(one)})

    def set_recipes(self, hall: str, recipes: tuple[str, ...]) -> None:
        if self.recipes[hall] != recipes:
            self.recipes[hall] = recipes
            self._put({plot: hall for plot, each in self.sites.items() if each.hall == hall})

    def _put(self, halls: Mapping[str, str | None]) -> None:
        touched = list(dict.fromkeys(plots for plot in halls for plots in self._groups_at[plot]))
        self._count(touched, -1)
        for plot, hall in halls.items():
            if hall:
                self.sites[plot] = site(
                    hall, plot, self.recipes[hall], hall in self._arrays, self._laws.loans
                )
            else:
                self.sites.pop(plot, None)
        self._count(touched, 1)

    def _count(self, groups: list[Plots], sign: int) -> None:
        sites, patterns = self.sites, self._laws.patterns
        for plots in groups:
            key = plots, tuple(map(sites.get, plots))
            if (met := self._known.get(key)) is None:
                met = self._known[key] = [
                    name
                    for name in self._patterns[plots]
                    if (group := standing_on(plots, sites, patterns[name]))
                    and meets(patterns[name].when, group)
                ]
            for name in met:
                self.counts[name] += sign
