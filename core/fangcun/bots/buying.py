"""How bots spend qi on levels and nodes."""

from collections.abc import Callable
from decimal import Decimal

from fangcun.game.game import Game
from fangcun.sect.halls.offers import Offer, offers

_MOST_ROUNDS = 200


def by_price(offer: Offer) -> Decimal:
    return offer.qi


def by_payback(offer: Offer) -> Decimal:
    return offer.qi / offer.rough_gain


def buy(game: Game, order: Callable[[Offer], Decimal], share: Decimal | int = 1) -> int:
    """Buy whatever `share` of the qi can pay for, in this order. Returns the number of purchases."""
    sect, bought = game.sect, 0
    for _ in range(_MOST_ROUNDS):
        before = bought
        for offer in sorted((offer for offer in offers(sect) if offer.wait == 0), key=order):
            if sect.wait_for(offer.qi / share, offer.items) == 0:
                game.apply(offer.command)
                bought += 1
        if bought == before:
            break
    return bought
