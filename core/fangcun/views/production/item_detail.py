"""One item: its stock and flow, and who makes and uses it."""

from decimal import Decimal

from fangcun.content.halls.halls import HALLS
from fangcun.content.production.crafts import BYPRODUCT_MAKERS, ITEMS, MAKERS, USERS, Recipe
from fangcun.kernel.messages import Duration
from fangcun.sect.prices import level_items, next_leap
from fangcun.sect.production.item_flows import BYPRODUCT_PERIOD, byproduct_rate, made_rate, net_rate
from fangcun.sect.production.mastery import byproduct_per_batch
from fangcun.sect.sect import Sect, hall_name, item_name
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View
from fangcun.views.halls.recipe import RotationChange, flow_text, idle_text, rotation_changes, run_of
from fangcun.views.production import item_status


class ShelfItem(View):
    id: str
    name: str
    stock: str
    stock_text: str
    flow: str
    falling: bool
    mark: str
    """Why recipes cannot draw on the stock freely, in a word."""
    absent: bool
    """True if the sect neither holds, makes nor needs the item."""


class Trade(View):
    hall: str
    name: str
    purpose: str
    flow: str
    changes: list[RotationChange]


class ItemDetail(View):
    item: ShelfItem
    story: str
    warnings: list[str]
    arrivals: str
    """A note on any uneven supply: lumps of a by-product, or crits on top of `item.flow`."""
    makers: list[Trade]
    users: list[Trade]


def in_reach(sect: Sect, recipe: Recipe) -> bool:
    return HALLS[recipe.hall].realm <= sect.state.realm


def reached_items(sect: Sect) -> list[str]:
    """The items that halls of the realms reached can make or leave as by-products, and any that the sect has
    had.
    """
    scraps = sect.has("byproducts")
    return [
        item
        for item in ITEMS
        if item in sect.state.items
        or any(in_reach(sect, recipe) for recipe in MAKERS[item] + (BYPRODUCT_MAKERS[item] if scraps else []))
    ]


def shelved(sect: Sect, translator: Translator, item: str) -> ShelfItem:
    held, rate = sect.held(item), net_rate(sect, item)
    stock = translator.whole(held)
    return ShelfItem(
        id=item,
        name=translator.say(item_name(item)),
        stock=stock,
        stock_text=translator.text("store_screen.stock", amount=stock),
        flow=translator.per_minute(rate) if rate else "",
        falling=rate < 0,
        mark=item_status.flag(sect, translator, item),
        absent=not (held or made_rate(sect, item) or item in sect.flows.made or item in sect.flows.wanted),
    )


def item_detail(sect: Sect, translator: Translator, item: str, luck: dict[str, Decimal]) -> ItemDetail:
    """`luck` is how much of each item crits add a second, on average."""
    byproduct_makers = BYPRODUCT_MAKERS[item] if sect.has("byproducts") else []
    makers = [
        _trade(sect, translator, recipe, item, translator.text(f"recipe.{recipe.id}"))
        for recipe in _reached(sect, MAKERS[item])
    ] + [
        _trade(
            sect,
            translator,
            recipe,
            None,
            translator.text("store_screen.left_by", item=item_name(recipe.output)),
        )
        for recipe in _reached(sect, byproduct_makers)
    ]
    users = [
        _trade(
            sect,
            translator,
            recipe,
            item,
            translator.text("store_screen.for_recipe", item=item_name(recipe.output)),
        )
        for recipe in _reached(sect, USERS[item])
    ]
    for hall, state in sect.built():
        leap = next_leap(state.level)
        if need := level_items(hall.id, state.level, leap - state.level).get(item):
            purpose = translator.text("store_screen.for_leap", level=leap)
            users.append(
                Trade(hall.id, translator.say(hall_name(hall.id)), purpose, "×" + translator.price(need), [])
            )
    return ItemDetail(
        item=shelved(sect, translator, item),
        story=translator.text(f"item.{item}.lore"),
        warnings=item_status.notes(sect, translator, item, luck),
        arrivals=_arrivals(sect, translator, item, luck),
        makers=makers,
        users=users,
    )


def _arrivals(sect: Sect, translator: Translator, item: str, luck: dict[str, Decimal]) -> str:
    if item in luck:
        return translator.text(
            "store_screen.luck", rate=item_status.unsigned_per_minute(translator, luck[item])
        )
    if byproduct_rate(sect, item):
        return translator.text("store_screen.lumps", period=Duration(BYPRODUCT_PERIOD))
    return ""


def _reached(sect: Sect, recipes: list[Recipe]) -> list[Recipe]:
    return [recipe for recipe in recipes if in_reach(sect, recipe)]


def _trade(sect: Sect, translator: Translator, recipe: Recipe, item: str | None, purpose: str) -> Trade:
    """`item` is the recipe's output or one of its inputs, or None for its by-product."""
    if run := run_of(sect, recipe):
        per_batch: dict[str | None, Decimal] = {each: -need for each, need in run.rating.needs}
        per_batch |= {recipe.output: run.rating.gives, None: byproduct_per_batch(sect, recipe)}
        flow = flow_text(translator, run, per_batch[item])
    else:
        flow = idle_text(sect, translator, recipe)
    name = translator.say(hall_name(recipe.hall))
    return Trade(recipe.hall, name, purpose, flow, rotation_changes(sect, translator, recipe))
