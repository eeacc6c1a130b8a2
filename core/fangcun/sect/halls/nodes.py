"""Buying a hall's upgrade nodes."""

from decimal import Decimal
from typing import NamedTuple

from fangcun.content.halls.halls import HALL_LINES, RANKS, NodeLine, ranked
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused
from fangcun.kernel.numbers import ZERO
from fangcun.kernel.records import Command, Event
from fangcun.sect.halls.levels import publish
from fangcun.sect.prices import node_terms
from fangcun.sect.sect import Sect, hall_name

feature = Feature[Sect]()


class BuyNode(Command, tag="buy_node"):
    """Buy the next rank of one line of nodes."""

    hall: str
    node_line: str


class BuyNodes(Command, tag="buy_nodes"):
    """Buy as many of a hall's nodes as can be paid for, cheapest first."""

    hall: str


class NodesBought(Event, tag="nodes_bought"):
    hall: str
    count: int

    def weight(self) -> int:
        return self.count


class Node(NamedTuple):
    line: NodeLine
    rank: int
    level: int
    """The level that the hall needs for it."""
    price: Decimal

    def name(self) -> Message:
        return ranked(Message(f"node_line.{self.line.id}"), self.rank)


def next_nodes(sect: Sect, hall: str) -> list[Node]:
    """The next rank of each line that has one, cheapest first."""
    owned = sect.state.halls[hall].nodes
    nodes = [
        Node(line, rank, *node_terms(hall, index, rank))
        for index, line in enumerate(HALL_LINES[hall])
        if (rank := owned.get(line.id, 0) + 1) <= RANKS
    ]
    return sorted(nodes, key=lambda node: node.price)


def open_node(sect: Sect, hall: str) -> Node | None:
    """The cheapest node, if the hall stands and is high enough for it."""
    state = sect.state.halls.get(hall)
    if state is None or sum(state.nodes.values()) == RANKS * len(HALL_LINES[hall]):
        return None
    node = next_nodes(sect, hall)[0]
    return node if node.level <= state.level else None


def affordable_nodes(sect: Sect, hall: str) -> list[Node]:
    """What `BuyNodes` buys, in its order."""
    state, left = sect.state.halls[hall], sect.qi
    unowned = [
        Node(line, rank, *node_terms(hall, index, rank))
        for index, line in enumerate(HALL_LINES[hall])
        for rank in range(state.nodes.get(line.id, 0) + 1, RANKS + 1)
    ]
    bought = []
    for node in sorted(unowned, key=lambda node: node.price):
        if node.level > state.level or node.price > left:
            break
        bought.append(node)
        left -= node.price
    return bought


def price_of(nodes: list[Node]) -> Decimal:
    return sum((node.price for node in nodes), ZERO)


@feature.command(BuyNode)
def buy_node(sect: Sect, command: BuyNode) -> None:
    sect.built_hall(command.hall)
    _buy(
        sect,
        command.hall,
        [node for node in next_nodes(sect, command.hall) if node.line.id == command.node_line],
    )
    _finish(sect, command.hall, 1)


@feature.command(BuyNodes)
def buy_nodes(sect: Sect, command: BuyNodes) -> None:
    sect.built_hall(command.hall)
    nodes = affordable_nodes(sect, command.hall)
    if not nodes:
        _buy(sect, command.hall, next_nodes(sect, command.hall))  # raises Refused with the reason
    for node in nodes:
        _buy(sect, command.hall, [node])
    _finish(sect, command.hall, len(nodes))


def _buy(sect: Sect, hall: str, choices: list[Node]) -> None:
    if not choices:
        raise Refused("refused.no_node", hall=hall_name(hall))
    node = choices[0]
    if node.level > sect.level(hall):
        raise Refused("refused.node_locked", hall=hall_name(hall), node=node.name(), level=node.level)
    sect.pay(node.price)
    sect.state.halls[hall].nodes[node.line.id] = node.rank


def _finish(sect: Sect, hall: str, count: int) -> None:
    publish(sect, hall)
    sect.world.report(NodesBought(hall, count))
