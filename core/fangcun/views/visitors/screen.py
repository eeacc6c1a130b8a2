"""The guest book: who waits, what the doorkeeper has done, and the stories so far."""

from fangcun.content.visitors.scripts import stories, visits
from fangcun.content.visitors.visitors import PASSERS_BY, REGULARS, VISITING, VISITORS
from fangcun.game.game import Game
from fangcun.game.keepsakes.finding import keepsake_name
from fangcun.game.visitors.calls import good_answers_to_a_friend, wait_for_next
from fangcun.game.visitors.doorkeeper import thanks_for
from fangcun.game.visitors.stories import chapter_due, visitor_name
from fangcun.kernel.clock import DAY
from fangcun.kernel.messages import Duration, Message, message
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.views.context import ViewContext
from fangcun.views.visitors.cards import VisitorCard, card_of, chapter_title, gate_hint, spoken

_NAMED_BY_THE_DOORKEEPER = 3


class GuestBookParams(Params):
    visitor: str | None = None


class Guest(View):
    id: str
    name: str
    progress: str | None
    """How much of their story is told, if they have one."""


class GuestEntry(View):
    title: str | None
    says: str
    parting: str


class GuestPage(View):
    id: str
    name: str
    entries: list[GuestEntry]
    note: str


class GuestBookView(View):
    waiting: list[VisitorCard]
    gate: str
    next: str
    word: str
    """How soon a pleased visitor will send a friend."""
    doorkeeper: list[str]
    met: str
    guests: list[Guest]
    """The regulars whose stories have begun, and then the passers-by whom the player has answered."""
    picked: GuestPage | None


def draw(context: ViewContext, params: GuestBookParams) -> GuestBookView:
    game, translator = context.game, context.translator
    state, wait = game.state.visitors, wait_for_next(game)
    met = [each for each in REGULARS if each in state.chapters]
    met += [each.id for each in PASSERS_BY if each.id in state.answered]
    picked = params.visitor if params.visitor in met else next(iter(met), None)
    return GuestBookView(
        waiting=[card_of(game, translator, each) for each in state.in_order()],
        gate=gate_hint(game.sect, translator),
        next="" if wait is None else translator.text("visitors.book.next", time=Duration(wait)),
        word=translator.text("visitors.book.word", count=good_answers_to_a_friend(game)),
        doorkeeper=_doorkeeper(game, translator),
        met=translator.text("visitors.book.met", count=len(met), total=len(VISITORS)),
        guests=[_guest(game, translator, each) for each in met],
        picked=_page(game, translator, picked) if picked else None,
    )


def _doorkeeper(game: Game, translator: Translator) -> list[str]:
    state = game.state.visitors
    if not state.seen_to:
        return [translator.text("visitors.doorkeeper.idle", count=VISITING.most_waiting)]
    each = Duration(thanks_for(game.sect, 1))
    lines = [translator.text("visitors.doorkeeper.seen_to", count=state.seen_to, time=each)]
    if state.unpaid:
        latest = (translator.say(visitor_name(each)) for each in state.unpaid[-_NAMED_BY_THE_DOORKEEPER:])
        lines.append(
            translator.text(
                "visitors.doorkeeper.holds",
                names=translator.text("handbook.comma").join(latest),
                time=Duration(thanks_for(game.sect, len(state.unpaid))),
                count=max(1, VISITING.doorkeeper_round - len(state.unpaid)),
            )
        )
    return lines


def _guest(game: Game, translator: Translator, visitor: str) -> Guest:
    told = game.state.visitors.chapters.get(visitor)
    progress = f"{len(told)}/{len(stories()[visitor])}" if told else None
    return Guest(visitor, translator.say(visitor_name(visitor)), progress)


def _page(game: Game, translator: Translator, visitor: str) -> GuestPage:
    state, name = game.state.visitors, translator.say(visitor_name(visitor))
    if visitor not in REGULARS:
        visit = visits()[visitor]
        entry = GuestEntry(None, spoken(translator, visit.says), spoken(translator, visit.parting))
        note = translator.text("visitors.book.answered", count=state.answered[visitor])
        return GuestPage(visitor, name, [entry], note)
    entries = [
        GuestEntry(
            chapter_title(translator, number, each),
            spoken(translator, each.says),
            spoken(translator, each.parting),
        )
        for number, each in enumerate(stories()[visitor][: len(state.chapters[visitor])], start=1)
    ]
    return GuestPage(visitor, name, entries, translator.say(_what_follows(game, visitor)))


def _what_follows(game: Game, visitor: str) -> Message:
    regular = REGULARS[visitor]
    due = chapter_due(game, regular)
    if due is None:
        return message("visitors.book.ended", keepsake=keepsake_name(regular.keepsake or ""))
    if visitor in game.state.visitors.waiting:
        return Message("visitors.book.here")
    return message("visitors.book.returns", days=max(1, -((game.now - due) // DAY)))
