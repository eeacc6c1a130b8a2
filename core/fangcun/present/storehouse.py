"""The storehouse: the items that the realm has reached, by tier, and the one that is picked."""

from fangcun.content.crafts import ITEMS
from fangcun.fate.crits import mean_crit_yields
from fangcun.present.item_detail import ItemDetail, ShelfItem, item_detail, reached_items, shelved
from fangcun.present.screen import Params, Scene, View


class StorehouseParams(Params):
    item: str | None = None
    """With none, the first."""


class Shelf(View):
    name: str
    items: list[ShelfItem]


class StorehouseView(View):
    shelves: list[Shelf]
    detail: ItemDetail


def draw(scene: Scene, params: StorehouseParams) -> StorehouseView:
    sect, words = scene.game.sect, scene.words
    items = reached_items(sect)
    shelves = [
        Shelf(
            words.text("store_screen.tier", tier=tier),
            [shelved(sect, words, item) for item in items if ITEMS[item].tier == tier],
        )
        for tier in sorted({ITEMS[item].tier for item in items})
    ]
    picked = params.item if params.item in items else items[0]
    return StorehouseView(shelves, item_detail(sect, words, picked, mean_crit_yields(scene.game.fate)))
