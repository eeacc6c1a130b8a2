"""A hall as decrees see it: its traits where it stands, and the tests that a group of halls can meet."""

import functools
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import Any

from fangcun.content.decrees.decrees import DECREES, Condition, Test, Trait
from fangcun.content.halls.halls import ELEMENTS, HALL_RECIPES, HALLS
from fangcun.content.halls.mountains import PLOTS
from fangcun.content.production.crafts import RECIPES

Values = frozenset[Any]

GENERATES = {element: ELEMENTS[(index + 1) % len(ELEMENTS)] for index, element in enumerate(ELEMENTS)}
OVERCOMES = {element: GENERATES[GENERATES[element]] for element in ELEMENTS}
_CYCLES = {"generating": GENERATES, "overcoming": OVERCOMES}


class Site:
    """Sites are compared by identity, which is quick. Get one from `site`, and never change it."""

    __slots__ = ("hall", "traits")

    def __init__(self, hall: str, traits: dict[Trait, Values]) -> None:
        self.hall, self.traits = hall, traits


@functools.lru_cache(maxsize=4096)
def site(hall_id: str, plot: str, recipes: tuple[str, ...], array: bool, loans: tuple[str, ...]) -> Site:
    """`loans` are the ids of the decrees in force that lend elements."""
    hall, chosen = HALLS[hall_id], [RECIPES[each] for each in dict.fromkeys(recipes)]
    places = {HALL_RECIPES[hall_id][-1].id: "last", HALL_RECIPES[hall_id][0].id: "first"}
    ingredients = [item for recipe in chosen for item in recipe.inputs]
    traits: dict[Trait, Iterable[Any]] = {
        "element": [hall.element],
        "school": [hall.school],
        "realm": [hall.realm],
        "terrace": [PLOTS[plot].terrace],
        "travel": [abs(PLOTS[plot].realm - hall.realm)],
        "array": [int(array)],
        "tier": [max(recipe.tier for recipe in chosen)],
        "tiers": [recipe.tier for recipe in chosen],
        "product": [recipe.output for recipe in chosen],
        "ingredient": ingredients,
        "kind": ["crafting" if ingredients else "gathering"],
        "recipe": [places.get(recipe.id, "middle") for recipe in chosen],
        "recipes": [len(chosen)],
    }
    own = Site(hall_id, {trait: frozenset(values) for trait, values in traits.items()})
    elements = {hall.element}
    for loan in (DECREES[each].loan for each in loans):
        if loan and meets(loan.when, [own]):
            lent = loan.element
            elements.update(
                ELEMENTS if lent == "all" else [GENERATES[hall.element] if lent == "next" else lent]
            )
    return Site(hall_id, {**own.traits, "element": frozenset(elements)})


def meets(conditions: Iterable[Condition], group: Sequence[Site]) -> bool:
    for each in conditions:
        if not _TESTS[each.test](each, group if each.who == "all" else _WHO[each.who](group)):
            return False
    return True


def _each(trait: Trait, group: Sequence[Site]) -> list[Values]:
    return [member.traits[trait] for member in group]


def _together(trait: Trait, group: Sequence[Site]) -> Values:
    return frozenset().union(*_each(trait, group))


def _numbers(trait: Trait, group: Sequence[Site]) -> list[int]:
    return [max(member.traits[trait]) for member in group]


def _spread(values: Values) -> int:
    return int(max(values) - min(values))


def _follow(name: str, group: Sequence[Site]) -> bool:
    """Whether the halls can be read as a run of the cycle. One with several elements takes one of them."""

    return _can_run(name, *_each("element", group))


@functools.lru_cache(maxsize=2048)
def _can_run(name: str, *elements: Values) -> bool:
    def runs(ordered: Sequence[Values]) -> bool:
        reached = ordered[0]
        for following in ordered[1:]:
            reached = following.intersection([_CYCLES[name][each] for each in reached])
        return bool(reached)

    return runs(elements) or runs(elements[::-1])


def _supplies(maker: Site, user: Site) -> bool:
    return not maker.traits["product"].isdisjoint(user.traits["ingredient"])


def _is_chain(group: Sequence[Site]) -> bool:
    return all(map(_supplies, group, group[1:])) or all(map(_supplies, group[1:], group))


def _each_has_one(condition: Condition, group: Sequence[Site]) -> bool:
    for member in group:  # noqa: SIM110 (a generator would take twice as long)
        if member.traits[condition.of].isdisjoint(condition.values):
            return False
    return True


def _is_closed(group: Sequence[Site], least: int) -> bool:
    used = _together("ingredient", group)
    return len(used) >= least and used <= _together("product", group)


_WHO: dict[str, Callable[[Sequence[Site]], Sequence[Site]]] = {
    "first": lambda group: group[:1],
    "last": lambda group: group[-1:],
    "ends": lambda group: (group[0], group[-1]),
    "rest": lambda group: group[1:],
}

_TESTS: dict[Test, Callable[[Condition, Sequence[Site]], bool]] = {
    "any_of": _each_has_one,
    "all_of": lambda it, group: _together(it.of, group).issuperset(it.values),
    "shared": lambda it, group: bool(frozenset.intersection(*_each(it.of, group))),
    "at_least": lambda it, group: len(_together(it.of, group)) >= it.count,
    "at_most": lambda it, group: len(_together(it.of, group)) <= it.count,
    "distinct": lambda it, group: len(_together(it.of, group)) >= len(group),
    "rising": lambda it, group: all(a < b for a, b in pairwise(_numbers(it.of, group))),
    "falling": lambda it, group: all(a > b for a, b in pairwise(_numbers(it.of, group))),
    "spread": lambda it, group: _spread(_together(it.of, group)) >= it.count,
    "total": lambda it, group: sum(_numbers(it.of, group)) == it.count,
    "generating": lambda _, group: _follow("generating", group),
    "overcoming": lambda _, group: _follow("overcoming", group),
    "chain": lambda _, group: _is_chain(group),
    "fed_by": lambda it, group: sum(_supplies(each, group[0]) for each in group[1:]) >= it.count,
    "feeds": lambda it, group: sum(_supplies(group[0], each) for each in group[1:]) >= it.count,
    "self_fed": lambda _, group: not _together("product", group).isdisjoint(_together("ingredient", group)),
    "closed": lambda it, group: _is_closed(group, it.count),
}
