"""The terraced map: its plots, which are neighbours, and what neighbours are worth."""

from decimal import Decimal
from typing import Literal, NamedTuple

from fangcun.content.table import Record, constants

LinkKind = Literal["adjacent", "element", "supply", "generating", "stair", "yin_yang"]


class Mountain(Record):
    terraces: list[int]
    stairs: list[tuple[int, int]]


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
    """Counted within its mountain."""
    terrace: int


def _survey(mountains: list[Mountain]) -> tuple[list[Plot], list[tuple[int, int]]]:
    plots: list[Plot] = []
    pairs: list[tuple[int, int]] = []
    for realm, mountain in enumerate(mountains, start=1):
        first = len(plots)
        for terrace, width in enumerate(mountain.terraces):
            for step in range(width):
                if step:
                    pairs.append((len(plots) - 1, len(plots)))
                plots.append(Plot(realm, len(plots) - first, terrace))
        pairs += [(first + lower, first + upper) for lower, upper in mountain.stairs]
    return plots, pairs


SYNERGY = constants("synergy", Synergy)
PLOTS, NEIGHBOURS = _survey(constants("map", Map).mountains)
"""NEIGHBOURS holds each pair of plots once, the lower or the left one first."""
