"""A hall's upgrade nodes: twelve lines of five ranks."""

from fangcun.content.economy import NODES
from fangcun.content.halls import HALL_LINES, RANKS, NodeLine
from fangcun.content.words import Words
from fangcun.kernel.numbers import ONE
from fangcun.present.effects import effect_text
from fangcun.present.parts import signed_percent, wait_text
from fangcun.present.screen import View
from fangcun.sect.income import hall_qi
from fangcun.sect.nodes import Node, next_nodes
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
    gain: str
    lines: list[NodeLineView]


def nodes_view(sect: Sect, words: Words, hall: str) -> NodesView:
    owned, lines = sect.state.halls[hall].nodes, HALL_LINES[hall]
    coming = {node.line.id: node for node in next_nodes(sect, hall)}
    growth = NODES.factor - ONE
    return NodesView(
        ranks=RANKS,
        owned=words.text("ui.progress", done=sum(owned.values()), target=RANKS * len(lines)),
        gain=words.text(
            "hall_nodes.gain",
            share=signed_percent(words, growth),
            rate=words.per_second(hall_qi(sect, hall) * growth),
        ),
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
