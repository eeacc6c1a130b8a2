"""The storehouse screen: every item by tier, and who makes and uses the one that is picked."""

from decimal import Decimal

from fangcun.content.crafts import ITEMS, MAKERS, USERS, Recipe
from fangcun.content.words import Words
from fangcun.kernel.messages import Duration
from fangcun.present.hall_recipe import flow_text
from fangcun.present.screen import Params, Scene, View
from fangcun.sect.prices import level_items, next_leap
from fangcun.sect.recipes import can_run
from fangcun.sect.sect import Sect, hall_name, item_name


class StorehouseParams(Params):
    item: str | None = None
    """With none, the first."""


class ShelfItem(View):
    id: str
    name: str
    stock: str
    flow: str
    falling: bool
    dry: bool
    absent: bool
    """Neither held, made nor wanted."""


class Shelf(View):
    name: str
    items: list[ShelfItem]


class Trade(View):
    hall: str
    name: str
    purpose: str
    flow: str


class ItemDetail(View):
    item: ShelfItem
    story: str
    warning: str
    makers: list[Trade]
    users: list[Trade]


class Treasure(View):
    icon: str
    name: str
    amount: str


class StorehouseView(View):
    shelves: list[Shelf]
    detail: ItemDetail
    treasures: list[Treasure]


def draw(scene: Scene, params: StorehouseParams) -> StorehouseView:
    sect, words, purse = scene.game.sect, scene.words, scene.game.state.purse
    shelves = [
        Shelf(
            words.text("store_screen.tier", tier=tier),
            [_shelved(sect, words, item.id) for item in ITEMS.values() if item.tier == tier],
        )
        for tier in sorted({item.tier for item in ITEMS.values()})
    ]
    treasures = [
        Treasure("token", words.text("currency.tokens"), words.number(purse.tokens)),
        Treasure("chest", words.text("currency.chests"), words.number(sum(purse.chests))),
    ]
    picked = params.item if params.item in ITEMS else None
    return StorehouseView(shelves, _detail(sect, words, picked or next(iter(ITEMS))), treasures)


def _shelved(sect: Sect, words: Words, item: str) -> ShelfItem:
    held, rate = sect.held(item), sect.stock(item).rate
    return ShelfItem(
        id=item,
        name=words.say(item_name(item)),
        stock=words.whole(held),
        flow=words.per_minute(rate) if rate else "",
        falling=rate < 0,
        dry=sect.state.marks.get(item) == "dry",
        absent=not (held or item in sect.flows.made or item in sect.flows.wanted),
    )


def _detail(sect: Sect, words: Words, item: str) -> ItemDetail:
    makers = [_trade(sect, words, each, item, words.text(f"recipe.{each.id}")) for each in MAKERS[item]]
    users = [
        _trade(
            sect,
            words,
            each,
            item,
            words.text("store_screen.for_recipe", item=item_name(each.output)),
        )
        for each in USERS[item]
    ]
    for hall, state in sect.built():
        leap = next_leap(state.level)
        if need := level_items(hall.id, state.level, leap - state.level).get(item):
            purpose = words.text("store_screen.for_leap", level=leap)
            users.append(Trade(hall.id, words.say(hall_name(hall.id)), purpose, "×" + words.price(need)))
    story = words.text(f"item.{item}.lore")
    return ItemDetail(_shelved(sect, words, item), story, _warning(sect, words, item), makers, users)


def _trade(sect: Sect, words: Words, recipe: Recipe, item: str, purpose: str) -> Trade:
    run = next((run for run in sect.flows.runs.get(recipe.hall, ()) if run.recipe is recipe), None)
    if run:
        flow = flow_text(
            words, run, run.rating.gives if item == recipe.output else -dict(run.rating.needs)[item]
        )
    elif can_run(sect, recipe):
        flow = words.text("store_screen.idle")
    else:
        flow = words.text(
            "store_screen.from_level" if sect.level(recipe.hall) else "store_screen.unbuilt",
            level=recipe.level,
        )
    return Trade(recipe.hall, words.say(hall_name(recipe.hall)), purpose, flow)


def _warning(sect: Sect, words: Words, item: str) -> str:
    if mark := sect.state.marks.get(item):
        return words.text(f"store_screen.{mark}_note")
    stock = sect.stock(item)
    empty = stock.reaches(sect.cache.floors.get(item, Decimal(0))) if stock.rate < 0 else None
    return (
        "" if empty is None else words.text("store_screen.empties", wait=Duration(max(0, empty - sect.now)))
    )
