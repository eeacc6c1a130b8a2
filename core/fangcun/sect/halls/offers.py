"""Queries on what can be bought: its price, a rough guess at its gain, and its time to afford."""

from decimal import Decimal
from typing import Literal, NamedTuple

from fangcun.content.halls.growth import NODES
from fangcun.kernel.messages import Message, message
from fangcun.kernel.numbers import ONE
from fangcun.sect.halls.levels import BuyLevels, leap_items, open_halls, resolve_count
from fangcun.sect.halls.nodes import BuyNode, Node, open_node
from fangcun.sect.income import hall_qi
from fangcun.sect.prices import level_factor, level_price
from fangcun.sect.sect import Sect, hall_name


class Offer(NamedTuple):
    command: BuyLevels | BuyNode
    title: Message
    hall: str
    levels: int
    """How many levels it buys. It is 0 for a node."""
    qi: Decimal
    items: dict[str, Decimal]
    rough_gain: Decimal
    """The qi per second that its own hall would gain. It only sorts offers; screens show a preview."""
    wait: int | None
    """Milliseconds until it can be paid for: 0 for now, None for never at present rates."""


def level_offer(sect: Sect, hall: str, count: int | Literal["max"] = 1) -> Offer:
    level, levels = sect.level(hall), resolve_count(sect, hall, count)
    qi, items = level_price(hall, level, levels), leap_items(sect, hall, level, levels)
    if level:
        title = message("offer.level", hall=hall_name(hall), level=level + levels)
        growth = level_factor(level + levels) / level_factor(level) - ONE
    else:
        title, growth = message("offer.build", hall=hall_name(hall)), level_factor(levels)
    gain = hall_qi(sect, hall) * growth
    return Offer(BuyLevels(hall, count), title, hall, levels, qi, items, gain, sect.wait_for(qi, items))


def node_offer(sect: Sect, hall: str, node: Node) -> Offer:
    title = message("offer.node", hall=hall_name(hall), node=node.name())
    gain = hall_qi(sect, hall) * (NODES.factor - ONE)
    return Offer(BuyNode(hall, node.line.id), title, hall, 0, node.price, {}, gain, sect.wait_for(node.price))


def offers(sect: Sect) -> list[Offer]:
    """The next level and the cheapest node of every open hall."""
    found = []
    for hall in open_halls(sect):
        found.append(level_offer(sect, hall.id))
        if node := open_node(sect, hall.id):
            found.append(node_offer(sect, hall.id, node))
    return found


def share_paid(sect: Sect, qi: Decimal, items: dict[str, Decimal]) -> float:
    """How much of a price is in hand, from 0 to 1, by its scarcest part."""
    shares = [sect.held(item) / count for item, count in items.items()]
    return float(min(ONE, sect.qi / qi if qi else ONE, *shares))
