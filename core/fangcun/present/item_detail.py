"""One item: its stock and flow, and who makes and uses it."""

from decimal import Decimal

from fangcun.content.crafts import ITEMS, MAKERS, SCRAP_MAKERS, USERS, Recipe
from fangcun.content.halls import HALLS
from fangcun.content.words import Words
from fangcun.kernel.messages import Duration
from fangcun.present.hall_recipe import RotationChange, flow_text, idle_text, rotation_changes, run_of
from fangcun.present.screen import View
from fangcun.sect.bottleneck import wait_to_run_dry
from fangcun.sect.mastery import scrap_per_batch
from fangcun.sect.prices import level_items, next_leap
from fangcun.sect.sect import Sect, hall_name, item_name


class ShelfItem(View):
    id: str
    name: str
    stock: str
    stock_text: str
    flow: str
    falling: bool
    mark: str
    """That it has run dry, or is being saved."""
    absent: bool
    """Neither held, made nor wanted."""


class Trade(View):
    hall: str
    name: str
    purpose: str
    flow: str
    changes: list[RotationChange]


class ItemDetail(View):
    item: ShelfItem
    story: str
    warning: str
    makers: list[Trade]
    users: list[Trade]


def in_reach(sect: Sect, recipe: Recipe) -> bool:
    return HALLS[recipe.hall].realm <= sect.state.realm


def reached_items(sect: Sect) -> list[str]:
    """Those that a hall of the realms so far can make or leave, and any other that the sect has had."""
    scraps = sect.has("byproducts")
    return [
        item
        for item in ITEMS
        if item in sect.state.items
        or any(in_reach(sect, recipe) for recipe in MAKERS[item] + (SCRAP_MAKERS[item] if scraps else []))
    ]


def shelved(sect: Sect, words: Words, item: str) -> ShelfItem:
    held, rate, mark = sect.held(item), sect.stock(item).rate, sect.state.marks.get(item)
    stock = words.whole(held)
    return ShelfItem(
        id=item,
        name=words.say(item_name(item)),
        stock=stock,
        stock_text=words.text("store_screen.stock", amount=stock),
        flow=words.per_minute(rate) if rate else "",
        falling=rate < 0,
        mark=words.text(f"store_screen.{mark}") if mark else "",
        absent=not (held or item in sect.flows.made or item in sect.flows.wanted),
    )


def item_detail(sect: Sect, words: Words, item: str) -> ItemDetail:
    scrappers = SCRAP_MAKERS[item] if sect.has("byproducts") else []
    makers = [
        _trade(sect, words, recipe, item, words.text(f"recipe.{recipe.id}"))
        for recipe in _reached(sect, MAKERS[item])
    ] + [
        _trade(sect, words, recipe, None, words.text("store_screen.left_by", item=item_name(recipe.output)))
        for recipe in _reached(sect, scrappers)
    ]
    users = [
        _trade(
            sect, words, recipe, item, words.text("store_screen.for_recipe", item=item_name(recipe.output))
        )
        for recipe in _reached(sect, USERS[item])
    ]
    for hall, state in sect.built():
        leap = next_leap(state.level)
        if need := level_items(hall.id, state.level, leap - state.level).get(item):
            purpose = words.text("store_screen.for_leap", level=leap)
            users.append(Trade(hall.id, words.say(hall_name(hall.id)), purpose, "×" + words.price(need), []))
    story = words.text(f"item.{item}.lore")
    return ItemDetail(shelved(sect, words, item), story, _warning(sect, words, item), makers, users)


def _reached(sect: Sect, recipes: list[Recipe]) -> list[Recipe]:
    return [recipe for recipe in recipes if in_reach(sect, recipe)]


def _trade(sect: Sect, words: Words, recipe: Recipe, item: str | None, purpose: str) -> Trade:
    """`item` is the recipe's output or one of its inputs, or None for its scrap."""
    if run := run_of(sect, recipe):
        per_batch: dict[str | None, Decimal] = {each: -need for each, need in run.rating.needs}
        per_batch |= {recipe.output: run.rating.gives, None: scrap_per_batch(sect, recipe)}
        flow = flow_text(words, run, per_batch[item])
    else:
        flow = idle_text(sect, words, recipe)
    name = words.say(hall_name(recipe.hall))
    return Trade(recipe.hall, name, purpose, flow, rotation_changes(sect, words, recipe))


def _warning(sect: Sect, words: Words, item: str) -> str:
    if mark := sect.state.marks.get(item):
        return words.text(f"store_screen.{mark}_note")
    wait = wait_to_run_dry(sect, item)
    return "" if wait is None else words.text("store_screen.empties", wait=Duration(wait))
