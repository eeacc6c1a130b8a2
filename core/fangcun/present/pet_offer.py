"""The purchase on the pet's tag: the one that pays for itself soonest, by its previewed gain."""

from decimal import Decimal
from typing import NamedTuple

from fangcun.content.words import Words
from fangcun.game.game import Game
from fangcun.game.preview import Gain, Price, preview, remembered
from fangcun.present.gains import YEAR, payback_ms, payback_text, share_text
from fangcun.present.parts import joined, rough_duration
from fangcun.present.pet_market import market
from fangcun.present.screen import View
from fangcun.sect.halls import BuyLevels
from fangcun.sect.nodes import BuyNode
from fangcun.sect.offers import Offer, share_paid
from fangcun.sect.sect import Sect, item_name
from fangcun.sect.shortlist import soonest_paybacks

LONGEST_GILDED_PAYBACK = YEAR
_NEVER = Decimal("Infinity")
_MOST_PREVIEWS = 3
"""For each change to the sect, since the pet is drawn all day and after every command."""


class PetOffer(View):
    command: BuyLevels | BuyNode
    hall: str
    title: str
    price: str
    gain: str
    """As a share of the sect's income, with its payback."""
    status: str
    """A call to buy it, or how long until it can be bought."""
    progress: float
    affordable: bool
    gilded: bool
    """Affordable, and worth calling the player for."""
    done: str
    """What to say once it is bought."""


class Pick(NamedTuple):
    offer: Offer
    gain: Gain
    payback: Decimal | None

    @property
    def gilded(self) -> bool:
        return self.offer.wait == 0 and self.payback is not None and self.payback <= LONGEST_GILDED_PAYBACK


def best_offer(game: Game) -> Pick:
    """Counting the wait to afford it. Only offers that could beat the best so far are previewed."""
    sect = game.sect
    offers, waits = market(sect).offers, market(sect).waits(sect)
    soonest = remembered(game, best_offer, lambda: soonest_paybacks(sect, offers))
    hopes = sorted((wait is None, soonest[at] + (wait or 0), at) for at, wait in enumerate(waits))
    picks: dict[tuple[bool, Decimal, int], Pick] = {}
    for hope in hopes[:_MOST_PREVIEWS]:
        if picks and min(picks) < hope:
            break
        endless, _, at = hope
        offer = offers[at]._replace(wait=waits[at])
        gain = preview(game, offer.command, price=Price(offer.qi, offer.items))
        payback = payback_ms(offer.qi, gain)
        picks[endless, _NEVER if payback is None else payback + (offer.wait or 0), at] = Pick(
            offer, gain, payback
        )
    return picks[min(picks)]


def pet_offer(game: Game, words: Words) -> PetOffer:
    sect, pick = game.sect, best_offer(game)
    offer, share = pick.offer, share_text(words, pick.gain.qi.share)
    return PetOffer(
        command=offer.command,
        hall=offer.hall,
        # The picture names a node's hall, for which the tag has no room.
        title=words.say(offer.title if offer.levels else offer.title.args["node"]),
        price=_price(sect, words, offer),
        gain=joined(words, share, payback_text(words, pick.payback, brief=True)),
        status=words.text("pet.buy") if offer.wait == 0 else rough_duration(words, offer.wait),
        progress=round(share_paid(sect, offer.qi, offer.items), 2),
        affordable=offer.wait == 0,
        gilded=pick.gilded,
        done=words.text("pet.bought", title=offer.title, gain=share),
    )


def _price(sect: Sect, words: Words, offer: Offer) -> str:
    """There is room for one thing: an item, when only that is lacking, or else the qi."""
    for item, count in offer.items.items():
        if sect.qi >= offer.qi and sect.held(item) < count:
            return words.text("pet.price_item", item=item_name(item), amount=words.price(count))
    return words.text("pet.price_and_items" if offer.items else "pet.price", amount=words.price(offer.qi))
