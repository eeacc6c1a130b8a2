"""Finds where the halls match the kept decrees' patterns, and publishes what that gives."""

import functools
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import ClassVar

from fangcun.content.decrees.decrees import COMBINATIONS, DECREE_RULES, Combination, Pattern
from fangcun.kernel.messages import Message, message
from fangcun.kernel.modifiers import ALL, Modifier
from fangcun.kernel.numbers import ONE, ZERO, power
from fangcun.kernel.records import Event
from fangcun.sect.decrees.laws import Laws, Plots, in_force, site_of
from fangcun.sect.decrees.sites import Site, meets
from fangcun.sect.sect import Sect

Match = tuple[str, ...]
"""The halls of one group that meets a pattern."""


class CombinationFound(Event, tag="combination_found"):
    notice: ClassVar[str | None] = "unlock"
    combination: str

    def headline(self) -> Message:
        return message("event.combination_found", name=Message(f"combination.{self.combination}"))


def matches(sect: Sect, laws: Laws) -> Mapping[str, Sequence[Match]]:
    """For each pattern of `laws`, its matches among the halls as they stand."""
    return _matches(laws, tuple((state.plot, site_of(sect, laws, hall.id)) for hall, state in sect.built()))


def standing_on(plots: Plots, sites: Mapping[str, Site], pattern: Pattern) -> list[Site]:
    """The halls on these plots, or none if the shape is incomplete. A ring may lack some neighbours."""
    group = [sites[plot] for plot in plots if plot in sites]
    whole = plots[0] in sites if pattern.shape == "ring" else len(group) == len(plots)
    return group if whole else []


def patterns_met(laws: Laws, plots: Plots, *standing: Site | None) -> tuple[str, ...]:
    """The patterns that a group of plots meets, given what stands on each of them."""
    group, patterns = [each for each in standing if each], laws.patterns_on[plots]
    if len(group) < len(plots):
        sites = {plot: each for plot, each in zip(plots, standing, strict=True) if each}
        patterns = [(name, each) for name, each in patterns if standing_on(plots, sites, each)]
    return tuple([name for name, each in patterns if meets(each.when, group)])


_patterns_met = functools.lru_cache(maxsize=1024)(patterns_met)
"""A move or a new recipe leaves most groups as they were."""


@functools.lru_cache(maxsize=8)
def _matches(laws: Laws, standing: tuple[tuple[str, Site], ...]) -> dict[str, list[Match]]:
    sites = dict(standing)
    met = {plots: _patterns_met(laws, plots, *map(sites.get, plots)) for plots in laws.patterns_on}
    return {
        name: [
            tuple([sites[plot].hall for plot in plots if plot in sites])
            for plots in groups
            if name in met[plots]
        ]
        for name, groups in laws.groups.items()
    }


def filled(pattern: Pattern, count: int) -> Decimal:
    return min(ONE, Decimal(count) / pattern.most)


def qi_factor(pattern: Pattern, count: int) -> Decimal:
    """What so many matches multiply the whole sect's qi by."""
    return power(DECREE_RULES.qi, filled(pattern, count))


def favour(laws: Laws, found: Mapping[str, Sequence[Match]]) -> Decimal:
    """What the patterns add to insight and training.

    Each fills part of what the others leave of a fixed share. So it is bounded, and a new one lowers nothing.
    """
    share = ZERO
    for name, pattern in laws.patterns.items():
        share += (ONE - share) * DECREE_RULES.favour_filled * filled(pattern, len(found[name]))
    return DECREE_RULES.favour * share


def patterns_filled(sect: Sect) -> int:
    """How many kept decrees have all the matches that they reward."""
    laws = in_force(sect)
    found = matches(sect, laws) if laws.patterns else {}
    return sum(len(found[name]) >= pattern.most for name, pattern in laws.patterns.items())


def halls_in(found: Sequence[Match]) -> list[str]:
    return sorted({hall for match in found for hall in match})


def halls_in_both(combination: Combination, found: Mapping[str, Sequence[Match]]) -> list[str]:
    first, second = (halls_in(found.get(each, ())) for each in combination.decrees)
    return [hall for hall in first if hall in second]


def publish(sect: Sect) -> None:
    """Run whenever a hall's place, recipes or array has changed, or a decree has been kept."""
    if not sect.state.decrees.kept:
        return
    laws, bonuses = in_force(sect), []
    found = matches(sect, laws)
    for name, pattern in laws.patterns.items():
        if found[name]:
            source = Message(f"decree.{name}")
            bonuses.append(Modifier(source, "qi", ALL, "multiply", qi_factor(pattern, len(found[name]))))
            bonuses += [pattern.boon.modifier(source, f"hall:{hall}") for hall in halls_in(found[name])]
    if share := favour(laws, found):
        source = Message("source.favour")
        bonuses += [Modifier(source, stat, ALL, "multiply", ONE + share) for stat in ("insight", "training")]
    for combination in COMBINATIONS.values():
        bonuses += _combine(sect, combination, halls_in_both(combination, found))
    sect.modifiers.replace("decrees", bonuses)
    if laws.retreats:
        sect.cache.stale_disciples.update(sect.roster)


def _combine(sect: Sect, combination: Combination, halls: list[str]) -> list[Modifier]:
    known, source = sect.state.decrees.combinations, Message(f"combination.{combination.id}")
    if combination.id not in known:
        if len(halls) < combination.halls:
            return []
        known[combination.id] = sect.now
        sect.world.report(CombinationFound(combination.id))
    boons = [combination.boon.modifier(source, f"hall:{hall}") for hall in halls]
    return [Modifier(source, "qi", ALL, "multiply", DECREE_RULES.combination_qi), *boons]
