"""A hall's upgrade nodes: twelve lines of five ranks."""

from fangcun.content.halls.growth import NODES
from fangcun.content.halls.halls import HALL_LINES, RANKS, NodeLine
from fangcun.sect.halls.nodes import Node, affordable_nodes, next_nodes, open_node, price_of
from fangcun.sect.halls.offers import share_paid
from fangcun.sect.sect import Sect
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View
from fangcun.viewkit.widgets import wait_text
from fangcun.views.common.effects import effect_text


class NodeLineView(View):
    id: str
    name: str
    effect: str
    """The effect of one rank."""
    rank: int
    price: str
    """The price of the next rank. It is empty once every rank is bought."""
    note: str
    share: float = 0
    affordable: bool = False
    locked: bool = False


class NodesView(View):
    ranks: int
    owned: str
    rule: str
    buy_all: str
    """The label of the button that buys all affordable nodes, with their count and price if there are any."""
    cheapest: str | None
    """The line whose gain is shown until another is pointed at."""
    lines: list[NodeLineView]


def nodes_view(sect: Sect, translator: Translator, hall: str) -> NodesView:
    owned, lines = sect.state.halls[hall].nodes, HALL_LINES[hall]
    coming = {node.line.id: node for node in next_nodes(sect, hall)}
    affordable, cheapest = affordable_nodes(sect, hall), open_node(sect, hall)
    return NodesView(
        ranks=RANKS,
        owned=translator.text("ui.progress", done=sum(owned.values()), target=RANKS * len(lines)),
        rule=translator.text("hall_nodes.rule", factor=translator.factor(NODES.factor)),
        buy_all=translator.text(
            "hall_nodes.buy_these", count=len(affordable), price=translator.price(price_of(affordable))
        )
        if affordable
        else translator.text("hall_nodes.buy_all"),
        cheapest=cheapest.line.id if cheapest else None,
        lines=[_line(sect, translator, hall, line, coming.get(line.id)) for line in lines],
    )


def _line(sect: Sect, translator: Translator, hall: str, line: NodeLine, node: Node | None) -> NodeLineView:
    name, effect = translator.text(f"node_line.{line.id}"), effect_text(translator, line.effect)
    if node is None:
        return NodeLineView(line.id, name, effect, RANKS, "", translator.text("hall_nodes.whole"))
    view = NodeLineView(line.id, name, effect, node.rank - 1, translator.price(node.price), "")
    if node.level > sect.level(hall):
        view.locked, view.note = True, translator.text("store_screen.from_level", level=node.level)
    else:
        wait = sect.wait_for(node.price)
        view.note, view.affordable = wait_text(translator, wait), wait == 0
        view.share = share_paid(sect, node.price, {})
    return view
