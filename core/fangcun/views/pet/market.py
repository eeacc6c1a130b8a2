"""A cache of what the sect can buy. The pet asks all day, so prices are computed once for each change."""

from decimal import Decimal
from weakref import WeakKeyDictionary

from fangcun.sect.doctrine.techniques import learnable
from fangcun.sect.halls.offers import offers
from fangcun.sect.sect import Sect


class Market:
    """The offers at one moment. Prices and the times when they can be paid hold until a rate changes."""

    def __init__(self, sect: Sect) -> None:
        self.settling = sect.cache.revision
        self.priced_at = sect.now
        self.offers = offers(sect)
        self.technique_prices: list[Decimal] = [technique.price for technique in learnable(sect)]
        self.perishable = [
            index
            for index, offer in enumerate(self.offers)
            if any(sect.stock(item).rate < 0 for item in offer.items)
        ]
        """Offers that need an item whose stock is falling: they can slip out of reach with no event."""

    def waits(self, sect: Sect) -> list[int | None]:
        passed = sect.now - self.priced_at
        waits = [None if offer.wait is None else max(0, offer.wait - passed) for offer in self.offers]
        for index in self.perishable:
            waits[index] = sect.wait_for(self.offers[index].qi, self.offers[index].items)
        return waits


_MARKETS: WeakKeyDictionary[Sect, Market] = WeakKeyDictionary()


def market(sect: Sect) -> Market:
    known = _MARKETS.get(sect)
    if known is None or known.settling != sect.cache.revision:
        known = _MARKETS[sect] = Market(sect)
    return known
