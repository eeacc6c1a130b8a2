"""The production screen: the chain around the picked item, its live flows and its bottleneck."""

from collections.abc import Collection
from decimal import Decimal
from typing import Literal

from fangcun.content.crafts import ITEMS, MAKERS, SCRAP_MAKERS, USERS
from fangcun.content.words import Words
from fangcun.fate.crits import mean_crit_yields
from fangcun.kernel.numbers import ZERO
from fangcun.present.graph import GraphEdge, GraphNode, GraphView
from fangcun.present.hall_recipe import run_of
from fangcun.present.item_detail import ItemDetail, in_reach, item_detail, reached_items, shelved
from fangcun.present.item_status import claims_text, unsigned_per_minute, wait_with_luck
from fangcun.present.parts import joined, signed_percent
from fangcun.present.screen import Params, Scene, View
from fangcun.sect.artisanry import artisanry, offerings
from fangcun.sect.bottleneck import Bottleneck, bottleneck
from fangcun.sect.item_flows import made_rate, wait_to_run_dry
from fangcun.sect.mastery import scrap_per_batch
from fangcun.sect.sect import Sect, hall_name, item_name

Span = Literal["near", "chain", "all"]
_Edges = dict[tuple[str, str], GraphEdge]

_READABLE_WHOLE = 16
"""Items. A larger graph opens on the picked item's neighbours."""


class ProductionParams(Params):
    item: str | None = None
    """With none, the bottleneck or else the first."""
    span: Span | None = None


class BottleneckView(View):
    item: str
    title: str
    advice: str


class Bonus(View):
    text: str
    note: str


class ProductionView(View):
    span: Span
    graph: GraphView
    bottleneck: BottleneckView | None
    bonuses: list[Bonus]
    detail: ItemDetail


def draw(scene: Scene, params: ProductionParams) -> ProductionView:
    sect, words = scene.game.sect, scene.words
    luck = mean_crit_yields(scene.game.fate)
    worst, reached = bottleneck(sect, luck), reached_items(sect)
    picked = params.item if params.item in reached else worst.item if worst else reached[0]
    live = {picked, *sect.flows.made, *sect.flows.wanted}
    span = params.span or ("all" if len(live) <= _READABLE_WHOLE else "near")

    edges = _live_edges(sect, words)
    if span != "all":
        edges = _possible_edges(sect, picked) | _scrap_edges(sect, words, picked) | edges
    shown = live if span == "all" else _around(picked, edges, whole=span == "chain")
    graph = GraphView(
        [_node(sect, words, item, worst) for item in ITEMS if item in shown],
        [
            edges[pair]
            for pair in sorted(edges)
            if shown.issuperset(pair) and (span != "near" or picked in pair)
        ],
    )
    told = _bottleneck(sect, words, worst, luck) if worst else None
    return ProductionView(span, graph, told, bonuses(sect, words), item_detail(sect, words, picked, luck))


def bonuses(sect: Sect, words: Words) -> list[Bonus]:
    offered = offerings(sect, sect.flows)
    share = artisanry(sect, sect.cache.tier_bonuses, offered)
    text = words.text("production.artisanry", share=signed_percent(words, share))
    shown = [Bonus(text, words.text("production.artisanry_note"))]
    if offered:
        shown.append(
            Bonus(words.text("production.offerings", count=offered), words.text("realm.divine.rule_text"))
        )
    return shown


def _live_edges(sect: Sect, words: Words) -> _Edges:
    rates: dict[tuple[str, str], Decimal] = {}
    short = set()
    for runs in sect.flows.runs.values():
        for run in runs:
            for item, need in run.rating.needs:
                pair = item, run.recipe.output
                rates[pair] = rates.get(pair, ZERO) + run.rate * need
                if item == run.short_of:
                    short.add(pair)
    return {
        pair: GraphEdge(*pair, unsigned_per_minute(words, rate), "short" if pair in short else "plain")
        for pair, rate in rates.items()
    }


def _possible_edges(sect: Sect, item: str) -> _Edges:
    """Recipes within reach that could make or use the item."""
    recipes = [recipe for recipe in MAKERS[item] + USERS[item] if in_reach(sect, recipe)]
    pairs = [(each, recipe.output) for recipe in recipes for each in recipe.inputs]
    return {pair: GraphEdge(*pair, "", "idle") for pair in pairs if item in pair}


def _scrap_edges(sect: Sect, words: Words, item: str) -> _Edges:
    """From the output of each running recipe that leaves the item as a by-product."""
    rates: dict[str, Decimal] = {}
    for recipe in SCRAP_MAKERS[item]:
        if (run := run_of(sect, recipe)) and (count := scrap_per_batch(sect, recipe)):
            rates[recipe.output] = rates.get(recipe.output, ZERO) + run.rate * count
    return {
        (source, item): GraphEdge(source, item, unsigned_per_minute(words, rate), "scrap")
        for source, rate in rates.items()
    }


def _around(item: str, pairs: Collection[tuple[str, str]], *, whole: bool) -> set[str]:
    """What goes into the item and what it goes into: by one step, or by any number."""
    around = {item}
    for steps in (pairs, [pair[::-1] for pair in pairs]):
        found = {item}
        while fresh := {end for start, end in steps if start in found} - found:
            found |= fresh
            if not whole:
                break
        around |= found
    return around


def _node(sect: Sect, words: Words, item: str, worst: Bottleneck | None) -> GraphNode:
    held = shelved(sect, words, item)
    node = GraphNode(item, held.name, held.flow or held.stock_text, held.mark)
    if worst and item == worst.item:
        node.mark, node.state = joined(words, words.text("production.bottleneck"), held.mark), "bottleneck"
    elif held.mark:
        node.state = "short"
    elif item not in sect.flows.made and not made_rate(sect, item):
        node.state = "idle"
    return node


def _bottleneck(sect: Sect, words: Words, worst: Bottleneck, luck: dict[str, Decimal]) -> BottleneckView:
    item = worst.item
    if worst.cause == "draining":
        key = "production.will_reach_floor" if sect.cache.floors.get(item) else "production.will_slow"
        wait = wait_with_luck(wait_to_run_dry(sect, item) or 0, item in luck)
        title = words.text(key, item=item_name(item), wait=wait)
    else:
        key = "production.slows" if len(worst.halls) > 1 else "production.slows_one"
        title = words.text(key, item=item_name(item), count=len(worst.halls), hall=hall_name(worst.halls[0]))
    advice = words.text(
        f"production.cause.{worst.cause}",
        made=unsigned_per_minute(words, made_rate(sect, item)),
        wanted=unsigned_per_minute(words, sect.flows.wanted.get(item, ZERO)),
        claims=claims_text(sect, words, item),
    )
    return BottleneckView(item, title, advice)
