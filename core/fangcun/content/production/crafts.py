"""Items, and the recipes that make them."""

from decimal import Decimal
from typing import Annotated

from msgspec import Meta

from fangcun.content.table import Record, Row, table
from fangcun.text.catalog import Text

Positive = Annotated[int, Meta(gt=0)]


class Item(Row):
    tier: Annotated[int, Meta(ge=0, le=9)]
    lore: Text


class Byproduct(Record):
    item: str
    count: Decimal
    """How many come from each batch."""


class Recipe(Row):
    hall: str
    output: str
    minutes: Decimal
    """How long one batch takes in a level 1 hall. A level 5 hall works five times as fast."""
    inputs: dict[str, Positive] = {}
    count: Positive = 1
    level: Positive = 1
    """The level that the hall needs to run it."""
    byproduct: Byproduct | None = None

    @property
    def tier(self) -> int:
        return ITEMS[self.output].tier


QUALITIES = list(table("quality", Row).values())
ITEMS = table("item", Item)
RECIPES = table("recipe", Recipe)
MAKERS = {item: [recipe for recipe in RECIPES.values() if recipe.output == item] for item in ITEMS}
USERS = {item: [recipe for recipe in RECIPES.values() if item in recipe.inputs] for item in ITEMS}
BYPRODUCT_MAKERS = {
    item: [recipe for recipe in RECIPES.values() if recipe.byproduct and recipe.byproduct.item == item]
    for item in ITEMS
}
