"""A hall's upgrade nodes: twelve lines of five ranks."""

from fangcun.content.economy import NODES
from fangcun.content.halls import HALL_LINES, RANKS, NodeLine
from fangcun.content.words import Words
from fangcun.present.effects import effect_text
from fangcun.present.parts import wait_text
from fangcun.present.screen import View
from fangcun.sect.nodes import Node, affordable_nodes, next_nodes, open_node, price_of
from fangcun.sect.offers import share_paid
from fangcun.sect.sect import Sect


class NodeLineView(View):
    id: str
    name: str
    effect: str
    """Of one rank."""
    rank: int
    price: str
    """Empty once the line is whole."""
    note: str
    share: float = 0
    affordable: bool = False
    locked: bool = False


class NodesView(View):
    ranks: int
    owned: str
    rule: str
    buy_all: str
    """With the count and the price, while there is something to buy."""
    cheapest: str | None
    """The line whose gain is shown until another is pointed at."""
    lines: list[NodeLineView]


def nodes_view(sect: Sect, words: Words, hall: str) -> NodesView:
    owned, lines = sect.state.halls[hall].nodes, HALL_LINES[hall]
    coming = {node.line.id: node for node in next_nodes(sect, hall)}
    affordable, cheapest = affordable_nodes(sect, hall), open_node(sect, hall)
    return NodesView(
        ranks=RANKS,
        owned=words.text("ui.progress", done=sum(owned.values()), target=RANKS * len(lines)),
        rule=words.text("hall_nodes.rule", factor=words.factor(NODES.factor)),
        buy_all=words.text(
            "hall_nodes.buy_these", count=len(affordable), price=words.price(price_of(affordable))
        )
        if affordable
        else words.text("hall_nodes.buy_all"),
        cheapest=cheapest.line.id if cheapest else None,
        lines=[_line(sect, words, hall, line, coming.get(line.id)) for line in lines],
    )


def _line(sect: Sect, words: Words, hall: str, line: NodeLine, node: Node | None) -> NodeLineView:
    name, effect = words.text(f"node_line.{line.id}"), effect_text(words, line.effect)
    if node is None:
        return NodeLineView(line.id, name, effect, RANKS, "", words.text("hall_nodes.whole"))
    view = NodeLineView(line.id, name, effect, node.rank - 1, words.price(node.price), "")
    if node.level > sect.level(hall):
        view.locked, view.note = True, words.text("store_screen.from_level", level=node.level)
    else:
        wait = sect.wait_for(node.price)
        view.note, view.affordable = wait_text(words, wait), wait == 0
        view.share = share_paid(sect, node.price, {})
    return view
