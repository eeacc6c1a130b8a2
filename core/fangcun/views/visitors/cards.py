"""The visitors who wait: who stands on the pet, and the card on which each is answered."""

from fangcun.content.visitors.scripts import Chapter, Clock, Offer
from fangcun.fate.winnings import winning_text
from fangcun.game.game import Game
from fangcun.game.visitors import offers
from fangcun.game.visitors.calls import AnswerVisitor, brings_a_friend, visit_of
from fangcun.game.visitors.stories import visitor_name
from fangcun.kernel.clock import MINUTE
from fangcun.kernel.messages import Duration, Message, message
from fangcun.sect.goals.next_goal import gate_goals
from fangcun.sect.sect import Sect
from fangcun.text.catalog import Text
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.views.context import ViewContext

_SUBJECT_NAMES = {"root": "element", "links": "element", "duty": "duty", "spare": "item", "needed": "item"}
"""For each measure that has a subject, the area of the catalog that names it."""


class PetVisitor(View):
    id: str
    name: str
    behind: int
    """How many more are waiting."""


class FriendView(View):
    promise: str
    news: str
    """What to tell the player once they have taken the offer."""


class VisitorOffer(View):
    label: str
    reason: str
    """The figure of the sect that it depends on."""
    clock: Clock
    pays: str
    gift: str
    friend: FriendView | None
    """None unless taking it brings a friend."""
    command: AnswerVisitor


class VisitorCard(View):
    id: str
    name: str
    chapter: str | None
    says: str
    offers: list[VisitorOffer]
    parting: str


class VisitorCardView(View):
    card: VisitorCard | None
    gate: str
    """What the next gate waits on."""


def pet_visitor(game: Game, translator: Translator) -> PetVisitor | None:
    """The island has room for one, so the others wait their turn."""
    queue = game.state.visitors.in_order()
    return PetVisitor(queue[0], translator.say(visitor_name(queue[0])), len(queue) - 1) if queue else None


def draw(context: ViewContext, params: Params) -> VisitorCardView:
    """The card of the visitor who stands on the pet."""
    game, translator = context.game, context.translator
    queue = game.state.visitors.in_order()
    card = card_of(game, translator, queue[0]) if queue else None
    return VisitorCardView(card, gate_hint(game.sect, translator))


def card_of(game: Game, translator: Translator, visitor: str) -> VisitorCard:
    visit = visit_of(game, visitor)
    first, second = offers.appraise(game.sect, visit)
    number = len(game.state.visitors.chapters.get(visitor, ())) + 1
    return VisitorCard(
        id=visitor,
        name=translator.say(visitor_name(visitor)),
        chapter=chapter_title(translator, number, visit) if isinstance(visit, Chapter) else None,
        says=spoken(translator, visit.says),
        offers=[
            _offer(game, translator, first, AnswerVisitor(visitor, 0)),
            _offer(game, translator, second, AnswerVisitor(visitor, 1)),
        ],
        parting=spoken(translator, visit.parting),
    )


def gate_hint(sect: Sect, translator: Translator) -> str:
    """Names the slowest part of the gate, as the next goal does. Empty when the gate is open."""
    echoes, *_ = parts = gate_goals(sect)
    slowest = max(parts, key=lambda each: (each.wait is None, each.wait or 0))
    if slowest.wait == 0:
        return ""
    part = "echoes" if slowest is echoes else "cultivation" if slowest.by_magnitude else "offering"
    return translator.text(f"visitors.card.waits_on_{part}")


def chapter_title(translator: Translator, number: int, chapter: Chapter) -> str:
    return translator.text("visitors.card.chapter", number=number, title=spoken(translator, chapter.title))


def spoken(translator: Translator, text: Text | Offer) -> str:
    return translator.pick(text.zh, text.en)


def _offer(
    game: Game, translator: Translator, appraisal: offers.Appraisal, command: AnswerVisitor
) -> VisitorOffer:
    offer = appraisal.offer
    kind, _, subject = offer.suits.partition(":")
    named = Message(f"{_SUBJECT_NAMES[kind]}.{subject}") if subject else ""
    return VisitorOffer(
        label=spoken(translator, offer),
        reason=translator.text(f"visitors.measure.{kind}", subject=named, count=appraisal.figure),
        clock=offer.pays,
        pays=translator.text(f"visitors.card.{offer.pays}", time=Duration(appraisal.ms)),
        gift=translator.text("visitors.card.gift", gift=_gift(game.sect, offer)),
        friend=_friend(translator) if brings_a_friend(game, appraisal) else None,
        command=command,
    )


def _friend(translator: Translator) -> FriendView:
    return FriendView(translator.text("visitors.card.friend"), translator.text("visitors.card.friend_came"))


def _gift(sect: Sect, offer: Offer) -> Message:
    """Which goods they are is left to chance, so goods are told in minutes of a hall's output."""
    (gift,) = offers.gift_worth(sect, offer)
    if gift.kind == "goods":
        return message("visitors.card.goods", time=Duration(int(gift.amount * MINUTE)))
    return winning_text(gift)
