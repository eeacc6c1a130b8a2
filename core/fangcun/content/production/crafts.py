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


class Scrap(Record):
    item: str
    count: Decimal
    """For each batch."""


class Recipe(Row):
    hall: str
    output: str
    minutes: Decimal
    """For one batch in a level 1 hall; each level adds as much speed again."""
    inputs: dict[str, Positive] = {}
    count: Positive = 1
    level: Positive = 1
    """Of the hall, before it can run this."""
    byproduct: Scrap | None = None

    @property
    def tier(self) -> int:
        return ITEMS[self.output].tier


QUALITIES = list(table("quality", Row).values())
ITEMS = table("item", Item)
RECIPES = table("recipe", Recipe)
MAKERS = {item: [recipe for recipe in RECIPES.values() if recipe.output == item] for item in ITEMS}
USERS = {item: [recipe for recipe in RECIPES.values() if item in recipe.inputs] for item in ITEMS}
SCRAP_MAKERS = {
    item: [recipe for recipe in RECIPES.values() if recipe.byproduct and recipe.byproduct.item == item]
    for item in ITEMS
}
