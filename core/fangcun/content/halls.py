"""The halls of the sect."""

from decimal import Decimal
from typing import Literal, get_args

from fangcun.content.catalog import Text
from fangcun.content.crafts import RECIPES
from fangcun.content.table import Record, Row, table

Element = Literal["wood", "fire", "earth", "metal", "water"]
ELEMENTS: tuple[Element, ...] = get_args(Element)


class Opening(Record):
    hall: str
    level: int


class Hall(Row):
    lore: Text
    element: Element
    plot: int
    offset: Decimal
    """The log10 of how much dearer it is than the first hall."""
    tribute: str
    """The Mortal good that its leaps need besides its own."""
    opens: Opening | None = None
    """None for those that stand from the founding."""


HALLS = table("hall", Hall)
HALL_RECIPES = {hall: [recipe for recipe in RECIPES.values() if recipe.hall == hall] for hall in HALLS}
"""The first of a hall's recipes is the one it starts with, and whose output its leaps need."""
HALL_SCOPES = {hall.id: ("all", f"element:{hall.element}", f"hall:{hall.id}") for hall in HALLS.values()}
RECIPE_SCOPES = {
    recipe.id: (*HALL_SCOPES[recipe.hall], f"tier:{recipe.tier}", f"recipe:{recipe.id}")
    for recipe in RECIPES.values()
}
