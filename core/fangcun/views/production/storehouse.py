"""The storehouse: the items that the realm has reached, by tier, and the one that is picked."""

from fangcun.content.production.crafts import ITEMS
from fangcun.fate.crits import mean_crit_yields
from fangcun.viewkit.view import Params, View
from fangcun.views.context import ViewContext
from fangcun.views.production.item_detail import ItemDetail, ShelfItem, item_detail, reached_items, shelved


class StorehouseParams(Params):
    item: str | None = None
    """The item to show. None picks the first."""


class Shelf(View):
    name: str
    items: list[ShelfItem]


class StorehouseView(View):
    shelves: list[Shelf]
    detail: ItemDetail


def draw(context: ViewContext, params: StorehouseParams) -> StorehouseView:
    sect, translator = context.game.sect, context.translator
    items = reached_items(sect)
    shelves = [
        Shelf(
            translator.text("store_screen.tier", tier=tier),
            [shelved(sect, translator, item) for item in items if ITEMS[item].tier == tier],
        )
        for tier in sorted({ITEMS[item].tier for item in items})
    ]
    picked = params.item if params.item in items else items[0]
    return StorehouseView(shelves, item_detail(sect, translator, picked, mean_crit_yields(context.game.fate)))
