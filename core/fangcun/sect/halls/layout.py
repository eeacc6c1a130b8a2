"""Where halls stand, and what neighbours give each other."""

import functools
from collections.abc import Iterable, Mapping
from decimal import Decimal

from fangcun.content.halls.halls import HALLS, Element
from fangcun.content.halls.mountains import MOUNTAINS, NEIGHBOURS, PLOTS, SYNERGY, LinkKind
from fangcun.content.production.crafts import RECIPES, Recipe
from fangcun.content.realms.realms import REALMS
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused
from fangcun.kernel.modifiers import ALL, Modifier
from fangcun.kernel.numbers import ONE, ZERO
from fangcun.kernel.records import Command, Event
from fangcun.sect.caches import Link
from fangcun.sect.decrees.laws import in_force, site_of
from fangcun.sect.decrees.sites import GENERATES
from fangcun.sect.realms.realm_shares import share_earned
from fangcun.sect.sect import Sect
from fangcun.sect.state import HallState

_FULL_FENG_SHUI = {realm: mountain.full_feng_shui for realm, mountain in enumerate(MOUNTAINS, start=1)}

feature = Feature[Sect]()


class MoveHall(Command, tag="move_hall"):
    """Move a hall to a plot, at no cost. A hall that already stands there trades places with it."""

    hall: str
    plot: str


class HallMoved(Event, tag="hall_moved"):
    hall: str


def open_plots(sect: Sect) -> list[str]:
    return [plot for plot, place in PLOTS.items() if place.realm <= sect.state.realm]


def running(hall: HallState) -> list[Recipe]:
    return [RECIPES[recipe] for recipe in (sorted(hall.orders) or dict.fromkeys(hall.recipes))]


def neighbours(sect: Sect, *, bridges: bool = True) -> list[tuple[str, str, bool]]:
    """Each pair of standing neighbours, and whether a stair joins them. `bridges` are those of decrees."""
    standing = {state.plot: hall.id for hall, state in sect.built()}
    return [
        (standing[first], standing[second], PLOTS[first].terrace != PLOTS[second].terrace)
        for first, second in (in_force(sect).neighbours if bridges else NEIGHBOURS)
        if first in standing and second in standing
    ]


def link_kinds(sect: Sect, first: str, second: str, by_stair: bool) -> tuple[LinkKind, ...]:
    """How two halls help each other, or would as neighbours. On a stair, `first` is the lower."""
    if not sect.has("synergy"):
        return ()
    halls = sect.state.halls
    ours, theirs = (tuple(halls[each].orders or halls[each].recipes) for each in (first, second))
    return _link_kinds(
        ours, theirs, _elements(sect, first), _elements(sect, second), by_stair, sect.state.realm
    )


@functools.lru_cache(maxsize=512)
def _link_kinds(
    our_recipes: tuple[str, ...],
    their_recipes: tuple[str, ...],
    our_elements: frozenset[Element],
    their_elements: frozenset[Element],
    by_stair: bool,
    realm: int,
) -> tuple[LinkKind, ...]:
    ours, theirs = [RECIPES[each] for each in our_recipes], [RECIPES[each] for each in their_recipes]
    our_tier, their_tier = max(recipe.tier for recipe in ours), max(recipe.tier for recipe in theirs)
    elements = [(a, b) for a in our_elements for b in their_elements]
    holds: dict[LinkKind, bool] = {
        "adjacent": True,
        "element": any(a == b for a, b in elements),
        "supply": any(a.output in b.inputs or b.output in a.inputs for a in ours for b in theirs),
        "generating": any(GENERATES[a] == b or GENERATES[b] == a for a, b in elements),
        "stair": by_stair and their_tier > our_tier,
        "yin_yang": abs(our_tier - their_tier) >= SYNERGY.yin_yang_tiers,
    }
    return tuple(kind for kind, held in holds.items() if held and SYNERGY.from_realm.get(kind, 1) <= realm)


def _elements(sect: Sect, hall: str) -> frozenset[Element]:
    """A hall's own element, and any that decrees lend it where it stands."""
    laws = in_force(sect)
    return site_of(sect, laws, hall).traits["element"] if laws.loans else frozenset([HALLS[hall].element])


def links(sect: Sect) -> list[Link]:
    return [
        (first, second, link_kinds(sect, first, second, stair)) for first, second, stair in neighbours(sect)
    ]


def worth(kinds: Iterable[LinkKind]) -> Decimal:
    """What the links between one pair of neighbours add to the score for feng shui."""
    return sum((SYNERGY.links[kind] for kind in kinds if kind != "adjacent"), ZERO)


def feng_shui(sect: Sect) -> Decimal:
    """What the layout adds to insight and training. Neither building nor a ceremony lowers it."""
    scored = dict.fromkeys(REALMS, ZERO)
    for first, _, kinds in sect.cache.links:
        scored[PLOTS[sect.state.halls[first].plot].realm] += worth(kinds)
    return sect.stat("feng_shui", SYNERGY.feng_shui * share_earned(scored, _FULL_FENG_SHUI))


@feature.command(MoveHall)
def move_hall(sect: Sect, command: MoveHall) -> None:
    hall = sect.built_hall(command.hall)
    if command.plot not in open_plots(sect):
        raise Refused("refused.no_such_plot")
    if hall.plot == command.plot:
        return
    for other in sect.state.halls.values():
        if other.plot == command.plot:
            other.plot = hall.plot
    hall.plot = command.plot
    sect.cache.forget_layout()
    sect.world.report(HallMoved(command.hall))


def publish(sect: Sect) -> None:
    counts: dict[str, dict[LinkKind, int]] = {hall: {} for hall in sect.state.halls}
    for first, second, kinds in sect.cache.links:
        for hall in (first, second):
            for kind in kinds:
                counts[hall][kind] = counts[hall].get(kind, 0) + 1
    for hall, counted in counts.items():
        sect.modifiers.replace(f"links/{hall}", link_bonuses(sect, hall, counted))
    bonus, source = feng_shui(sect), Message("source.feng_shui")
    bonuses = [Modifier(source, stat, ALL, "multiply", ONE + bonus) for stat in ("insight", "training")]
    sect.modifiers.replace("feng_shui", bonuses if bonus else ())


def link_bonuses(sect: Sect, hall: str, counts: Mapping[LinkKind, int]) -> list[Modifier]:
    strength = sect.modifiers.value("synergy", sect.hall_scopes(hall))
    return [
        Modifier(
            Message(f"link.{kind}"), "qi", f"hall:{hall}", "multiply", ONE + each * counts[kind] * strength
        )
        for kind, each in SYNERGY.links.items()
        if kind in counts
    ]
