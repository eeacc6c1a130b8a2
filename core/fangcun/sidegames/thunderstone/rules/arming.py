"""Finds the ways to share out weapons and food among heroes so that no further weapon could be carried."""

import functools
from typing import NamedTuple


class Grip(NamedTuple):
    """One weapon, the hero who carries it and the food that they eat, as indices into `loadouts`' lists."""

    weapon: int
    hero: int
    food: tuple[int, ...]


@functools.lru_cache(maxsize=2**14)
def loadouts(
    strengths: tuple[int, ...], weights: tuple[int, ...], food: tuple[int, ...]
) -> tuple[tuple[Grip, ...], ...]:
    """One way for each set of weapons that can be carried and that no other such set contains.

    Giving the heaviest weapon to the strongest hero is not always best, since food comes in lumps.
    """
    meals = [
        (mask, tuple(i for i in range(len(food)) if mask >> i & 1))
        for mask in sorted(range(1 << len(food)), key=int.bit_count)
    ]
    worth = {mask: [food[i] for i in meal] for mask, meal in meals}
    ways: dict[tuple[int, int, int], tuple[Grip, ...]] = {(0, 0, 0): ()}
    for weapon, weight in enumerate(weights):
        options = [
            (hero, mask, meal)
            for hero, strength in enumerate(strengths)
            for mask, meal in meals
            if _is_just_enough(worth[mask], weight - strength)
        ]
        for (carried, busy, eaten), grips in list(ways.items()):
            for hero, mask, meal in options:
                if not (busy >> hero & 1 or eaten & mask):
                    way = (carried | 1 << weapon, busy | 1 << hero, eaten | mask)
                    ways.setdefault(way, (*grips, Grip(weapon, hero, meal)))
    plainest: dict[int, tuple[Grip, ...]] = {}
    for way in sorted(ways, key=lambda way: way[2].bit_count()):
        plainest.setdefault(way[0], ways[way])
    return tuple(
        grips
        for carried, grips in plainest.items()
        if not any(carried | 1 << i in plainest for i in range(len(weights)) if not carried >> i & 1)
    )


def _is_just_enough(meal: list[int], shortfall: int) -> bool:
    return sum(meal) >= shortfall and (not meal or sum(meal) - min(meal) < shortfall)
