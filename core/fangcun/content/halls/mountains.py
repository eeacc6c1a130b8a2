"""The terraced map: its plots, which are neighbours, and what neighbours are worth."""

import itertools
from decimal import Decimal
from typing import Literal, NamedTuple

from fangcun.content.table import Record, constants

LinkKind = Literal["adjacent", "element", "supply", "generating", "stair", "yin_yang"]


class Mountain(Record):
    full_feng_shui: Decimal
    terraces: list[list[str]]
    stairs: list[tuple[str, str]]


class Map(Record):
    mountains: list[Mountain]


class Synergy(Record):
    links: dict[LinkKind, Decimal]
    from_realm: dict[LinkKind, int]
    yin_yang_tiers: int
    feng_shui: Decimal
    offerings_from_realm: int
    offering_qi: Decimal
    offering_artisanry: Decimal


class Plot(NamedTuple):
    realm: int
    place: int
    """Counted within its mountain, for drawing. It is never saved."""
    terrace: int


def _survey(mountains: list[Mountain]) -> tuple[dict[str, Plot], list[tuple[str, str]]]:
    plots: dict[str, Plot] = {}
    pairs: list[tuple[str, str]] = []
    for realm, mountain in enumerate(mountains, start=1):
        first = len(plots)
        for terrace, row in enumerate(mountain.terraces):
            for plot in row:
                if plot in plots:
                    raise ValueError(f"map.toml: plot {plot} is defined twice")
                plots[plot] = Plot(realm, len(plots) - first, terrace)
            pairs += itertools.pairwise(row)
        pairs += mountain.stairs
    return plots, pairs


SYNERGY = constants("synergy", Synergy)
MOUNTAINS = constants("map", Map).mountains
PLOTS, NEIGHBOURS = _survey(MOUNTAINS)
"""PLOTS is by id, in the order of the map. NEIGHBOURS holds each pair once, lower or left plot first."""
