"""How brightly stars shine, and which of them can be set."""

from collections.abc import Sequence
from decimal import Decimal

from fangcun.content.common.stats import Effect
from fangcun.content.halls.halls import ELEMENTS, Element
from fangcun.content.stars.stars import MANSIONS, MANSIONS_OF, STAR_RULES, SYMBOLS, Mansion
from fangcun.game.stars.state import Keeper, StarState
from fangcun.game.subsystems import Subsystems
from fangcun.kernel.clock import DAY

Roots = Sequence[Element | None]
"""The root on each star of a mansion, or None where no echo is set."""


def keepers(state: StarState, mansion: Mansion) -> Sequence[Keeper | None]:
    begun = state.sky.get(mansion.id)
    return begun.keepers if begun else [None] * len(mansion.stars)


def roots(state: StarState, mansion: Mansion) -> Roots:
    return [each.element if each else None for each in keepers(state, mansion)]


def feeds(one: Element | None, other: Element | None) -> bool:
    """Whether either root generates the other."""
    if one is None or other is None:
        return False
    return (ELEMENTS.index(one) - ELEMENTS.index(other)) % len(ELEMENTS) in (1, len(ELEMENTS) - 1)


def neighbours(mansion: Mansion, star: int) -> list[int]:
    return [a if b == star else b for a, b in mansion.lines if star in (a, b)]


def light_at(mansion: Mansion, held: Roots, star: int, root: Element) -> int:
    """The light that an echo of this root gives on this star."""
    lines = sum(feeds(root, held[other]) for other in neighbours(mansion, star))
    return 1 + STAR_RULES.liked_light * (root == mansion.stars[star].likes) + STAR_RULES.line_light * lines


def light_of(mansion: Mansion, held: Roots) -> int:
    """The light of a whole mansion: the sum of what its echoes gave as they were set."""
    so_far: list[Element | None] = [None] * len(held)
    total = 0
    for star, root in enumerate(held):
        if root:
            total += light_at(mansion, so_far, star, root)
            so_far[star] = root
    return total


def boon(mansion: Mansion, light: int) -> Effect:
    return mansion.boon.scaled(Decimal(light) / (STAR_RULES.par_light * len(mansion.stars)))


def finished_mansions(state: StarState) -> dict[str, int]:
    """When each was finished, in the order of the table."""
    times = ((each, state.sky[each].finished) for each in MANSIONS if each in state.sky)
    return {each: at for each, at in times if at is not None}


def finished_symbols(state: StarState) -> dict[str, int]:
    done = finished_mansions(state)
    return {
        symbol: max(done[each.id] for each in mansions)
        for symbol, mansions in MANSIONS_OF.items()
        if all(each.id in done for each in mansions)
    }


def moon_mansion(game: Subsystems) -> Mansion:
    """The moon lodges in the next mansion each day."""
    return list(MANSIONS.values())[game.now // DAY % len(MANSIONS)]


def open_stars(game: Subsystems) -> dict[str, list[int]]:
    """The stars that can take an echo, by mansion.

    Each open symbol offers its first unfinished mansion. When the sky is full, each star of the moon's
    mansion can change its keeper once that day.
    """
    state = game.state.stars
    done = finished_mansions(state)
    if len(done) == len(MANSIONS):
        lodging, dawn = moon_mansion(game), game.now - game.now % DAY
        return {
            lodging.id: [n for n, each in enumerate(keepers(state, lodging)) if each and each.since < dawn]
        }
    offered = (
        next((each for each in MANSIONS_OF[symbol.id] if each.id not in done), None)
        for symbol in SYMBOLS.values()
        if game.sect.has(symbol.opening)
    )
    return {
        mansion.id: [n for n, each in enumerate(keepers(state, mansion)) if each is None]
        for mansion in offered
        if mansion
    }


def decision_waits(game: Subsystems) -> bool:
    return bool(game.state.stars.waiting) and any(open_stars(game).values())


def constellations(state: StarState) -> dict[str, int]:
    """When each mansion and each symbol was finished."""
    found = {"mansion": finished_mansions(state), "symbol": finished_symbols(state)}
    return {f"{kind}_{name}": at for kind, times in found.items() for name, at in times.items()}
