"""The terraced map: its plots, which are neighbours, and what neighbours are worth."""

import itertools
from decimal import Decimal
from typing import Literal, NamedTuple

from fangcun.content.table import Record, constants

LinkKind = Literal["adjacent", "element", "supply", "generating", "stair", "yin_yang"]


class Terrace(Record):
    y: int
    plots: dict[str, int]
    """The x of each plot by its id, from left to right."""


class Mountain(Record):
    full_feng_shui: Decimal
    terraces: list[Terrace]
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
    terrace: int
    x: int
    y: int
    """Where a hall is drawn on the mountain's picture. No rule reads `x` or `y`."""


def _plots_and_neighbours(mountains: list[Mountain]) -> tuple[dict[str, Plot], list[tuple[str, str]]]:
    plots: dict[str, Plot] = {}
    pairs: list[tuple[str, str]] = []
    for realm, mountain in enumerate(mountains, start=1):
        for terrace, row in enumerate(mountain.terraces):
            for plot, x in row.plots.items():
                if plot in plots:
                    raise ValueError(f"map.toml: plot {plot} is defined twice")
                plots[plot] = Plot(realm, terrace, x, row.y)
            pairs += itertools.pairwise(row.plots)
        pairs += mountain.stairs
    return plots, pairs


SYNERGY = constants("synergy", Synergy)
MOUNTAINS = constants("map", Map).mountains
PLOTS, NEIGHBOURS = _plots_and_neighbours(MOUNTAINS)
"""The plots by id in the order of the map, and each pair of neighbours with the lower or left one first."""
