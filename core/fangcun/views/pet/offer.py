"""The purchase on the pet's tag: the one that pays for itself soonest, by its previewed gain."""

from decimal import Decimal
from typing import NamedTuple
from weakref import WeakKeyDictionary

from fangcun.game.game import Game
from fangcun.game.previews.preview import Change, Price, memoized, preview
from fangcun.sect.goals.shortlist import guess_paybacks
from fangcun.sect.halls.levels import BuyLevels
from fangcun.sect.halls.nodes import BuyNode
from fangcun.sect.halls.offers import Offer, share_paid
from fangcun.sect.sect import Sect, item_name
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View
from fangcun.viewkit.widgets import counts_seconds, joined, rough_duration
from fangcun.views.common.gains import YEAR, payback_ms, payback_text, share_text
from fangcun.views.pet.market import market

LONGEST_GILDED_PAYBACK = YEAR
_NEVER = Decimal("Infinity")
_MOST_PREVIEWS = 3
"""The most offers previewed for each change to the sect. The pet is drawn all day and after every command."""

_Rank = tuple[bool, Decimal, int]
"""An offer's sort key: whether it can never be afforded, its wait plus its payback, and its index."""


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
    soon: bool
    """True while `status` counts seconds."""
    gilded: bool
    """True if it is affordable and good enough to draw the player's eye, which turns the tag gold."""
    done: str
    """What to say once it is bought."""


class Pick(NamedTuple):
    offer: Offer
    qi: Change
    """In the sect's qi per second."""
    payback: Decimal | None

    @property
    def gilded(self) -> bool:
        return self.offer.wait == 0 and self.payback is not None and self.payback <= LONGEST_GILDED_PAYBACK


def best_offer(game: Game) -> Pick:
    """The offer that pays for itself soonest, counting the wait to afford it.

    Previews are slow, so only a few offers that might beat the best so far are previewed. A pick that
    can be bought now is previewed again after any change to the sect.
    """
    sect = game.sect
    offers, waits = market(sect).offers, market(sect).waits(sect)
    guesses = memoized(game, guess_paybacks, lambda: guess_paybacks(sect, offers))

    def rank(index: int, payback: Decimal | None) -> _Rank:
        wait = waits[index]
        return wait is None, _NEVER if payback is None else payback + (wait or 0), index

    likeliest = min(range(len(offers)), key=lambda index: rank(index, guesses[index].plain))
    hopeful = sorted(range(len(offers)), key=lambda index: rank(index, guesses[index].soonest))
    known = memoized(game, _previewed, lambda: _previewed(sect))
    picks: dict[_Rank, Pick] = {}
    for index in list(dict.fromkeys([likeliest, *hopeful]))[:_MOST_PREVIEWS]:
        if picks and min(picks) < rank(index, guesses[index].soonest):
            break
        offer = offers[index]._replace(wait=waits[index])
        terms = repr(offer.command), offer.qi, offer.rough_gain, sect.wait_for(items=offer.items) == 0
        if terms not in known:
            known[terms] = _pick(game, offer)
        picks[rank(index, known[terms].payback)] = known[terms]._replace(offer=offer)
    best = picks[min(picks)]
    return _pick(game, best.offer) if best.offer.wait == 0 else best


def _pick(game: Game, offer: Offer) -> Pick:
    gain = preview(game, offer.command, price=Price(offer.qi, offer.items))
    return Pick(offer, gain.qi, payback_ms(offer.qi, gain))


_PREVIEWED: WeakKeyDictionary[Sect, tuple[object, dict[object, Pick]]] = WeakKeyDictionary()


def _previewed(sect: Sect) -> dict[object, Pick]:
    """The picks made since the halls last changed in what they earn or make.

    Most changes to an old sect, such as a breakthrough in seclusion, leave the halls as they were.
    """
    cache = sect.cache
    halls = sect.state.qi.rate, dict(cache.hall_incomes), list(cache.links), list(sect.flows.every_run())
    if sect not in _PREVIEWED or _PREVIEWED[sect][0] != halls:
        _PREVIEWED[sect] = halls, {}
    return _PREVIEWED[sect][1]


def pet_offer(game: Game, translator: Translator) -> PetOffer:
    sect, pick = game.sect, best_offer(game)
    offer, share = pick.offer, share_text(translator, pick.qi.share)
    return PetOffer(
        command=offer.command,
        hall=offer.hall,
        # The tag has no room for a node's hall, and the picture already shows it.
        title=translator.say(offer.title if offer.levels else offer.title.args["node"]),
        price=_price(sect, translator, offer),
        gain=joined(translator, share, payback_text(translator, pick.payback, brief=True)),
        status=translator.text("pet.buy") if offer.wait == 0 else rough_duration(translator, offer.wait),
        progress=round(share_paid(sect, offer.qi, offer.items), 2),
        affordable=offer.wait == 0,
        soon=counts_seconds(offer.wait),
        gilded=pick.gilded,
        done=translator.text("pet.bought", title=offer.title, gain=share),
    )


def _price(sect: Sect, translator: Translator, offer: Offer) -> str:
    """The tag has room for one price: an item if only that is lacking, and otherwise the qi."""
    for item, count in offer.items.items():
        if sect.qi >= offer.qi and sect.held(item) < count:
            return translator.text("pet.price_item", item=item_name(item), amount=translator.price(count))
    return translator.text(
        "pet.price_and_items" if offer.items else "pet.price", amount=translator.price(offer.qi)
    )
