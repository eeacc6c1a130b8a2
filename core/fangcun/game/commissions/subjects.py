"""The candidates for what a commission names. Posting drops any that is already met, or cannot be."""

from collections.abc import Callable
from typing import NamedTuple

from fangcun.content.commissions.commissions import About
from fangcun.content.production.crafts import BYPRODUCT_MAKERS, ITEMS, MAKERS, RECIPES, USERS, Recipe
from fangcun.game.commissions.measures.measure import TERRACES
from fangcun.game.commissions.measures.recipes import is_running, runnable
from fangcun.game.commissions.setups import Setup
from fangcun.game.commissions.state import Subject

_NARROWEST_TERRACE = 3


class Candidates(NamedTuple):
    find: Callable[[Setup], list[Subject]]
    fields: tuple[str, ...]
    """The fields of a subject that it fills."""


def _of(recipe: Recipe, other: Recipe | None = None, item: str | None = None) -> Subject:
    second = (other.hall, other.id) if other else ("", "")
    return Subject(recipe.hall, recipe.id, item or recipe.output, *second)


def _idle(setup: Setup) -> list[Recipe]:
    return [each for each in runnable(setup, list(RECIPES.values())) if not is_running(setup, each)]


def _running(setup: Setup, recipes: list[Recipe] | None = None) -> list[Recipe]:
    return [each for each in (RECIPES.values() if recipes is None else recipes) if is_running(setup, each)]


def _pairs(setup: Setup, *, neighbours: bool) -> list[Subject]:
    near = {hall: setup.neighbours(hall) for hall in setup.plots}
    return [
        Subject(hall, other_hall=other)
        for hall in near
        for other in near
        if other != hall and (other in near[hall]) == neighbours
    ]


def _terraces(setup: Setup) -> list[Subject]:
    return [
        Subject(plot=plots[0])
        for (realm, _), plots in TERRACES.items()
        if realm <= setup.sect.state.realm and len(plots) >= _NARROWEST_TERRACE
    ]


def _mountains(setup: Setup) -> list[Subject]:
    return [Subject(plot=TERRACES[realm, 0][0]) for realm in range(1, setup.sect.state.realm + 1)]


def _unmade_goods(setup: Setup) -> list[Subject]:
    return [_of(each) for each in _idle(setup) if not _running(setup, MAKERS[each.output])]


def _other_ways(setup: Setup) -> list[Subject]:
    return [_of(each, usual) for each in _idle(setup) for usual in _running(setup, MAKERS[each.output])]


def _two_idle(setup: Setup) -> list[Subject]:
    crafts = [each for each in _idle(setup) if each.inputs]
    return [_of(one, other) for one in crafts for other in crafts if one.hall != other.hall]


def _scrap_users(setup: Setup) -> list[Subject]:
    crafts = _idle(setup) if setup.sect.has("byproducts") else []
    return [_of(each, item=item) for each in crafts for item in each.inputs if not MAKERS[item]]


def _chains(setup: Setup) -> list[Subject]:
    return [
        _of(each, supplier)
        for each in _running(setup)
        for item in each.inputs
        for supplier in _running(setup, MAKERS[item])
        if supplier.inputs and supplier.hall != each.hall
    ]


def _used_goods(setup: Setup) -> list[Subject]:
    return [Subject(item=item) for item in ITEMS if len(_running(setup, USERS[item])) > 1]


def _scraps(setup: Setup) -> list[Subject]:
    items = ITEMS if setup.sect.has("byproducts") else ()
    return [Subject(item=item) for item in items if _running(setup, BYPRODUCT_MAKERS[item])]


_ONE = ("hall", "recipe", "item")
_TWO = (*_ONE, "other_hall", "other_recipe")

CANDIDATES: dict[About, Candidates] = {
    "sect": Candidates(lambda _: [Subject()], ()),
    "hall": Candidates(lambda setup: [Subject(hall) for hall in setup.plots], ("hall",)),
    "neighbours": Candidates(lambda setup: _pairs(setup, neighbours=True), ("hall", "other_hall")),
    "strangers": Candidates(lambda setup: _pairs(setup, neighbours=False), ("hall", "other_hall")),
    "terrace": Candidates(_terraces, ("plot",)),
    "mountain": Candidates(_mountains, ("plot",)),
    "unmade_good": Candidates(_unmade_goods, _ONE),
    "running_recipe": Candidates(lambda setup: [_of(each) for each in _running(setup) if each.inputs], _ONE),
    "scrap_user": Candidates(_scrap_users, _ONE),
    "other_way": Candidates(_other_ways, _TWO),
    "two_idle": Candidates(_two_idle, _TWO),
    "chain": Candidates(_chains, _TWO),
    "used_good": Candidates(_used_goods, ("item",)),
    "scrap": Candidates(_scraps, ("item",)),
}
