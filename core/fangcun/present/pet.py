"""The pet: qi, the disciples on show, the boost, the best purchase and the badge."""

from fangcun.content.words import Words
from fangcun.kernel.records import tag_of
from fangcun.present.pet_cast import PetDisciple, cast
from fangcun.present.screen import Params, Scene, View
from fangcun.sect.halls import BuyLevels
from fangcun.sect.nodes import BuyNode
from fangcun.sect.offers import Offer, best_offer, offers, share_paid
from fangcun.sect.pats import Patted, boost_factor, boost_left, boost_ms
from fangcun.sect.sect import Sect, item_name

ON_SHOW = 3
MOST_ON_BADGE = 9


class PetBoost(View):
    factor: str
    left: str
    share: float


class PetOffer(View):
    command: BuyLevels | BuyNode
    hall: str
    title: str
    price: str
    status: str
    """A call to buy it, or how long until it can be bought."""
    progress: float
    affordable: bool
    done: str
    """What to say once it is bought."""


class PetReady(View):
    mark: str
    text: str
    screen: str


class PetView(View):
    qi: str
    rate: str
    disciples: list[PetDisciple]
    boost: PetBoost | None
    offer: PetOffer
    ready: PetReady | None
    hint: str | None
    """What a disciple says until the player has found out."""
    away: bool
    """Whether the screen `away` has a card to show."""


def draw(scene: Scene, params: Params) -> PetView:
    sect, words = scene.game.sect, scene.words
    patted = tag_of(Patted) in scene.game.state.record.tally
    return PetView(
        qi=words.whole(sect.qi),
        rate=words.per_second(sect.state.qi.rate),
        disciples=[cast(sect, words, disciple) for disciple in sect.state.disciples[:ON_SHOW]],
        boost=_boost(sect, words),
        offer=_offer(sect, words, best_offer(sect)),
        ready=_ready(sect, words),
        hint=None if patted else words.text("pet.hint"),
        away=scene.absence is not None,
    )


def _boost(sect: Sect, words: Words) -> PetBoost | None:
    left = boost_left(sect)
    if not left:
        return None
    return PetBoost(
        words.factor(boost_factor(sect)), words.duration(left), round(min(1, left / boost_ms(sect)), 2)
    )


def _offer(sect: Sect, words: Words, offer: Offer) -> PetOffer:
    affordable = offer.wait == 0
    return PetOffer(
        command=offer.command,
        hall=offer.hall,
        title=words.say(offer.title),
        price=_price(sect, words, offer),
        status=words.text("pet.buy") if affordable else words.duration(offer.wait),
        progress=round(share_paid(sect, offer.qi, offer.items), 2),
        affordable=affordable,
        done=words.text("pet.bought", title=offer.title, gain=words.per_second(offer.gain)),
    )


def _price(sect: Sect, words: Words, offer: Offer) -> str:
    """There is room for one thing: an item, when only that is lacking, or else the qi."""
    for item, count in offer.items.items():
        if sect.qi >= offer.qi and sect.held(item) < count:
            return words.text("pet.price_item", item=item_name(item), amount=words.price(count))
    return words.text("pet.price_and_items" if offer.items else "pet.price", amount=words.price(offer.qi))


def _ready(sect: Sect, words: Words) -> PetReady | None:
    count = sum(offer.wait == 0 for offer in offers(sect))
    if not count:
        return None
    mark = str(count) if count <= MOST_ON_BADGE else f"{MOST_ON_BADGE}+"
    return PetReady(mark, words.text("pet.ready", count=count), "halls")
