"""Whether a hall has something that can be paid for now. Cheaper than its offers, which also reckon gains."""

from fangcun.sect.halls.nodes import open_node
from fangcun.sect.prices import level_items, level_price
from fangcun.sect.sect import Sect


def can_raise(sect: Sect, hall: str) -> bool:
    level = sect.level(hall)
    return level_price(hall, level, 1) <= sect.qi and all(
        count <= sect.held(item) for item, count in level_items(hall, level, 1).items()
    )


def can_buy_node(sect: Sect, hall: str) -> bool:
    node = open_node(sect, hall)
    return node is not None and node.price <= sect.qi


def can_improve(sect: Sect, hall: str) -> bool:
    """For a hall that is open."""
    return can_raise(sect, hall) or can_buy_node(sect, hall)
