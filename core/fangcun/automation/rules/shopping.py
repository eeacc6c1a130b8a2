"""Chooses the hall level or node that a rule buys next."""

from decimal import Decimal
from typing import NamedTuple

from fangcun.automation.gauges import first_holds
from fangcun.automation.office import Office
from fangcun.automation.steps import Bill, Deed, Rest, Step, any_of
from fangcun.content.economy import NODES
from fangcun.kernel.messages import Message, message
from fangcun.kernel.numbers import ONE, ZERO
from fangcun.sect.income import hall_qi
from fangcun.sect.nodes import open_node
from fangcun.sect.offers import Offer, level_offer, node_offer
from fangcun.sect.prices import level_factor


class Ware(NamedTuple):
    offer: Offer
    """Its gain and wait are stale: only what follows from the hall's level and nodes is read."""
    growth: Decimal
    """The share that it adds to the hall's qi."""


def wares(office: Office, hall: str) -> list[Ware]:
    """The next level and the cheapest node. They are priced again only when the hall has changed."""
    sect, state = office.sect, office.sect.state.halls.get(hall)
    stamp = (state.level, sum(state.nodes.values())) if state else None
    memo: tuple[object, list[Ware]] | None = office.memos.get((wares, hall))
    if memo is None or memo[0] != stamp:
        offers = [level_offer(sect, hall)]
        if node := open_node(sect, hall):
            offers.append(node_offer(sect, hall, node))
        memo = office.memos[wares, hall] = stamp, [Ware(offer, _growth(offer, stamp)) for offer in offers]
    return memo[1]


def _growth(offer: Offer, stamp: tuple[int, int] | None) -> Decimal:
    """From the content alone, so that it is the same whenever it was worked out."""
    if not offer.levels:
        return NODES.factor - ONE
    return level_factor(stamp[0] + 1) / level_factor(stamp[0]) - ONE if stamp else ONE


def buy(office: Office, choices: list[Ware], share: int, why: Message, *, cheapest: bool = False) -> Step:
    """A leap whose goods are not in hand stands aside, so that qi does not lie idle while they are made."""
    stocked, lacking = [], []
    for ware in choices:
        items = ware.offer.items
        if items and (rest := office.save_up(_what(ware.offer), Bill(items=items))):
            lacking.append(rest)
        else:
            stocked.append(ware)
    rests = [min(lacking, key=lambda rest: _soonest_first(office, rest))] if lacking else []
    if stocked:
        offer = (
            min(stocked, key=lambda ware: ware.offer.qi).offer if cheapest else _best(office, stocked, share)
        )
        bill = Bill(offer.qi if share == 100 else offer.qi * 100 / share, items=offer.items)
        step = office.afford(Deed([offer.command], _what(offer), why, bill))
        if isinstance(step, Deed):
            return step
        rests.insert(0, step)
    return any_of(rests[0].why if rests else Message("rest.nothing_to_buy"), rests)


def _best(office: Office, choices: list[Ware], share: int) -> Offer:
    """The one that will have paid for itself soonest, counting the wait to afford it."""
    sect = office.sect
    spare, rate, margin = sect.qi - office.reserve.qi, sect.state.qi.rate, Decimal(100) / share

    def seconds(ware: Ware) -> Decimal:
        price = ware.offer.qi
        wait = max(ZERO, price * margin - spare) / rate
        return wait + price / (hall_qi(sect, ware.offer.hall) * ware.growth)

    return min(choices, key=seconds).offer


def _soonest_first(office: Office, rest: Rest) -> tuple[bool, int | None]:
    time = first_holds(office.sect, rest.watches[0])
    return time is None, time or 0


def _what(offer: Offer) -> Message:
    return message("deed.buy", offer=offer.title)
