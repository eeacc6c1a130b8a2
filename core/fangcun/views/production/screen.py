"""The production screen: the chain around the picked item, its live flows and its bottleneck."""

from collections.abc import Collection
from decimal import Decimal
from typing import Literal

from fangcun.content.production.crafts import BYPRODUCT_MAKERS, ITEMS, MAKERS, USERS
from fangcun.fate.crits import mean_crit_yields
from fangcun.game.commissions.board import wanted_goods
from fangcun.kernel.numbers import ZERO
from fangcun.sect.heavens.offering import unmade_good
from fangcun.sect.production.artisanry import artisanry, offerings
from fangcun.sect.production.bottleneck import Bottleneck, bottleneck
from fangcun.sect.production.item_flows import made_rate, wait_to_run_dry
from fangcun.sect.production.mastery import byproduct_per_batch
from fangcun.sect.sect import Sect, hall_name, item_name
from fangcun.text.translator import Translator
from fangcun.viewkit.graph import GraphEdge, GraphNode, GraphView
from fangcun.viewkit.view import Params, View
from fangcun.viewkit.widgets import joined, signed_percent
from fangcun.views.context import ViewContext
from fangcun.views.halls.recipe import run_of
from fangcun.views.production.item_detail import ItemDetail, in_reach, item_detail, reached_items, shelved
from fangcun.views.production.item_status import claims_text, unsigned_per_minute, wait_with_luck

Span = Literal["near", "chain", "all"]
_Edges = dict[tuple[str, str], GraphEdge]

_READABLE_WHOLE = 16
"""The most items that are readable when laid out as a graph. More are shown as an atlas, and a sect that has
more opens on the picked item's neighbours.
"""


class ProductionParams(Params):
    item: str | None = None
    """The item to show. None picks the bottleneck, or else the first item."""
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
    atlas: bool
    """True if the items are to be shelved by tier, with lines for the picked one only."""
    bottleneck: BottleneckView | None
    bonuses: list[Bonus]
    detail: ItemDetail


def draw(context: ViewContext, params: ProductionParams) -> ProductionView:
    sect, translator = context.game.sect, context.translator
    luck = mean_crit_yields(context.game.fate)
    named, reached = _named_bottleneck(sect, translator, luck), reached_items(sect)
    picked = params.item if params.item in reached else named.item if named else reached[0]
    live = {picked, *sect.flows.made, *sect.flows.wanted}
    wanted, is_large = wanted_goods(context.game), len(live) > _READABLE_WHOLE
    span = params.span or ("near" if is_large else "all")

    edges = _live_edges(sect, translator)
    if span != "all" or is_large:
        edges = _possible_edges(sect, picked) | _byproduct_edges(sect, translator, picked) | edges
    upstream, downstream = _around(picked, edges, whole=span != "near")
    if span == "all":
        shown = {*live, *wanted, *(reached if is_large else ())}
    else:
        shown = {picked, *upstream, *downstream}
    nodes = [_node(sect, translator, item, named) for item in ITEMS if item in shown]
    for node in nodes:
        node.wanted = node.id in wanted
        if node.id != picked:
            node.side = "upstream" if node.id in upstream else "downstream" if node.id in downstream else None
    atlas = span != "near" and len(shown) > _READABLE_WHOLE
    whole = span != "near" and not atlas
    pairs = [pair for pair in sorted(edges) if shown.issuperset(pair) and (whole or picked in pair)]
    return ProductionView(
        span=span,
        graph=GraphView(nodes, [edges[pair] for pair in pairs]),
        atlas=atlas,
        bottleneck=named,
        bonuses=bonuses(sect, translator),
        detail=item_detail(sect, translator, picked, luck),
    )


def bonuses(sect: Sect, translator: Translator) -> list[Bonus]:
    offered = offerings(sect, sect.flows)
    share = artisanry(sect, sect.cache.tier_bonuses, offered)
    text = translator.text("production.artisanry", share=signed_percent(translator, share))
    shown = [Bonus(text, translator.text("production.artisanry_note"))]
    if offered:
        shown.append(
            Bonus(
                translator.text("production.offerings", count=offered),
                translator.text("realm.divine.rule_text"),
            )
        )
    return shown


def _live_edges(sect: Sect, translator: Translator) -> _Edges:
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
        pair: GraphEdge(*pair, unsigned_per_minute(translator, rate), "short" if pair in short else "plain")
        for pair, rate in rates.items()
    }


def _possible_edges(sect: Sect, item: str) -> _Edges:
    """Recipes within reach that could make or use the item."""
    recipes = [recipe for recipe in MAKERS[item] + USERS[item] if in_reach(sect, recipe)]
    pairs = [(each, recipe.output) for recipe in recipes for each in recipe.inputs]
    return {pair: GraphEdge(*pair, "", "idle") for pair in pairs if item in pair}


def _byproduct_edges(sect: Sect, translator: Translator, item: str) -> _Edges:
    """An edge to the item from the output of each running recipe that leaves it as a by-product."""
    rates: dict[str, Decimal] = {}
    for recipe in BYPRODUCT_MAKERS[item]:
        if (run := run_of(sect, recipe)) and (count := byproduct_per_batch(sect, recipe)):
            rates[recipe.output] = rates.get(recipe.output, ZERO) + run.rate * count
    return {
        (source, item): GraphEdge(source, item, unsigned_per_minute(translator, rate), "scrap")
        for source, rate in rates.items()
    }


def _around(item: str, pairs: Collection[tuple[str, str]], *, whole: bool) -> list[set[str]]:
    """What goes into the item, and what it goes into: by one step, or by any number."""
    around = []
    for steps in ([pair[::-1] for pair in pairs], pairs):
        found = {item}
        while fresh := {end for start, end in steps if start in found} - found:
            found |= fresh
            if not whole:
                break
        around.append(found)
    return around


def _node(sect: Sect, translator: Translator, item: str, named: BottleneckView | None) -> GraphNode:
    held = shelved(sect, translator, item)
    node = GraphNode(item, held.name, held.flow or held.stock_text, held.mark, tier=ITEMS[item].tier)
    if named and item == named.item:
        node.mark, node.state = (
            joined(translator, translator.text("production.bottleneck"), held.mark),
            "bottleneck",
        )
    elif held.mark:
        node.state = "short"
    elif item not in sect.flows.made and not made_rate(sect, item):
        node.state = "idle"
    return node


def _named_bottleneck(sect: Sect, translator: Translator, luck: dict[str, Decimal]) -> BottleneckView | None:
    """A shortage that slows a hall, or else an offering that nothing makes, or else a draining stock."""
    worst = bottleneck(sect, luck)
    if (worst is None or worst.cause == "draining") and (good := unmade_good(sect)):
        title = translator.text("production.offering_waits", item=item_name(good.item))
        return BottleneckView(good.item, title, translator.text("production.offering_unmade"))
    return _bottleneck(sect, translator, worst, luck) if worst else None


def _bottleneck(
    sect: Sect, translator: Translator, worst: Bottleneck, luck: dict[str, Decimal]
) -> BottleneckView:
    item = worst.item
    if worst.cause == "draining":
        key = "production.will_reach_floor" if sect.cache.floors.get(item) else "production.will_slow"
        wait = wait_with_luck(wait_to_run_dry(sect, item) or 0, item in luck)
        title = translator.text(key, item=item_name(item), wait=wait)
    else:
        key = "production.slows" if len(worst.halls) > 1 else "production.slows_one"
        title = translator.text(
            key, item=item_name(item), count=len(worst.halls), hall=hall_name(worst.halls[0])
        )
    advice = translator.text(
        f"production.cause.{worst.cause}",
        made=unsigned_per_minute(translator, made_rate(sect, item)),
        wanted=unsigned_per_minute(translator, sect.flows.wanted.get(item, ZERO)),
        claims=claims_text(sect, translator, item),
    )
    return BottleneckView(item, title, advice)
