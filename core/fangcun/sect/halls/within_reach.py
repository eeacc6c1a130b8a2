"""Whether a hall has something that can be paid for now. This is quicker than making its offers."""

from fangcun.sect.halls.levels import leap_items
from fangcun.sect.halls.nodes import open_node
from fangcun.sect.prices import level_price
from fangcun.sect.sect import Sect


def can_raise(sect: Sect, hall: str) -> bool:
    level = sect.level(hall)
    return level_price(hall, level, 1) <= sect.qi and all(
        count <= sect.held(item) for item, count in leap_items(sect, hall, level, 1).items()
    )


def can_buy_node(sect: Sect, hall: str) -> bool:
    node = open_node(sect, hall)
    return node is not None and node.price <= sect.qi


def can_improve(sect: Sect, hall: str) -> bool:
    """Whether a level or a node is affordable. The caller must check that the hall is open."""
    return can_raise(sect, hall) or can_buy_node(sect, hall)
