"""Chooses the hall level or node that a rule buys next."""

from decimal import Decimal
from typing import NamedTuple

from fangcun.automation.context import AutomationContext
from fangcun.automation.steps import Action, Cost, Step, Wait, any_of
from fangcun.content.halls.growth import NODES
from fangcun.kernel.clock import HORIZON
from fangcun.kernel.messages import Message, message
from fangcun.kernel.numbers import ONE, ZERO
from fangcun.sect.halls.levels import open_halls
from fangcun.sect.halls.nodes import open_node
from fangcun.sect.halls.offers import Offer, level_offer, node_offer
from fangcun.sect.income import hall_qi
from fangcun.sect.prices import level_factor


class Ware(NamedTuple):
    """A hall's next level or node, as something that a rule could buy."""

    offer: Offer
    """Cached, so its gain and wait may be out of date. Read only what follows from levels and nodes."""
    growth: Decimal
    """The share by which it would raise the hall's qi."""


class _Market(NamedTuple):
    built: tuple[int, dict[str, Decimal]]
    """The realm and each hall's multiplier. Any purchase changes these, so they show when to reprice."""
    wares: list[Ware]


class _Shelves(NamedTuple):
    """What is known of the leaps' items at one moment. Every buying rule of a turn asks the same."""

    moment: tuple[int, int]
    lacking: set[str]
    """The halls whose next level is a leap whose items are not in hand."""
    waits: dict[tuple[str, ...], Wait | None]
    """For some of those halls, the wait for whichever will have its items first."""


def wares(automation: AutomationContext, hall: str) -> list[Ware]:
    """The next level and the cheapest node. They are priced again only when the hall has changed."""
    sect = automation.sect
    stamp = sect.cache.multipliers.get(hall)
    memo: tuple[object, list[Ware]] | None = automation.memos.get((wares, hall))
    if memo is None or memo[0] != stamp:
        offers = [level_offer(sect, hall)]
        if node := open_node(sect, hall):
            offers.append(node_offer(sect, hall, node))
        found = [Ware(offer, _growth(offer, sect.level(hall))) for offer in offers]
        memo = automation.memos[wares, hall] = stamp, found
    return memo[1]


def all_wares(automation: AutomationContext) -> list[Ware]:
    """All that can be bought."""
    sect = automation.sect
    market: _Market | None = automation.memos.get(_Market)
    if market is None or market.built != (sect.state.realm, sect.cache.multipliers):
        found = [ware for hall in open_halls(sect) for ware in wares(automation, hall.id)]
        market = automation.memos[_Market] = _Market((sect.state.realm, dict(sect.cache.multipliers)), found)
    return market.wares


def _growth(offer: Offer, level: int) -> Decimal:
    """The share that a purchase adds. It uses only the content, so a cached value equals a fresh one."""
    if not offer.levels:
        return NODES.factor - ONE
    return level_factor(level + 1) / level_factor(level) - ONE if level else ONE


def buy(
    automation: AutomationContext, choices: list[Ware], share: int, why: Message, *, cheapest: bool = False
) -> Step:
    """Buy the best or the cheapest of the choices, or wait for it.

    A leap whose items are not in hand is passed over, so that qi does not lie idle while they are made.
    """
    stocked, lacking, shelves = [], {}, _shelves(automation)
    for ware in choices:
        if ware.offer.items and ware.offer.hall in shelves.lacking:
            lacking[ware.offer.hall] = ware.offer
        else:
            stocked.append(ware)
    waits: list[Wait] = []
    if stocked:
        offer = (
            min(stocked, key=lambda ware: ware.offer.qi).offer
            if cheapest
            else _best(automation, stocked, share)
        )
        cost = Cost(offer.qi if share == 100 else offer.qi * 100 / share, items=offer.items)
        step = automation.afford(Action([offer.command], _what(offer), why, cost))
        if isinstance(step, Action):
            return step
        waits.append(step)
    if halls := tuple(lacking):
        if halls not in shelves.waits:
            leap = min(lacking.values(), key=lambda offer: _stocked_at(automation, offer))
            shelves.waits[halls] = automation.wait_to_afford(_what(leap), Cost(items=leap.items))
        waits += filter(None, [shelves.waits[halls]])
    return any_of(waits[0].why if waits else Message("rest.nothing_to_buy"), waits)


def _best(automation: AutomationContext, choices: list[Ware], share: int) -> Offer:
    """The one that will have paid for itself soonest, counting the wait to afford it."""
    sect = automation.sect
    spare, rate, margin = sect.qi - automation.reserve.qi, sect.state.qi.rate, Decimal(100) / share
    best, least, incomes, boost = choices[0].offer, None, sect.cache.hall_incomes, sect.stat("boost")
    for offer, growth in choices:
        lack = offer.qi * margin - spare
        seconds = lack / rate if lack > ZERO else ZERO
        if least is None or seconds < least:
            income = incomes[offer.hall] * boost if offer.hall in incomes else hall_qi(sect, offer.hall)
            seconds += offer.qi / (income * growth)
            if least is None or seconds < least:
                best, least = offer, seconds
    return best


def _shelves(automation: AutomationContext) -> _Shelves:
    sect, reserve = automation.sect, automation.reserve.items
    shelves: _Shelves | None = automation.memos.get(_Shelves)
    if shelves is None or shelves.moment != (sect.now, sect.cache.revision):
        lacking = set()
        for offer, _ in all_wares(automation):
            for item, count in offer.items.items():
                if sect.held(item) - count < reserve.get(item, ZERO):
                    lacking.add(offer.hall)
                    break
        shelves = automation.memos[_Shelves] = _Shelves((sect.now, sect.cache.revision), lacking, {})
    return shelves


def _stocked_at(automation: AutomationContext, offer: Offer) -> int:
    """When its items will be in hand above the reserve; 0 if they are now."""
    sect, now, latest = automation.sect, automation.sect.now, 0
    for item, count in offer.items.items():
        stock, kept = sect.stock(item), automation.reserve.items.get(item, ZERO)
        if stock.at(now) - count < kept:
            time = stock.reaches(count + kept) if stock.rate > 0 else None
            latest = max(latest, now + HORIZON if time is None else time + 1)
    return latest


def _what(offer: Offer) -> Message:
    return message("deed.buy", offer=offer.title)
