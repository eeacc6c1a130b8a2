"""What moving a hall would gain, reckoned without moving it."""

from collections import Counter
from collections.abc import Mapping
from decimal import Decimal
from math import prod
from typing import NamedTuple

from fangcun.content.mountains import NEIGHBOURS, PLOTS, SYNERGY, LinkKind
from fangcun.kernel.modifiers import Scopes
from fangcun.kernel.numbers import ONE, ZERO
from fangcun.sect.caches import Link
from fangcun.sect.income import hall_qi
from fangcun.sect.layout import feng_shui, feng_shui_of, link_kinds
from fangcun.sect.sect import Sect


class MoveGain(NamedTuple):
    qi: Decimal
    """As a share of the sect's income, from links and terraces. What porters then carry is left out."""
    feng_shui: Decimal


def move_gain(sect: Sect, hall: str, plot: str) -> MoveGain:
    """For a standing hall and an open plot."""
    before = {state.plot: each.id for each, state in sect.built()}
    home = sect.state.halls[hall].plot
    after = {place: each for place, each in before.items() if place not in (home, plot)}
    if plot in before:
        after[home] = before[plot]
    after[plot] = hall

    movers = {hall, before.get(plot)}
    lost = [link for link in sect.cache.links if link[0] in movers or link[1] in movers]
    won = [
        (after[a], after[b], link_kinds(sect, after[a], after[b], PLOTS[a].terrace != PLOTS[b].terrace))
        for a, b in NEIGHBOURS
        if (a in (home, plot) or b in (home, plot)) and a in after and b in after
    ]
    links = [link for link in sect.cache.links if link not in lost] + won
    touched = {hall, before.get(plot, hall)} | {each for link in lost + won for each in link[:2]}

    qi = ZERO
    for place, each in after.items():
        if each in touched:
            old = _siting(sect, each, sect.state.halls[each].plot, sect.cache.links)
            qi += hall_qi(sect, each) * (_siting(sect, each, place, links) / old - ONE)
    plots = {each: place for place, each in after.items()}
    return MoveGain(qi / sect.state.qi.rate, feng_shui_of(sect, links, plots) - feng_shui(sect))


def link_factor(sect: Sect, scopes: Scopes, counts: Mapping[LinkKind, int]) -> Decimal:
    """What so many links of each kind give the hall with these scopes."""
    strength = sect.modifiers.value("synergy", scopes)
    return prod((ONE + SYNERGY.links[kind] * count * strength for kind, count in counts.items()), start=ONE)


def _siting(sect: Sect, hall: str, plot: str, links: list[Link]) -> Decimal:
    """The part of a hall's qi that depends on where it stands."""
    terrace = f"terrace:{PLOTS[plot].terrace}"
    scopes = tuple(terrace if scope.startswith("terrace:") else scope for scope in sect.hall_scopes(hall))
    counts = Counter(kind for first, second, kinds in links if hall in (first, second) for kind in kinds)
    return link_factor(sect, scopes, counts) * sect.modifiers.value("qi", (terrace,))
