"""The caretaker of a pocket world, who comes by at fixed times and buys whatever is cheapest."""

from decimal import Decimal

from fangcun.content.trials.trials import TRIAL_RULES
from fangcun.kernel.clock import HOUR, MINUTE, next_multiple
from fangcun.kernel.feature import Feature
from fangcun.sect.halls.levels import BuyLevels, buy_levels
from fangcun.sect.halls.nodes import BuyNode, buy_node, open_node
from fangcun.sect.prices import level_price
from fangcun.sect.sect import Sect

ROUND = "round"
_MOST_PURCHASES = 1000

feature = Feature[Sect]()


def next_round(after: int) -> int:
    minutes = next(minutes for hour, minutes in reversed(TRIAL_RULES.rounds) if after >= hour * HOUR)
    return next_multiple(after, minutes * MINUTE)


@feature.timer(ROUND)
def _make_round(sect: Sect, _: str) -> None:
    offers = {hall: _cheapest(sect, hall) for hall in TRIAL_RULES.halls}
    for _count in range(_MOST_PURCHASES):
        price, command = min(offers.values(), key=lambda offer: offer[0])
        if price > sect.qi:
            break
        if isinstance(command, BuyLevels):
            buy_levels(sect, command)
        else:
            buy_node(sect, command)
        offers[command.hall] = _cheapest(sect, command.hall)
    _schedule(sect)


@feature.opener
def _schedule(sect: Sect) -> None:
    sect.world.agenda.set(ROUND, next_round(sect.now))


def _cheapest(sect: Sect, hall: str) -> tuple[Decimal, BuyLevels | BuyNode]:
    price, node = level_price(hall, sect.level(hall), 1), open_node(sect, hall)
    return (
        (node.price, BuyNode(hall, node.line.id))
        if node and node.price <= price
        else (price, BuyLevels(hall))
    )
